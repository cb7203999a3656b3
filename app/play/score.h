// Closing in on a position's score under the area goal, a little at a time.
#pragma once

#include <array>
#include <optional>

#include "app/play/analyst.h"

namespace microgo::play {

// The lead with which each colour can force an end, as far as that is proved.
class ScoreBounds {
 public:
  explicit ScoreBounds(const Game& game);

  // Below minus the board's points if he may be unable to force any end.
  int least(Colour colour) const { return least_[colour]; }
  // Black's lead, before komi.
  std::optional<int> score() const;
  // There is a score, or endless play leaves none.
  bool Settled() const { return score() || most_[kBlack] + most_[kWhite] < 0; }
  // Empty if the bounds do not show it.
  std::optional<Winner> WinnerUnder(const Rules& rules) const;

  // Searches until they are settled or the budget is spent. It tries `guess` first.
  void Narrow(Analyst& analyst, const Game& game, std::optional<int> guess, const Budget& budget);
  // One move of `mover` leads from `before` to `after`. He can force before it whatever he can
  // after it, and his opponent can force after it whatever he could before.
  static void Relate(ScoreBounds& before, ScoreBounds& after, Colour mover);

 private:
  void Raise(Colour colour, int least);
  void Lower(Colour colour, int most);

  int points_;
  bool endless_;
  std::array<int, 2> least_;
  std::array<int, 2> most_;
};

constexpr int LeadOf(Colour colour, int score) { return colour == kBlack ? score : -score; }

}  // namespace microgo::play
