#include "app/play/choice.h"

#include <algorithm>

#include "app/play/hunch.h"
#include "app/play/lines.h"
#include "app/play/margin.h"

namespace microgo::play {
namespace {

// The solver knows nothing of the draw by a third occurrence, which earlier moves may have brought
// near.
bool RisksRepetition(const Game& game, Move move) {
  if (!game.rules().endless()) return false;
  const Game after = game.After(move);
  const std::vector<Move> replies = after.LegalMoves();
  return after.DrawnByRepetition() || std::any_of(replies.begin(), replies.end(), [&](Move reply) {
           return after.After(reply).DrawnByRepetition();
         });
}

Choice Win(Analyst& analyst, const Game& game, Move proved, const Budget& budget) {
  if (!RisksRepetition(game, proved)) return {proved, Outcome::kWin};
  for (const Move move : MovesWith(Outcome::kWin, analyst.RateMoves(game, budget))) {
    if (!RisksRepetition(game, move)) return {move, Outcome::kWin};
  }
  return {proved, Outcome::kUnknown};
}

// Under the area goal it wins by as much as `seconds` more can show.
std::optional<Move> BestWin(Analyst& analyst, const Game& game, const Budget& budget,
                            double seconds) {
  const Colour mover = game.to_move();
  const int least = game.rules().WinningLead(mover);
  // A proof file is played as it stands.
  const std::optional<Promise> promise = analyst.LookUp(game, mover);
  if (!game.rules().scored() || (promise && promise->move && promise->Wins(game.rules())))
    return analyst.WinningMove(game, budget);
  const Margin margin = FindBestMargin(analyst, game, budget.Share(0.8).AtMost(seconds));
  if (!margin.move || margin.lead < least) return analyst.WinningMove(game, budget);
  // With nothing left to gain, a pass is answered by a pass.
  if (margin.exact && game.position().passes > 0 && !RisksRepetition(game, Move::Pass())) {
    const auto ended = analyst.Force(game.After(Move::Pass()), mover, margin.lead,
                                     budget.Share(0.5).AtMost(seconds));
    if (ended && ended->succeeds) return Move::Pass();
  }
  return game.rules().endless() ? analyst.WinningMove(game, budget, margin.lead) : margin.move;
}

Choice Resist(Analyst& analyst, const Game& game, const Hunch& hunch, const Budget& budget) {
  for (const Move move : hunch.moves) {
    if (game.After(move).DrawnByRepetition()) return {move, Outcome::kDraw};
  }
  return {game.rules().scored()
              ? FindBestMargin(analyst, game, budget).move.value_or(hunch.moves.front())
              : LongestResistance(analyst, game, hunch.moves, budget),
          Outcome::kLoss};
}

// The best-looking move that is not shown to lose.
Choice AvoidLoss(Analyst& analyst, const Game& game, const Hunch& hunch, const Budget& budget) {
  for (const Move move : hunch.moves) {
    const Outcome outcome =
        budget.Spent() ? Outcome::kUnknown : analyst.Rate(game, move, budget.Share(0.5));
    if (outcome != Outcome::kLoss) return {move, outcome, hunch.by_guide};
  }
  return {hunch.moves.front(), Outcome::kLoss};
}

}  // namespace

Choice ChooseMove(Analyst& analyst, const Game& game, const Budget& budget, double polishing) {
  // A search overruns a little, and a guess needs time too.
  constexpr double kMargin = 0.85;
  const Budget all = budget.AtMost(std::max(budget.Left() * kMargin, budget.Left() - 0.5));
  const Budget proving = all.Share(0.9);
  const Outcome outcome = OutcomeFor(game.to_move(), analyst.FindWinner(game, proving));
  if (outcome == Outcome::kWin) {
    if (const auto move = BestWin(analyst, game, all, polishing / 2))
      return Win(analyst, game, *move, all);
  }
  const std::optional<Promise> promise = analyst.LookUp(game, game.to_move());
  if (promise && promise->move && promise->Saves(game.rules()))
    return {*promise->move, Outcome::kDraw};
  const Hunch hunch = OrderMoves(game);
  if (outcome == Outcome::kLoss) return Resist(analyst, game, hunch, all.AtMost(polishing / 2));
  return AvoidLoss(analyst, game, hunch, all);
}

std::optional<Move> ChooseGift(Analyst& analyst, const Game& game, const Budget& budget) {
  const std::vector<Move> losing =
      MovesWith(Outcome::kLoss, analyst.RateMoves(game, budget.Share(0.6)));
  std::vector<Move> gifts = OrderMoves(game).moves;
  std::erase_if(gifts, [&](Move move) {
    return std::find(losing.begin(), losing.end(), move) == losing.end() ||
           game.After(move).Finished();
  });
  if (gifts.empty()) return std::nullopt;
  return game.rules().scored() ? gifts.front() : LongestResistance(analyst, game, gifts, budget);
}

std::string Describe(const Choice& choice) {
  if (choice.outcome == Outcome::kWin) return "a proved win";
  if (choice.outcome == Outcome::kDraw) return "a proved draw";
  if (choice.outcome == Outcome::kLoss) return "resistance in a game that is proved lost";
  return choice.by_guide ? "only the guide's guess" : "only a guess";
}

}  // namespace microgo::play
