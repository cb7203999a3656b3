#include "app/play/puzzle.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "app/play/explanation.h"
#include "app/play/lines.h"

namespace microgo::play {
namespace {

// Counted in nodes, not in seconds, so that the machine's speed does not change a deal.
constexpr uint64_t kNodesForAnAim = 20000;
constexpr int kMostTriesInARow = 3000;
constexpr int kMostEmptyPoints = 12;

class Dealer {
 public:
  Dealer(Analyst& analyst, const Deal& deal, const Budget& budget)
      : analyst_(analyst),
        deal_(deal),
        budget_(budget.WithNodes(kNodesForAnAim)),
        dice_(Scramble(deal.seed)) {}

  std::vector<Puzzle> Run(const Game& start) {
    for (int tries = 0; tries < kMostTriesInARow && std::ssize(dealt_) < deal_.count; ++tries) {
      const Game game = RandomPosition(start);
      const std::optional<Puzzle> puzzle = IsNew(game) ? Examine(game) : std::nullopt;
      if (budget_.Spent()) break;
      if (!puzzle || (deal_.grade && puzzle->grade() != deal_.grade)) continue;
      dealt_.push_back(*puzzle);
      tries = 0;
    }
    std::stable_sort(dealt_.begin(), dealt_.end(),
                     [](const Puzzle& a, const Puzzle& b) { return a.length < b.length; });
    return dealt_;
  }

 private:
  int Roll(size_t sides) { return static_cast<int>(Scramble(++dice_) % sides); }
  static int EmptyPoints(const Game& game) { return Count(game.generator().Empty(game.board())); }

  Game RandomPosition(Game game) {
    const int wanted = 2 + Roll(std::clamp(EmptyPoints(game) - 1, 1, kMostEmptyPoints - 1));
    // Captures can keep a board from ever filling up.
    for (int left = 2 * game.geometry().points(); left > 0 && EmptyPoints(game) > wanted; --left) {
      std::vector<Move> moves = game.LegalMoves();
      std::erase_if(moves, [](Move move) { return move.is_pass(); });
      if (moves.empty()) break;
      game.Play(moves[Roll(moves.size())]);
    }
    return *Game::Start(game.geometry(), game.rules(), {game.board(), game.to_move()});
  }

  bool IsNew(const Game& game) const {
    for (int s = 0; s < game.geometry().symmetries(); ++s) {
      const Position<WideBoard> image = game.generator().Image(s, game.position());
      for (const Puzzle& puzzle : dealt_) {
        if (puzzle.game.position() == image) return false;
      }
    }
    return true;
  }

  std::optional<Puzzle> Examine(const Game& game) {
    const std::vector<Move> moves = game.LegalMoves();
    if (std::ssize(moves) < (game.geometry().points() > 6 ? 3 : 2)) return std::nullopt;
    const Colour mover = game.to_move();
    const int longest = kLongestOfGrade[static_cast<int>(deal_.grade.value_or(Grade::kHard))];
    if (game.rules().scored() && EmptyPoints(game) > longest) return std::nullopt;
    // Where the win must be short, that is the quickest thing to rule out.
    if (!game.rules().scored() && deal_.grade && deal_.grade != Grade::kHard &&
        analyst_.WinsWithin(game, mover, longest, budget_) != true)
      return std::nullopt;
    const int lead = game.rules().WinningLead(mover);
    const auto whole = analyst_.Force(game, mover, lead, budget_);
    if (!whole || !whole->move) return std::nullopt;
    for (const Move move : moves) {
      if (move == whole->move) continue;
      const auto other = analyst_.Force(game.After(move), mover, lead, budget_);
      if (!other || other->succeeds) return std::nullopt;
    }
    if (game.rules().scored()) return Puzzle{game, *whole->move, EmptyPoints(game)};
    for (int plies = 1; plies <= longest; plies += 2) {
      const std::optional<bool> wins = analyst_.WinsWithin(game, mover, plies, budget_);
      if (!wins) break;
      if (*wins) return Puzzle{game, *whole->move, plies};
    }
    return std::nullopt;
  }

  Analyst& analyst_;
  Deal deal_;
  Budget budget_;
  uint64_t dice_;
  std::vector<Puzzle> dealt_;
};

}  // namespace

std::vector<Puzzle> DealPuzzles(Analyst& analyst, const Game& start, const Deal& deal,
                                const Budget& budget) {
  return Dealer(analyst, deal, budget).Run(start);
}

void Elaborate(Analyst& analyst, Puzzle& puzzle, bool wrong_moves, const Budget& budget) {
  const Game& game = puzzle.game;
  const Game after = game.After(puzzle.answer);
  if (game.rules().scored()) {
    Standing standing(after);
    standing.winner = WinnerOf(game.to_move());
    standing.bounds.Narrow(analyst, after, std::nullopt, budget.WithNodes(kNodesForAnAim));
    puzzle.line = SampleLine(analyst, after, standing, budget);
  } else {
    // With the effort that found its length, the line has that length.
    puzzle.line = LongestLine(analyst, after, game.to_move(), 10 * kNodesForAnAim, budget);
  }
  puzzle.line.insert(puzzle.line.begin(), puzzle.answer);
  for (const Move move : wrong_moves ? game.LegalMoves() : std::vector<Move>{}) {
    if (move == puzzle.answer) continue;
    const Game wrong = game.After(move);
    puzzle.wrong.push_back(
        {move, wrong.Finished() ? std::nullopt
                                : analyst.WinningMove(wrong, budget.WithNodes(kNodesForAnAim))});
  }
}

std::string DescribeTask(const Puzzle& puzzle) {
  return absl::StrCat(NameOf(puzzle.game.to_move()), " to win",
                      puzzle.game.rules().scored()
                          ? ", with " + Counted(puzzle.length, "empty point")
                          : " in " + Counted(puzzle.length, "move"));
}

}  // namespace microgo::play
