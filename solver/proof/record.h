// A proved result. Records never change once published, and together they are the proof.
//
// In memory a Record is followed by its edges, and those by its needs. One that a static rule has
// settled has neither, and is followed by its marks.
#pragma once

#include <cstdint>
#include <span>

#include "core/history.h"
#include "solver/proof/strategy.h"
#include "solver/query/query.h"

namespace microgo {

using RecordId = uint32_t;

// In an edge: the move ends the game, or closes an endless cycle.
inline constexpr RecordId kNoRecord = 0;

struct Edge {
  RecordId child = kNoRecord;
  Move move;
  uint8_t symmetry = 0;  // carries the child's orientation onto its parent's
};

inline constexpr size_t kMostNeeds = (1 << 14) - 1;
inline constexpr uint8_t kMakesNothing = 255;
// The sturdiness of a result that relies on no wall. Any other is less.
inline constexpr uint8_t kNoWall = 15;

template <class B>
struct Record {
  B board;  // as it stood when it was proved: no orientation is special
  typename B::Word ko;
  RecordId older;  // the record before it with the same hash
  int16_t bound;   // see Query
  uint16_t need_count : 14;
  uint16_t leaf_rule : 2;  // a LeafRule, which is 0 unless it is settled
  uint8_t edge_count;
  // The fewest stones that the winner has on any board that he makes, here or below.
  uint8_t fewest_stones;
  uint8_t mover : 2;
  uint8_t passes : 3;
  uint8_t family : 3;  // see Query
  uint8_t over : 1;
  uint8_t winner : 1;  // a Side
  uint8_t made : 1;    // by a stone of the winner's
  // It holds only if the winner has never lost more stones in one move: see Demand.
  uint8_t sturdiness : 4;

  Position<B> position() const {
    return {board, ko, static_cast<Colour>(mover), passes, over != 0};
  }

  // Where the winner is to move, his one move. Otherwise every move that is not a repetition.
  std::span<const Edge> edges() const {
    return {reinterpret_cast<const Edge*>(this + 1), edge_count};
  }

  // The situations that must have stood already, for a move left unanswered here or below would
  // repeat them.
  std::span<const Situation<B>> needs() const {
    const auto* start = reinterpret_cast<const char*>(this) + Bytes(edge_count, 0);
    return {reinterpret_cast<const Situation<B>*>(start), need_count};
  }

  const typename B::Word& marks() const {
    return *reinterpret_cast<const typename B::Word*>(this + 1);
  }

  static constexpr size_t Bytes(size_t edges, size_t needs) {
    constexpr size_t kAlign = alignof(Situation<B>);
    return (sizeof(Record) + edges * sizeof(Edge) + kAlign - 1) / kAlign * kAlign +
           needs * sizeof(Situation<B>);
  }
};

// A result as the search holds it: a record, how it lies on the real board, and a copy of what its
// parent's record will want from it.
struct Finding {
  RecordId id = kNoRecord;
  int16_t bound = 0;
  uint8_t symmetry = 0;
  uint8_t fewest_stones = kMakesNothing;
  Side winner = kProver;
  bool has_needs = false;
  uint8_t sturdiness = kNoWall;

  StrategyNode root() const { return {id, symmetry}; }
};

}  // namespace microgo
