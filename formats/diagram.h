// Boards drawn for a terminal.
#pragma once

#include <map>
#include <string>

#include "core/game.h"

namespace microgo {

// `marks` gives a character to show in place of a point's own.
//
//   3  . . .            3    .
//   2  O X .            2   O X
//   1  . . .            1  . . .
//      A B C              A B C
std::string DrawBoard(const Geometry& geometry, const WideBoard& board,
                      const std::map<int, char>& marks = {});

// The moves after the first `from`, numbered from `first_number` on the board as it stood before
// them. Those that it cannot show are listed below it.
//
//   2   O   X1  .
//   1   .   O2  .
//       A   B   C
//     4 at A2
//     passes: 3, 5
std::string DrawNumbered(const Game& game, size_t from, int first_number);

}  // namespace microgo
