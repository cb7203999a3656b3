// Moves in the order in which they look good. Nothing here is proved.
#pragma once

#include <vector>

#include "core/game.h"

namespace microgo::play {

struct Hunch {
  std::vector<Move> moves;  // every legal one, the best-looking first
  bool by_guide = false;    // or else only by whether they end the game, where there is no guide
};

Hunch OrderMoves(const Game& game);

}  // namespace microgo::play
