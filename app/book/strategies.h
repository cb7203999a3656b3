// The strategies in a proof, copied from the checker as it accepts them. All here is in the
// checker's terms, whose points have the same numbers as the solver's.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "verifier/io/onlooker.h"

namespace microgo::book {

// A theorem of the proof, as it stands after a line on which its party has kept to it.
struct Lead {
  verifier::Bound bound;
  std::optional<verifier::Move> move;  // the party's, or the reply with the longest proof
  bool kept = true;                    // false once the party has moved beyond a leaf
};

class Strategies final : public verifier::Onlooker {
 public:
  // Beyond `bytes` the check ends as too large.
  explicit Strategies(uint64_t bytes) : budget_(bytes, UINT64_MAX) {}

  void See(const verifier::Graph& graph,
           std::span<const verifier::RootedTheorem> theorems) override;

  // For a game of two, in a proof that has passed. The moves must be legal.
  std::vector<Lead> Follow(const verifier::Board& set_up, verifier::Player to_move,
                           std::span<const verifier::Move> moves) const;

 private:
  // The image of each point, and last of the pass.
  using Turning = std::array<verifier::Move, verifier::kPass + 1>;

  struct Node {
    uint32_t first_edge;
    int16_t margin;
    uint16_t length;  // of the longest line below
    uint8_t edges;
    bool holds;
    bool leaf;
  };
  // One compact proof: the whole, or a piece of it.
  struct Part {
    std::vector<Turning> symmetries;
    std::vector<Node> nodes;
    std::vector<verifier::Edge> edges;
    std::vector<verifier::RootedTheorem> theorems;
  };
  class Walk;

  verifier::Budget budget_;
  std::vector<Part> parts_;  // the whole comes last
};

}  // namespace microgo::book
