#include "app/book/strategies.h"

#include <algorithm>
#include <numeric>

namespace microgo::book {

// Takes one theorem down a line of play. The kernel has shown that each node's condition on history
// is met on every path to it, so what a node states is true wherever this walk stands on it.
class Strategies::Walk {
 public:
  Walk(const std::vector<Part>& parts, const verifier::RootedTheorem& claim)
      : parts_(parts),
        game_(claim.theorem.start().game()),
        part_(parts.size() - 1),
        bound_(claim.theorem.bound()) {
    std::iota(to_node_.begin(), to_node_.end(), 0);
    Enter(claim.root);
  }

  // `history` is the game up to the move. False if the party has left the proof.
  bool Step(verifier::History history, verifier::Move move) {
    const bool own = bound_.party.Includes(history.back().to_move);
    Cross(history);
    if (!OnEdges()) {
      node_.reset();
      kept_ &= !own;
      return true;
    }
    // The party may play a mirror image of its move, if the whole game so far is its own image.
    for (const Turning& mirror : parts_[part_].symmetries) {
      const auto stays = [&](const verifier::State& state) {
        return Turned(mirror, state.board) == state.board;
      };
      if (!std::ranges::all_of(history, stays)) continue;
      for (const verifier::Edge& edge : Edges()) {
        if (edge.move != to_node_[mirror[move]]) continue;
        to_node_ = Then(mirror, to_node_);
        Enter(edge.link);
        return true;
      }
    }
    return false;
  }

  Lead Stop(verifier::History history) {
    Cross(history);
    Lead lead{.bound = bound_, .kept = kept_};
    if (!OnEdges()) return lead;
    int longest = -1;
    for (const verifier::Edge& edge : Edges()) {
      const auto move =
          static_cast<verifier::Move>(std::ranges::find(to_node_, edge.move) - to_node_.begin());
      const int length = parts_[part_].nodes[edge.link.node].length;
      // A node is shared between histories, so it may answer moves that this one bans.
      if (length <= longest || !game_.PlayAfter(history, move)) continue;
      longest = length;
      lead.move = move;
    }
    return lead;
  }

 private:
  static Turning Then(Turning first, const Turning& second) {
    for (verifier::Move& move : first) move = second[move];
    return first;
  }

  static verifier::Board Turned(const Turning& turning, const verifier::Board& board) {
    verifier::Board image = {};
    for (const int set : {0, 1}) {
      for (verifier::Points rest = board[set]; rest != 0; rest &= rest - 1)
        image[set] |= verifier::Only(turning[verifier::Lowest(rest)]);
    }
    return image;
  }

  bool OnEdges() const { return node_ && !node_->leaf; }
  std::span<const verifier::Edge> Edges() const {
    return std::span(parts_[part_].edges).subspan(node_->first_edge, node_->edges);
  }

  void Enter(std::optional<verifier::Link> link) {
    node_.reset();
    if (!link) return;
    const Part& part = parts_[part_];
    node_ = part.nodes[link->node];
    to_node_ = Then(to_node_, part.symmetries[link->symmetry]);
    bound_.margin = node_->margin;
    bound_.holds = node_->holds;
  }

  // At a leaf of any kind, goes on in an earlier part that proves as much of this very position.
  void Cross(verifier::History history) {
    while (node_ && node_->leaf && CrossOnce(history)) {
    }
  }

  bool CrossOnce(verifier::History history) {
    for (size_t part = 0; part < part_; ++part) {
      for (const auto& [theorem, root] : parts_[part].theorems) {
        if (!theorem.bound().Implies(bound_)) continue;
        for (const Turning& symmetry : parts_[part_].symmetries) {
          const Turning turning = Then(to_node_, symmetry);
          if (!IsImage(turning, history, theorem.start().history())) continue;
          part_ = part;
          to_node_ = turning;
          Enter(root);
          return true;
        }
      }
    }
    return false;
  }

  // The past bears on a game only through what it bans.
  bool IsImage(const Turning& turning, verifier::History history, verifier::History other) const {
    const auto turned = [&](verifier::State state) {
      state.board = Turned(turning, state.board);
      return state;
    };
    if (turned(history.back()) != other.back()) return false;
    std::vector<verifier::State> image;
    for (const verifier::State& state : history) image.push_back(turned(state));
    const auto bans_all = [&](verifier::History one, verifier::History of) {
      return std::ranges::all_of(game_.Banned(of), [&](const verifier::State& state) {
        return game_.Repeats(one, state);
      });
    };
    return bans_all(image, other) && bans_all(other, image);
  }

  const std::vector<Part>& parts_;
  const verifier::Game& game_;
  size_t part_;
  verifier::Bound bound_;
  std::optional<Node> node_;  // empty beyond a leaf, and in a set
  Turning to_node_;           // from the board in play
  bool kept_ = true;
};

void Strategies::See(const verifier::Graph& graph,
                     std::span<const verifier::RootedTheorem> theorems) {
  Part& part = parts_.emplace_back();
  part.theorems.assign(theorems.begin(), theorems.end());
  for (int s = 0; s < graph.symmetries().size(); ++s) {
    Turning& turning = part.symmetries.emplace_back();
    std::iota(turning.begin(), turning.end(), 0);
    for (int point = 0; point < graph.game().geometry.size(); ++point)
      turning[point] = graph.symmetries().Carry(s, point);
  }
  size_t edges = 0;
  for (verifier::NodeId id = 0; id < graph.size(); ++id) edges += graph[id].edges;
  budget_.Allocate(graph.size() * sizeof(Node) + edges * sizeof(verifier::Edge));
  part.nodes.reserve(graph.size());
  part.edges.reserve(edges);
  for (verifier::NodeId id = 0; id < graph.size(); ++id) {
    const verifier::Node& from = graph[id];
    const bool leaf = from.kind >= verifier::kFirstLeafKind;
    // Play goes on beyond a leaf, for a move at least.
    Node node{
        static_cast<uint32_t>(part.edges.size()), from.margin, leaf, from.edges, from.holds, leaf};
    for (int i = 0; i < from.edges; ++i) {
      const verifier::Edge& edge = part.edges.emplace_back(graph.edge(from, i));
      node.length = std::clamp<int>(part.nodes[edge.link.node].length + 1, node.length, UINT16_MAX);
    }
    part.nodes.push_back(node);
  }
}

std::vector<Lead> Strategies::Follow(const verifier::Board& set_up, verifier::Player to_move,
                                     std::span<const verifier::Move> moves) const {
  const std::vector<verifier::RootedTheorem>& claims = parts_.back().theorems;
  std::vector<Lead> leads;
  if (claims.empty()) return leads;
  verifier::Start line(claims.front().theorem.start().game(), set_up, to_move);
  for (const verifier::Move move : moves) line.Play(move);
  const verifier::History history = line.history();
  for (const verifier::RootedTheorem& claim : claims) {
    const verifier::History start = claim.theorem.start().history();
    if (start.size() > history.size() || !std::ranges::equal(start, history.first(start.size())))
      continue;
    Walk walk(parts_, claim);
    size_t next = start.size() - 1;
    while (next < moves.size() && walk.Step(history.first(next + 1), moves[next])) ++next;
    if (next == moves.size()) leads.push_back(walk.Stop(history));
  }
  return leads;
}

}  // namespace microgo::book
