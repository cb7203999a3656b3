#include "app/play/explanation.h"

#include <algorithm>

#include "app/play/lines.h"

namespace microgo::play {
namespace {

constexpr uint64_t kNodesForALength = 3000;

// Those of `open` after which the mover can still force `lead`, in their order.
std::vector<Move> MovesThatKeep(Analyst& analyst, const Game& game, std::vector<Move> open,
                                int lead, const Budget& budget) {
  std::vector<Move> keeping;
  // In rounds, so that one hard move does not keep the time from the easy ones.
  for (uint64_t nodes = 1 << 12; nodes < uint64_t{1} << 44; nodes *= 16) {
    std::erase_if(open, [&](Move move) {
      const Game after = game.After(move);
      if (budget.Spent() || after.DrawnByRepetition()) return true;
      const auto attempt = analyst.Force(after, game.to_move(), lead, budget.WithNodes(nodes));
      if (attempt && attempt->succeeds) keeping.push_back(move);
      return attempt.has_value();
    });
  }
  std::sort(keeping.begin(), keeping.end(), [](Move a, Move b) { return a.point < b.point; });
  return keeping;
}

std::vector<Move> BetterMoves(Analyst& analyst, const Game& game, Move played,
                              const Standing& before, const Standing& after, const Budget& budget) {
  const Colour mover = game.to_move();
  const Outcome kept = OutcomeFor(mover, before.winner);
  const bool thrown = before.winner != after.winner;
  const std::optional<int> score = game.rules().scored() ? before.bounds.score() : std::nullopt;
  const int lead = score ? LeadOf(mover, *score) : game.rules().WinningLead(mover);
  // The proof's own move costs only a look-up. It may be the very one that made a third occurrence.
  const auto proved =
      score || kept == Outcome::kWin ? analyst.Force(game, mover, lead, budget) : std::nullopt;
  std::vector<Move> better;
  const auto add = [&](const std::vector<Move>& moves) {
    for (const Move move : moves) {
      if (move != played && std::count(better.begin(), better.end(), move) == 0)
        better.push_back(move);
    }
  };
  if (score)
    add(MovesThatKeep(analyst, game, game.LegalMoves(), lead, budget.Share(thrown ? 0.5 : 1)));
  if (score && proved && proved->move) add({*proved->move});
  if (thrown) add(MovesWith(kept, analyst.RateMoves(game, budget)));
  if (proved && proved->move) add({*proved->move});
  return better;
}

}  // namespace

std::vector<Move> SampleLine(Analyst& analyst, const Game& game, const Standing& standing,
                             const Budget& budget) {
  if (game.Finished() || !standing.winner) return {};
  const Rules& rules = game.rules();
  const Game open = game.PlayedOn();
  const std::optional<int> score = rules.scored() ? standing.bounds.score() : std::nullopt;
  const Colour winner = standing.winner == Winner::kBlack ? kBlack : kWhite;
  std::vector<Move> line;
  if (score) {
    line = CountedLine(analyst, open, {*score, -*score}, budget);
  } else if (standing.winner == Winner::kDraw) {
    line = DrawnLine(analyst, open, budget);
  } else if (rules.scored()) {
    std::array<std::optional<int>, 2> leads;
    leads[winner] = std::max(standing.bounds.least(winner), rules.WinningLead(winner));
    line = CountedLine(analyst, open, leads, budget);
  } else {
    line = LongestLine(analyst, open, winner, kNodesForALength, budget);
  }
  line = game.PartThatIsPlayed(line);
  // Proofs know nothing of the draw by a third occurrence.
  if (standing.winner != Winner::kDraw && AfterLine(game, line).DrawnByRepetition())
    line.pop_back();
  return line;
}

Explanation Explain(Analyst& analyst, const Game& game, Move move, const Standing& before,
                    const Standing& after, const Budget& budget) {
  const Budget refuting = budget.Share(0.5);
  Explanation explanation{.refutation = SampleLine(analyst, game.After(move), after, refuting)};
  explanation.better = BetterMoves(analyst, game, move, before, after, budget);
  // No search for a part of it is given less than a quarter of the time.
  explanation.hurried = budget.Left() < 0.75 * budget.seconds;
  return explanation;
}

}  // namespace microgo::play
