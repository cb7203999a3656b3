// The graph of a compact proof: a depth-first stream of tokens, from which the checker replays the
// boards. docs/proof-formats.md specifies it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/game.h"
#include "solver/proof/answer.h"
#include "solver/proof/tokens.h"

namespace microgo {

// A theorem about the start, or about the position after one more move.
struct PlacedTheorem {
  std::optional<Move> after;
  Theorem theorem;
  bool by_set = theorem.holds;  // it is written as a set that play cannot leave, and not as a graph
};

struct Tokens {
  void Put(uint64_t token) { AppendToken(bytes, token); }

  std::string bytes;
  uint64_t nodes = 0;   // of the graphs
  uint64_t states = 0;  // of the sets
  uint64_t lemmas = 0;
  std::vector<const LeafKind*> leaf_kinds;
};

// The symmetries are those of the game's geometry, in its order. With `list` the lemmas go there,
// and not among the tokens.
Tokens WriteTokens(const Game& start, const Strategy& strategy,
                   const std::vector<PlacedTheorem>& theorems, LemmaList* list = nullptr);

}  // namespace microgo
