#include "verifier/io/token_reader.h"

#include <algorithm>
#include <utility>

#include "verifier/io/fault_lines.h"
#include "verifier/io/reasons.h"

namespace microgo::verifier {
namespace {

// The token of an edge.
constexpr uint64_t kUsual = 0;  // the first reference if there is one, or else a new node
constexpr uint64_t kLeftOut = 1;
constexpr uint64_t kNewNode = 2;
constexpr uint64_t kFirstReference = 3;
constexpr uint64_t kNewLeaf = 3;  // takes that reference's place if the header lists kinds of leaf

constexpr size_t kLongestLine = 100'000;

}  // namespace

TokenReader::TokenReader(const CompactHeader& header, Payload& tokens, Hints& hints, Budget& budget)
    : header_(header),
      game_(header.start.game()),
      tokens_(tokens),
      hints_(hints),
      budget_(budget),
      graph_(game_, header.symmetries, header.nodes, budget),
      index_(game_, graph_, header.nodes, budget) {
  for (const auto& [name, size] : header.leaf_kinds) {
    leaf_kinds_.push_back(graph_.UseLeafKind(name, size));
  }
}

RootedTheorem TokenReader::Prove(const Start& start, const PlacedBound& placed) {
  placed_ = placed;
  line_.clear();
  try {
    const Link root = ReadGraph(start.state());
    try {
      return {graph_.Prove(start, placed.bound, root), root};
    } catch (Rejection& rejection) {
      TraceToFault(game_, graph_, root, start.state(), rejection);
      throw;
    }
  } catch (Rejection& rejection) {
    if (rejection.flaw == Flaw::kBadHint) Malformed("a token of a leaf has no meaning");
    rejection.line.insert(rejection.line.begin(), line_.begin(), line_.end());
    throw;
  }
}

Link TokenReader::ReadGraph(const State& root) {
  const uint64_t hash = index_.HashOf({}, {}, root.board, Turn(root, placed_.bound.party));
  std::optional<Link> link = ReadNode({root, hash, kPass}, tokens_.Number());
  while (!frames_.empty()) {
    if (link) {
      edges_.push_back({*std::exchange(link, std::nullopt), line_.back()});
      line_.pop_back();
    }
    if (children_.size() == frames_.back().first_child) {
      link = Close();
      continue;
    }
    const Child child = children_.back();
    children_.pop_back();
    const uint64_t token = tokens_.Number();
    if (token == kLeftOut && !PartyMoves(frames_.back().state)) continue;
    line_.push_back(child.move);
    link = ReadNode(child, token);
  }
  return link.value();  // NOLINT(bugprone-unchecked-optional-access): the root was closed last
}

// Returns nothing if it has opened a node whose edges follow.
std::optional<Link> TokenReader::ReadNode(const Child& child, uint64_t token) {
  if (token == kLeftOut) Fail("the proof stops here, before the game does");
  const Party party = placed_.bound.party;
  const bool leaf = token == kNewLeaf && !leaf_kinds_.empty();
  if (token != kNewNode && !leaf) {
    const uint64_t reference = token == kUsual ? 0 : token - kFirstReference;
    const int symmetries = graph_.symmetries().size();
    const std::optional<Link> link =
        index_.Find(child.hash, child.state.board, Turn(child.state, party), reference / symmetries,
                    static_cast<int>(reference % symmetries));
    if (link) return link;
    if (token != kUsual) Fail("the line leads to a node that does not exist");
  }
  if (child.state.over) return Finished(child.hash, graph_.AddEnding(child.state, party));
  if (leaf) return ReadLeaf(child);
  Open(child);
  return std::nullopt;
}

Link TokenReader::ReadLeaf(const Child& child) {
  const uint64_t listed = tokens_.version() == 1 ? 0 : tokens_.Number();
  Require(listed < leaf_kinds_.size(), Flaw::kBadHint);
  const NodeId node = graph_.AddLeaf(leaf_kinds_[listed], child.state, placed_.bound.party, hints_);
  settled_ += graph_[node].condition.exact ? 0 : 1;
  return Finished(child.hash, node);
}

void TokenReader::Open(const Child& child) {
  if (frames_.size() == kLongestLine) TooLarge("a line is longer than 100,000 moves");
  const State& state = child.state;
  NodeIndex::Keys keys = frames_.empty() ? NodeIndex::Keys{} : frames_.back().keys;
  index_.Rekey(keys, frames_.empty() ? Board{} : frames_.back().state.board, state.board);
  const size_t first_child = children_.size();
  frames_.push_back({state, keys, child.hash, first_child, edges_.size()});
  const auto add_child = [&](Move move, const State& next) {
    const uint64_t hash =
        index_.HashOf(keys, state.board, next.board, Turn(next, placed_.bound.party));
    children_.push_back({next, hash, move});
  };
  if (PartyMoves(state)) {
    Points empty = game_.Empty(state.board);
    // His move is given by the number of empty points before it; a pass comes after them all.
    for (uint64_t before = tokens_.Number(); before > 0; --before) {
      if (empty == 0) Fail("the next move is not on the board");
      empty &= empty - 1;
    }
    const Move move = empty != 0 ? Lowest(empty) : kPass;
    const std::optional<State> next = game_.Play(state, move);
    if (!next) throw Rejection{Flaw::kIllegal, {move}};
    add_child(move, *next);
  } else {
    for (const auto& [next, move] : replies_.emplace_back(graph_.game(), state).all()) {
      add_child(move, next);
    }
    std::reverse(children_.begin() + first_child, children_.end());
  }
  if (const size_t most = children_.capacity(); most > most_children_) {
    budget_.Allocate((most - std::exchange(most_children_, most)) * 3 * sizeof(Child));
  }
}

Link TokenReader::Close() {
  const Frame& frame = frames_.back();
  const Party party = placed_.bound.party;
  const auto edges = std::span(edges_).subspan(frame.first_edge);
  NodeId node;
  try {
    node = PartyMoves(frame.state) ? graph_.AddOneMove(frame.state, party, edges[0])
                                   : graph_.AddAllReplies(replies_.back(), party, edges);
  } catch (Rejection& rejection) {
    TraceToFault(game_, graph_, edges, frame.state, rejection);
    throw;
  }
  const Link link = Finished(frame.hash, node);
  if (!PartyMoves(frame.state)) replies_.pop_back();
  edges_.resize(frame.first_edge);
  frames_.pop_back();
  return link;
}

Link TokenReader::Finished(uint64_t hash, NodeId node) {
  if (node >= header_.nodes) Malformed("the proof has more nodes than its header says");
  index_.Add(hash, node);
  return {node};
}

void TokenReader::Fail(const std::string& reason) const {
  std::vector<Move> line = line_;
  if (placed_.after) line.insert(line.begin(), *placed_.after);
  BrokenOnPath(header_.start, placed_.bound.party, line, reason);
}

}  // namespace microgo::verifier
