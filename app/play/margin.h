// Under the area goal, the move that does best by the score, as far as time allows.
#pragma once

#include <optional>

#include "app/play/analyst.h"

namespace microgo::play {

struct Margin {
  std::optional<Move> move;  // empty if nothing is proved that every move does not get
  int lead = 0;              // the mover gets at least this by it, before komi
  bool exact = false;        // no move gets more
};

// Where play can be endless, such moves could go round in a circle: Analyst::WinningMove() does
// not.
Margin FindBestMargin(Analyst& analyst, const Game& game, const Budget& budget);

}  // namespace microgo::play
