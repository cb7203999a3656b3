// Training a guide on the search's own results.
#pragma once

#include "absl/status/statusor.h"
#include "solver/guide/training.h"
#include "solver/solve.h"

namespace microgo {

// Solves the game's position with `guide`, and fits the guide to the proof. Self-play from the
// game's start goes on beside that, with the plan's threads, seed and targets. False, with the
// guide as it was, if the solve is stopped, or if neither side can force an end.
absl::StatusOr<bool> Rehearse(const Game& game, Options options, TrainingPlan plan, Guide& guide);

}  // namespace microgo
