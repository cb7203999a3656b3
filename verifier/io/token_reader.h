// Decodes the graph of a compact proof. The tokens go depth first and hold no boards, so it plays
// the moves, and hands each node to the kernel as its body ends.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "verifier/io/compact_header.h"
#include "verifier/io/container.h"
#include "verifier/io/node_index.h"
#include "verifier/io/onlooker.h"

namespace microgo::verifier {

class TokenReader {
 public:
  TokenReader(const CompactHeader& header, Payload& tokens, Hints& hints, Budget& budget);

  // Reads the tokens of one bound. The line of a Rejection goes from `start` to the fault itself.
  RootedTheorem Prove(const Start& start, const PlacedBound& placed);

  const Graph& graph() const { return graph_; }
  NodeCounts counts() const { return {graph_.size(), settled_}; }

 private:
  // The end of an edge that is still to be read.
  struct Child {
    State state;
    uint64_t hash;
    Move move;
  };
  // A node whose body is being read. Its children and edges are the tails of those stacks.
  struct Frame {
    State state;
    NodeIndex::Keys keys;
    uint64_t hash;
    size_t first_child;
    size_t first_edge;
  };

  Link ReadGraph(const State& root);
  std::optional<Link> ReadNode(const Child& child, uint64_t token);
  Link ReadLeaf(const Child& child);
  void Open(const Child& child);
  Link Close();
  Link Finished(uint64_t hash, NodeId node);
  bool PartyMoves(const State& state) const { return placed_.bound.party.Includes(state.to_move); }
  [[noreturn]] void Fail(const std::string& reason) const;

  const CompactHeader& header_;
  const Game& game_;
  Payload& tokens_;
  Hints& hints_;
  Budget& budget_;
  Graph graph_;
  NodeIndex index_;
  std::vector<NodeKind> leaf_kinds_;  // as the header lists them
  uint64_t settled_ = 0;

  PlacedBound placed_;
  std::vector<Move> line_;
  std::vector<Frame> frames_;
  std::deque<Replies> replies_;  // of the frames in which an opponent moves
  std::vector<Child> children_;  // the next one last
  std::vector<Edge> edges_;
  size_t most_children_ = 0;
};

}  // namespace microgo::verifier
