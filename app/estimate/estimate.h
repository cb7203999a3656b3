// Predicts what a solve will cost. It solves sampled pieces of the likely proof, ever larger ones,
// and multiplies the cost of each by the number of such pieces.
#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "solver/session.h"

namespace microgo {

struct Range {
  double low;
  double likely;
  double high;
};

// What is left of `range` once the truth is known to be more than `least`. Empty if that is past
// its likely value.
std::optional<Range> Beyond(const Range& range, double least);

struct Estimate {
  bool measured = false;  // the position itself was solved in the time
  int samples = 0;
  Range nodes;
  Range seconds;
  Range bytes;
};

// For finding the winner of a game of two. It takes about the time limit that is given, and is
// kCancelled if that was too short to say anything.
absl::StatusOr<Estimate> EstimateSolve(const Game& game, const Options& given);

}  // namespace microgo
