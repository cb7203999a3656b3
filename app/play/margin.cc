#include "app/play/margin.h"

#include <algorithm>

namespace microgo::play {

// By bisection. Leads near the true one are the hardest to decide, so one that takes half of the
// time left is put off until those below it are done.
Margin FindBestMargin(Analyst& analyst, const Game& game, const Budget& budget) {
  const int points = game.geometry().points();
  Margin best{.lead = -points};
  int most = points;
  int most_to_try = most;
  // The analyst may know the winner already.
  int lead = std::clamp(game.rules().WinningLead(game.to_move()), 1 - points, points);
  while (best.lead < most && !budget.Spent()) {
    const auto attempt = analyst.Force(game, game.to_move(), lead, budget.Share(0.5));
    if (attempt && attempt->move) {
      best = {attempt->move, std::min(attempt->bound, most)};
    } else if (attempt && !attempt->succeeds) {
      most = attempt->bound;
    } else {
      most_to_try = lead - 1;
    }
    if (most_to_try > most || most_to_try <= best.lead) most_to_try = most;
    lead = best.lead + (most_to_try - best.lead + 1) / 2;
  }
  best.exact = best.lead == most;
  return best;
}

}  // namespace microgo::play
