// In version 1 of the joined form the cover has no tokens. This finds the moves that lead from its
// start to the pieces, and gives the kernel the nodes and citations that version 2 spells out.
#pragma once

#include <vector>

#include "verifier/io/compact_header.h"
#include "verifier/io/shelf.h"

namespace microgo::verifier {

std::vector<Theorem> ProveOldCover(const CompactHeader& cover, const Shelf& pieces, Budget& budget,
                                   Onlooker* onlooker);

}  // namespace microgo::verifier
