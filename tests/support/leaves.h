// The leaves of proofs: finding them, forging them, and testing them against plain search.
#pragma once

#include <string_view>
#include <vector>

#include "solver/session.h"
#include "verifier/verify.h"

namespace microgo::testing {

inline const Options kPlainSearch{
    .endgames = false, .threads = 1, .memory = 64 << 20, .tuning = {.guided = false}};

// Every legal set-up with Black to move. With the colours swapped, those are White's too.
std::vector<Setup> EverySetup(const Geometry& geometry);

// Whether plain search has `colour` win or, under the area goal, lead by `lead`.
bool Achieves(const Game& game, Colour colour, int lead);

// The checker's verdict on a proof that is this one leaf.
verifier::Verdict AssertLeaf(const Game& game, const Theorem& theorem, const SettledNode& leaf);

struct PlacedLeaf {
  Game game;  // with the moves that lead to it
  Theorem theorem;
  SettledNode node;
};

// Up to `most` leaves of that kind, from the proofs of the answer's verdict.
std::vector<PlacedLeaf> LeavesOf(const Game& game, const Answer& answer, std::string_view kind,
                                 size_t most);

}  // namespace microgo::testing
