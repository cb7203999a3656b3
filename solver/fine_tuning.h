// Training a guide on the search's own results.
#pragma once

#include "absl/status/statusor.h"
#include "solver/guide/training.h"
#include "solver/session.h"

namespace microgo {

// Solves the game's position with `guide`, and then `count` times fits the guide to its proof and
// solves it again. A fit is kept only if it makes the search smaller. Self-play from the game's
// start goes on beside each, with the plan's threads, seed and targets.
//
// Returns how many were done: fewer if a solve is stopped, and none if neither side can force an
// end.
absl::StatusOr<int> FineTune(const Game& game, Options options, TrainingPlan plan, int count,
                             Guide& guide);

// The same for a guide for every board. In each of `count` rounds it solves fresh random openings
// on the plan's boards, and is fitted to their proofs. Returns how many rounds were done.
absl::StatusOr<int> Practise(const Game& game, Options options, TrainingPlan plan, int count,
                             Guide& guide);

}  // namespace microgo
