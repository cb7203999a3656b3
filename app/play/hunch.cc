#include "app/play/hunch.h"

#include <algorithm>
#include <map>

#include "app/play/analyst.h"
#include "solver/guide/guide.h"

namespace microgo::play {
namespace {

// The largest lead that Black seems able to reach. Against the real komi all moves look alike once
// the game seems decided.
int ClosestTarget(const Guide& guide, const Game& game) {
  const bool black = game.to_move() == kBlack;
  const int points = game.geometry().points();
  int low = 1 - points;
  for (int high = points; low < high;) {
    const int middle = low + (high - low + 1) / 2;
    if ((guide.Advantage(game, middle) > 0) == black) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

}  // namespace

Hunch OrderMoves(const Game& game) {
  constexpr float kCertain = 1e6;
  const std::shared_ptr<const Guide> guide = ChooseGuide(game);
  Hunch hunch{game.LegalMoves(), guide != nullptr};
  const int target = guide && game.rules().scored() ? ClosestTarget(*guide, game) : 0;
  std::map<int, float> looks;
  for (const Move move : hunch.moves) {
    const Game after = game.After(move);
    const Outcome outcome = OutcomeFor(game.to_move(), after.Result());
    looks[move.point] = outcome == Outcome::kWin              ? kCertain
                        : outcome == Outcome::kLoss           ? -kCertain
                        : outcome == Outcome::kDraw || !guide ? 0
                                                              : -guide->Advantage(after, target);
  }
  std::stable_sort(hunch.moves.begin(), hunch.moves.end(),
                   [&](Move a, Move b) { return looks.at(a.point) > looks.at(b.point); });
  return hunch;
}

}  // namespace microgo::play
