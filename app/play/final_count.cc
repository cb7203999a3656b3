#include "app/play/final_count.h"

#include "absl/strings/str_cat.h"
#include "app/play/lines.h"
#include "app/play/view.h"

namespace microgo::play {
namespace {

// The colour's stones, and the empty regions that touch it alone.
Word128 AreaPoints(const Game& game, const WideBoard& board, Colour colour) {
  const auto& grid = game.generator().grid();
  const Word128 empty = game.generator().Empty(board);
  const auto reach = [&](Colour from) {
    return grid.Flood(grid.Around(board.stones[from]) & empty, empty);
  };
  return board.stones[colour] | (reach(colour) & ~reach(Opponent(colour)));
}

}  // namespace

void FinalCount::Settle(Analyst& analyst, const Budget& budget) {
  bounds_.Narrow(analyst, played_on_, as_it_stands(), budget);
  const std::optional<int> score = played_out();
  if (!score || line_) return;
  const std::vector<Move> line = CountedLine(analyst, played_on_, {*score, -*score}, budget);
  if (AfterLine(played_on_, line).Finished()) line_ = line;
}

std::optional<Game> FinalCount::End() const {
  return line_ ? std::optional(AfterLine(played_on_, *line_)) : std::nullopt;
}

std::optional<Word128> FinalCount::Dead() const {
  const std::optional<Game> end = End();
  if (!end) return std::nullopt;
  Word128 dead = 0;
  for (size_t i = played_on_.moves().size(); i < end->positions().size(); ++i) {
    for (const Colour colour : {kBlack, kWhite})
      dead |= game_.board().stones[colour] & ~end->positions()[i].board.stones[colour];
  }
  return dead;
}

// A seki is where the line leaves a neutral point that would cost either side points to fill.
void FinalCount::FindSeki(Analyst& analyst, const Budget& budget) {
  const std::optional<Game> end = End();
  if (!end || seki_) return;
  const auto& grid = game_.generator().grid();
  const std::array areas = {AreaPoints(*end, end->board(), kBlack),
                            AreaPoints(*end, end->board(), kWhite)};
  Word128 shared = grid.all() & ~areas[kBlack] & ~areas[kWhite];
  for (const Colour colour : {kBlack, kWhite}) {
    const Game game = end->Resumed(colour);
    for (const int point : Points(shared)) {
      if (game.Check(Move::At(point))) continue;
      const auto filled =
          analyst.Force(game.After(Move::At(point)), colour, LeadOf(colour, end->Score()), budget);
      if (!filled) return;
      if (filled->succeeds) shared &= ~Bit<Word128>(point);
    }
  }
  seki_ = grid.Flood(grid.Around(shared) & areas[kBlack], areas[kBlack]) |
          grid.Flood(grid.Around(shared) & areas[kWhite], areas[kWhite]);
}

std::optional<int> FinalCount::JapaneseLead(std::array<int, 2> lost_before) const {
  const std::optional<Word128> dead = Dead();
  if (!dead || !seki_) return std::nullopt;
  WideBoard cleared = game_.board();
  for (Word128& stones : cleared.stones) stones &= ~*dead;
  int lead = 0;
  for (const Colour colour : {kBlack, kWhite}) {
    const Word128 territory = AreaPoints(game_, cleared, colour) & ~cleared.Occupied() & ~*seki_;
    const int lost = lost_before[colour] + game_.StonesLost(colour) +
                     Count(game_.board().stones[colour] & *dead);
    lead += LeadOf(colour, Count(territory) - lost);
  }
  return lead;
}

std::string DescribeLead(const Rules& rules, std::optional<int> lead) {
  if (!lead) return "unknown";
  return *lead == rules.komi ? "a draw" : sgf::FormatLead(*lead - rules.komi);
}

std::string FinalCountToText(const FinalCount& count) {
  const Game& game = count.game();
  const std::optional<Word128> dead = count.Dead();
  const bool no_score = count.Settled() && !dead;
  return absl::StrCat("The count, with komi ", FormatNumber(game.rules().komi), ":\n",
                      "  As it stands:    ", DescribeLead(game.rules(), count.as_it_stands()), "\n",
                      "  Played out:      ",
                      no_score ? "none, since play can go on for ever"
                               : DescribeLead(game.rules(), count.played_out()),
                      "\n", "  Dead stones:     ",
                      !dead        ? "unknown"
                      : *dead == 0 ? "none"
                                   : FormatPoints(game.geometry(), *dead),
                      "\n");
}

}  // namespace microgo::play
