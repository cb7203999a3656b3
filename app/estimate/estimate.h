// Predicts what a solve will cost. It solves positions from likely lines of play, easy ones first,
// sees how their cost grows with the size that the guide gives them, and carries that on to the
// position asked about.
#pragma once

#include "absl/status/statusor.h"
#include "solver/session.h"

namespace microgo {

struct Range {
  double low;
  double likely;
  double high;
};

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
