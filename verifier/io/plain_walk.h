// Turns a proof in the plain form, cycles and all, into nodes that the kernel knows. A plain node
// may stand for many positions and need hold on legal lines only, so those lines are walked.
#pragma once

#include <cstdint>
#include <vector>

#include "verifier/io/onlooker.h"

namespace microgo::verifier {

struct PlainEntry {
  static constexpr Move kOffBoard = kPass + 1;

  Move move = kOffBoard;
  uint32_t node = 0;  // need not exist, unless play follows it
};

using PlainNode = std::vector<PlainEntry>;

// `nodes` is not empty.
Theorem WalkPlainProof(const Start& start, Player winner, const std::vector<PlainNode>& nodes,
                       Budget& budget, Onlooker* onlooker);

}  // namespace microgo::verifier
