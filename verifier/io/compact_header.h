// The first line of a compact proof.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "verifier/io/verdict.h"

namespace microgo::verifier {

struct ListedKind {
  std::string name;  // in kLeafKinds
  int size = 0;
};

struct ListedBound : PlacedBound {
  bool by_set = false;  // its tokens are those of a holding set, and not of a graph
};

struct CompactHeader {
  Start start;
  std::vector<std::vector<Move>> symmetries;
  std::vector<ListedBound> bounds = {};
  std::vector<ListedKind> leaf_kinds = {};
  uint32_t nodes = 0;
  uint32_t states = 0;
  uint32_t lemmas = 0;  // of a library

  // The start, or the position one move on. Refuses an illegal move.
  Start StartOf(const PlacedBound& placed) const;
};

CompactHeader ReadCompactHeader(std::string_view line, int version, Budget& budget);

}  // namespace microgo::verifier
