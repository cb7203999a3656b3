// The answer to `why` in the middle of a game.
#pragma once

#include <optional>
#include <string>

#include "app/play/analyst.h"

namespace microgo::play {

struct Asker {
  std::optional<Colour> colour;  // empty if two people play
  int first = 0;                 // the moves before the game at hand began
  int numbering = 0;             // added to the number of each move
  bool diagrams = true;
};

// His last mistake or loss of points, with its refutation; or that he has made none.
std::string WhyGame(Analyst& analyst, const Game& game, const Asker& asker, const Budget& budget);

// What a legal move would lead to.
std::string WhyMove(Analyst& analyst, const Game& game, Move move, const Asker& asker,
                    const Budget& budget);

}  // namespace microgo::play
