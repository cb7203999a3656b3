#include "proof_graph.h"

#include <algorithm>

#include "huge_pages.h"

namespace microgo::verifier {

ProofGraph::ProofGraph(const Game& game, const Symmetries& symmetries, uint32_t capacity,
                       Budget& budget)
    : game_(game),
      symmetries_(symmetries),
      capacity_(capacity),
      budget_(budget),
      boards_(game, capacity, budget) {
  const uint64_t buckets = std::bit_ceil(uint64_t{capacity} * 3 / 2);
  budget_.Allocate(capacity * sizeof(Node) + buckets * sizeof(uint32_t));
  ReserveHugePages(nodes_, capacity);
  ReserveHugePages(buckets_, buckets);
  buckets_.assign(buckets, kNoIndex);
}

uint32_t ProofGraph::Bucket(const Symmetries::Images& images) const {
  const Board& least = *std::min_element(images.begin(), images.begin() + symmetries_.size());
  return Hash(least) & (buckets_.size() - 1);
}

std::optional<Link> ProofGraph::Find(const State& state, Party party,
                                     const Symmetries::Images& images, uint32_t bucket,
                                     uint64_t newer, int skipped) const {
  const auto end = images.begin() + symmetries_.size();
  for (uint32_t n = buckets_[bucket]; n != kNoIndex; n = nodes_[n].next_in_bucket) {
    budget_.Step();
    const Board board = boards_[n];
    if (nodes_[n].turn != Turn(state, party)) continue;
    auto fit = std::find(images.begin(), end, board);
    if (fit == end || newer-- > 0) continue;
    for (; skipped > 0 && fit != end; --skipped) fit = std::find(fit + 1, end, board);
    if (fit == end) break;
    return Link{n, static_cast<Symmetry>(fit - images.begin())};
  }
  return std::nullopt;
}

uint32_t ProofGraph::Add(const State& state, Party party, uint32_t bucket, const Summary& summary,
                         std::span<const Edge> edges, std::span<const Need> needs) {
  if (size() == capacity_) Malformed("the proof has more nodes than its header says");
  budget_.Allocate((edges.size_bytes() + needs.size_bytes()) * 9 / 8);
  if (edges_.size() + edges.size() >= kNoIndex || needs_.size() + needs.size() >= kNoIndex) {
    throw Refusal(Fault::kTooLarge, "too large: the proof has 2^32 edges or needs");
  }
  boards_.Add(state.board);
  nodes_.push_back({.next_in_bucket = buckets_[bucket],
                    .first_edge = static_cast<uint32_t>(edges_.size()),
                    .first_need = static_cast<uint32_t>(needs_.size()),
                    .needs = static_cast<uint32_t>(needs.size()),
                    .summary = summary,
                    .edges = static_cast<uint8_t>(edges.size()),
                    .turn = Turn(state, party)});
  for (const Edge& added : edges) edges_.push_back(added);
  for (const Need& added : needs) needs_.push_back(added);
  return buckets_[bucket] = size() - 1;
}

bool ProofGraph::IsMadeSomewhere(const Symmetries::Images& images) const {
  const auto end = images.begin() + symmetries_.size();
  for (uint32_t n = buckets_[Bucket(images)]; n != kNoIndex; n = nodes_[n].next_in_bucket) {
    budget_.Step();
    if (nodes_[n].made && std::find(images.begin(), end, boards_[n]) != end) return true;
  }
  return false;
}

std::optional<std::vector<Move>> ProofGraph::LineThatRemakes(Link link, Party party,
                                                             const State& state) {
  const bool situational = game_.rules.repetition == Repetition::kSituational;
  const Player maker = game_.Previous(state.to_move);
  if (situational && !party.Includes(maker)) return {};
  // No placement makes a board with fewer of the party's stones than the fewest that any leaves.
  const int stones = Count(game_.Stones(state.board, party));
  if (nodes_[link.node].summary.fewest_stones > stones) return {};
  // All that lies below is finished, so whichever node the placement led to is marked.
  Symmetries::Images images;
  symmetries_.CarryByAll(state.board, images);
  budget_.Step(symmetries_.size());
  if (!IsMadeSomewhere(images)) return {};

  if (++walks_ == 0) throw Refusal(Fault::kTooLarge, "too large: the proof needs 2^32 walks");
  struct Frame {
    Link link;
    int next_edge = 0;
  };
  std::vector<Frame> stack = {{link}};
  while (!stack.empty()) {
    budget_.Step();
    Frame& frame = stack.back();
    const Node& node = nodes_[frame.link.node];
    if (frame.next_edge == node.edges) {
      stack.pop_back();
      continue;
    }
    const Edge& taken = edges_[node.first_edge + frame.next_edge++];
    const Link next = Follow(frame.link, taken);
    Node& child = nodes_[next.node];
    const Player mover = node.turn & 3;
    const bool may_make = situational ? mover == maker : party.Includes(mover);
    if (may_make && taken.move != kPass && boards_[next.node] == images[next.symmetry]) {
      std::vector<Move> line;
      line.reserve(stack.size());
      for (const Frame& f : stack) {
        line.push_back(Seen(f.link, edges_[nodes_[f.link.node].first_edge + f.next_edge - 1].move));
      }
      return line;
    }
    if (child.summary.fewest_stones > stones) continue;
    if (child.walk != walks_) child.seen = 0;
    child.walk = walks_;
    // The same node in the same orientation makes the same boards.
    if ((child.seen >> next.symmetry & 1) != 0) continue;
    child.seen |= 1 << next.symmetry;
    stack.push_back({next});
  }
  return {};
}

std::vector<Move> ProofGraph::LineToWorstMargin(Link link) const {
  std::vector<Move> line;
  while (nodes_[link.node].edges > 0) {
    const Node& node = nodes_[link.node];
    uint32_t e = node.first_edge;
    while (nodes_[edges_[e].node].summary.worst_margin != node.summary.worst_margin) ++e;
    line.push_back(Seen(link, edges_[e].move));
    link = Follow(link, edges_[e]);
  }
  return line;
}

std::vector<Move> ProofGraph::LineToNeed(Link link, uint32_t need) const {
  std::vector<Move> line;
  for (; need != kNoIndex; need = needs_[need].from) {
    line.push_back(Seen(link, needs_[need].move));
    link.symmetry = symmetries_.Then(link.symmetry, needs_[need].symmetry);
  }
  return line;
}

Link ProofGraph::Follow(Link link, const Edge& edge) const {
  return {edge.node, symmetries_.Then(link.symmetry, edge.symmetry)};
}

Move ProofGraph::Seen(Link link, Move move) const {
  return symmetries_.Carry(symmetries_.Inverse(link.symmetry), move);
}

}  // namespace microgo::verifier
