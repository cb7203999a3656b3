#include "app/book/reading.h"

#include <algorithm>
#include <array>

namespace microgo::book {
namespace {

class Reader {
 public:
  Reader(const play::Book& book, play::Analyst& analyst, const Game& game, const Budget& budget)
      : analyst_(analyst),
        game_(game),
        rules_(game.rules()),
        budget_(budget),
        promises_(book.Follow(game)) {
    // A proof need not say that nobody loses by more than the whole board.
    for (const Colour colour : {kBlack, kWhite}) {
      if (rules_.scored())
        promises_.push_back(
            {.colour = colour, .lead = -game.geometry().points(), .holds = rules_.endless()});
    }
    std::stable_partition(promises_.begin(), promises_.end(),
                          [](const play::Promise& promise) { return promise.kept; });
  }

  Reading Read(bool wants_score) {
    FindWinner();
    if (reading_.winner && wants_score) FindScore();
    if (reading_.winner && reading_.winner != Winner::kDraw)
      FindLine(reading_.winner == Winner::kBlack ? kBlack : kWhite);
    return reading_;
  }

 private:
  std::optional<bool> Search(Colour colour, int lead) {
    reading_.searched = true;
    const auto attempt = analyst_.Force(game_, colour, lead, budget_);
    return attempt ? std::optional(attempt->succeeds) : std::nullopt;
  }

  void FindWinner() {
    for (const play::Promise& each : promises_) {
      if (each.Wins(rules_) &&
          (each.kept || Search(each.colour, rules_.WinningLead(each.colour)) == true)) {
        reading_.winner = WinnerOf(each.colour);
        return;
      }
    }
    const auto saved = [&](Colour colour) {
      const Colour other = Opponent(colour);
      return std::ranges::any_of(promises_, [&](const play::Promise& each) {
        return each.colour == colour && each.Saves(rules_) &&
               (each.kept || Search(other, rules_.WinningLead(other)) == false);
      });
    };
    if (saved(kBlack) && saved(kWhite)) reading_.winner = Winner::kDraw;
  }

  void FindScore() {
    const auto ends = [&](const play::Promise& each) {
      return !each.holds && (each.kept || Search(each.colour, each.lead) == true);
    };
    for (const play::Promise& black : promises_) {
      for (const play::Promise& white : promises_) {
        if (black.colour != kBlack || white.colour != kWhite || reading_.score) continue;
        if (black.lead == -white.lead && ends(black) && ends(white)) reading_.score = black.lead;
        // No end gives both what they hold.
        reading_.no_score |= black.kept && white.kept && black.lead > -white.lead;
      }
    }
  }

  void FindLine(Colour winner) {
    std::vector<Move>& line = reading_.line;
    for (Game game = game_;; game.Play(line.back())) {
      // Where the loser has a proof too, that is his best resistance.
      const std::optional<play::Promise> own = analyst_.LookUp(game, winner);
      const std::optional<play::Promise> mover = analyst_.LookUp(game, game.to_move());
      if (!own || !own->Wins(rules_) || !own->move) break;
      line.push_back(mover && mover->move ? *mover->move : *own->move);
    }
    if (!line.empty() || game_.to_move() != winner || game_.Finished()) return;
    reading_.searched = true;
    std::optional<Move> move;
    // The lead that the proof has at its leaf, if he still has that.
    for (const play::Promise& each : promises_) {
      if (!move && each.colour == winner && each.Wins(rules_))
        move = analyst_.WinningMove(game_, budget_.Share(0.5), each.lead);
    }
    if (!move) move = analyst_.WinningMove(game_, budget_);
    if (move) line.push_back(*move);
  }

  play::Analyst& analyst_;
  const Game& game_;
  const Rules& rules_;
  const Budget& budget_;
  std::vector<play::Promise> promises_;
  Reading reading_;
};

}  // namespace

Reading ReadFrom(const play::Book& book, play::Analyst& analyst, const Game& game, bool wants_score,
                 const Budget& budget) {
  return Reader(book, analyst, game, budget).Read(wants_score);
}

}  // namespace microgo::book
