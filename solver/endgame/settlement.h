// What a search asks of a static rule, and what it gets back.
#pragma once

#include "core/bits.h"
#include "core/move.h"

namespace microgo {

// What a leaf rests on. kStatic is the one that MakeEndgames() chooses for the game.
enum class LeafRule : uint8_t { kNone, kStatic, kPassOut, kLemmas };

struct Demand {
  Colour owner;
  int least = 0;  // under the area goal, the lead that he must reach
  // Under superko, the most stones that he has lost in one move of this game. The rule has him
  // lengthen chains, and a longer chain can have stood before only if he has lost it since.
  int smallest_chain = 0;
};

template <class Word>
struct Settlement {
  Colour winner;  // a rule that finds the exact result may name the owner's opponent
  // A stone of each chain of the wall, and a point of each region that is kept; or a lemma's id.
  Word marks = 0;
  int bound = 0;
  int smallest_chain = kMaxPoints;  // that he lengthens
  LeafRule rule = LeafRule::kStatic;
};

}  // namespace microgo
