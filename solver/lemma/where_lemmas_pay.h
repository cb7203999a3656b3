// Under last-move, the games in which lemmas take over most of the search.
#pragma once

#include <algorithm>

#include "core/geometry.h"
#include "solver/endgame/walls.h"
#include "solver/lemma/zone.h"

namespace microgo {

// On smaller boards the other search is quicker, the more so with its walls. With those it stays
// ahead for longer on a rectangle of four rows or fewer.
inline bool LemmasTakeOver(const Rules& rules, const Geometry& board) {
  if (rules.scored() || !ZoneRules<uint64_t>::ApplyTo(rules)) return false;
  if (!Walls<uint64_t>::ApplyTo(rules)) return board.points() >= 21;
  const bool narrow =
      board.shape() == Shape::kRectangle && std::min(board.width(), board.height()) <= 4;
  return board.points() >= (narrow ? 31 : 25);
}

}  // namespace microgo
