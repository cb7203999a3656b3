// Three passes. Expand() pairs the nodes with every state in which play may meet them, knowing of
// repetition only what holds on all lines. Components() finds which boards may come back. Walk()
// follows the real lines, and only it finds fault: the expansion has lines that superko forbids.
// As it leaves a vertex it gives the kernel a node, with the moves that were legal on that line.
#include "verifier/io/plain_walk.h"

#include <algorithm>
#include <deque>
#include <memory_resource>
#include <numeric>
#include <unordered_map>

#include "verifier/io/components.h"
#include "verifier/io/notation.h"
#include "verifier/io/reasons.h"
#include "verifier/kernel/graph.h"

namespace microgo::verifier {
namespace {

constexpr uint32_t kNone = UINT32_MAX;

// A node of the proof as play meets it.
struct Place {
  State state;
  Points ko = 0;  // the placements that would restore the board of one move earlier
  uint32_t node = 0;

  bool operator==(const Place&) const = default;
};

struct Hasher {
  size_t operator()(const State& state) const { return Hash(state.board, state.to_move); }
  size_t operator()(const Place& place) const {
    const State& state = place.state;
    return Hash({place.ko, (*this)(state)}, uint64_t{place.node} << 2 | state.passes);
  }
};

// A move that is legal unless superko forbids it.
struct Arc {
  Move move;
  uint32_t board;   // the board that it makes
  uint32_t target;  // the vertex that answers it, or kNone
};

struct Vertex {
  const Place* place;
  uint32_t board;
  std::vector<Arc> arcs = {};
  bool on_line = false;
  NodeId on_entry = kNone;  // its node on every line that enters its board's component here
  NodeId newest = kNone;    // of all its nodes
};

class PlainWalk {
 public:
  PlainWalk(const Start& start, Player winner, const std::vector<PlainNode>& nodes, Budget& budget)
      : start_(start),
        game_(start.game()),
        winner_(winner),
        bound_{{winner}, game_.WinningMargin(winner)},
        nodes_(nodes),
        budget_(budget) {}

  Theorem Run(Onlooker* onlooker) {
    const History history = start_.history();
    // Numbered first, so that a number below `banned_boards_` is a board of the history.
    for (const State& state : history) BoardNumber(state);
    if (game_.rules.superko()) banned_boards_ = boards_.size();
    VertexNumber(history.size() >= 2 ? &history[history.size() - 2] : nullptr, history.back(), 0);
    for (size_t next = 0; next < vertices_.size();) Expand(vertices_[next++]);
    if (game_.rules.superko()) component_ = Components(successors_);
    times_on_line_.resize(boards_.size());
    successors_ = {};
    std::vector<Move> identity(game_.geometry.size());
    std::iota(identity.begin(), identity.end(), 0);
    Graph graph(game_, {identity}, vertices_.size(), budget_);
    Walk(graph);
    const Link root = {vertices_[0].on_entry};
    const RootedTheorem proved = {graph.Prove(start_, bound_, root), root};
    if (onlooker != nullptr) onlooker->See(graph, {&proved, 1});
    return proved.theorem;
  }

 private:
  struct Frame {
    Vertex* vertex;
    bool entered;  // its board's component, from outside
    size_t first_edge;
    size_t next_arc = 0;
  };

  // Two states get one number when superko counts them as one.
  uint32_t BoardNumber(const State& state) {
    const bool situational = game_.rules.repetition == Repetition::kSituational;
    const State key{.board = state.board, .to_move = situational ? state.to_move : kBlack};
    const auto [found, added] = boards_.try_emplace(key, boards_.size());
    if (added) {
      budget_.Allocate(224);  // its share of every table indexed by board
      successors_.emplace_back();
    }
    return found->second;
  }

  std::optional<State> Play(const State& state, Move move) {
    budget_.Step(8);  // it takes as long as that many steps of the walk
    return game_.Play(state, move);
  }

  uint32_t VertexNumber(const State* before, const State& state, uint32_t node) {
    Place place{.state = state, .node = node};
    // Without the ko in the place, every ko would join two boards in one component.
    budget_.Step(32);  // it plays a few moves
    if (before != nullptr) place.ko = game_.Ko(*before, state);
    const auto [found, added] = numbers_.try_emplace(place, vertices_.size());
    if (added) {
      budget_.Allocate(320);  // the place, the vertex and a frame of the walk
      vertices_.push_back({.place = &found->first, .board = BoardNumber(state)});
    }
    return found->second;
  }

  void Expand(Vertex& vertex) {
    const auto& [state, ko, node] = *vertex.place;
    const PlainNode& entries = nodes_[node];
    const bool winners_turn = state.to_move == winner_;
    if (winners_turn && entries.size() != 1) return;
    for (const Move move : game_.Candidates(state)) {
      budget_.Step(entries.size());
      const auto entry = std::find_if(entries.begin(), entries.end(),
                                      [move](const PlainEntry& e) { return e.move == move; });
      if (winners_turn && entry == entries.end()) continue;
      const std::optional<State> next = Play(state, move);
      if (!next || (move != kPass && (ko & Only(move)) != 0)) continue;
      const uint32_t board = BoardNumber(*next);
      if (move != kPass && board < banned_boards_) continue;
      const bool answered = entry != entries.end() && entry->node < nodes_.size();
      budget_.Allocate(2 * (sizeof(Arc) + sizeof(board)));
      vertex.arcs.push_back(
          {move, board, answered ? VertexNumber(&state, *next, entry->node) : kNone});
      // Unanswered moves count too: whether they repeat is what the walk must find out.
      successors_[vertex.board].push_back(board);
    }
  }

  void Walk(Graph& graph) {
    Enter(vertices_[0], /*entered=*/true);
    while (!stack_.empty()) {
      budget_.Step();
      Frame& frame = stack_.back();
      Vertex& vertex = *frame.vertex;
      if (frame.next_arc == vertex.arcs.size()) {
        Leave(graph);
        continue;
      }
      const Arc& arc = vertex.arcs[frame.next_arc++];
      const bool winners_turn = vertex.place->state.to_move == winner_;
      if (game_.rules.superko() && arc.move != kPass && times_on_line_[arc.board] > 0) {
        if (winners_turn) Explain(start_, bound_, {Flaw::kRepeats, Line()});
        continue;
      }
      if (arc.target == kNone) {
        if (!winners_turn) Explain(start_, bound_, {Flaw::kUnanswered, Line()});
        Broken(game_, Line(), "the last move of the line leads to a node that does not exist");
      }
      Vertex& target = vertices_[arc.target];
      if (!game_.rules.superko() && target.on_line) {
        Broken(game_, Line(), "the line has come round in a circle, so play need never end");
      }
      // Once play leaves a component none of the boards so far can come back, so what follows is
      // the same on every line. Without superko the place alone decides what follows.
      const bool entered =
          !game_.rules.superko() || component_[arc.board] != component_[vertex.board];
      if (entered && target.on_entry != kNone) {
        edges_.push_back({{target.on_entry}, arc.move});
      } else {
        Enter(target, entered);
      }
    }
  }

  // Checks what does not depend on the line, and adds the vertex to the line.
  void Enter(Vertex& vertex, bool entered) {
    const State& state = vertex.place->state;
    if (state.over) {
      const int margin = game_.Margin(state, {winner_});
      if (margin < bound_.margin) Explain(start_, bound_, {Flaw::kFallsShort, Line(), margin});
    } else if (state.to_move == winner_ && vertex.arcs.empty()) {
      RefuseWinnersMove(*vertex.place);
    }
    vertex.on_line = true;
    ++times_on_line_[vertex.board];
    stack_.push_back({&vertex, entered, edges_.size()});
  }

  void Leave(Graph& graph) {
    const Frame frame = stack_.back();
    stack_.pop_back();
    Vertex& vertex = *frame.vertex;
    const NodeId node = NodeFor(graph, vertex, std::span(edges_).subspan(frame.first_edge));
    edges_.resize(frame.first_edge);
    if (frame.entered) vertex.on_entry = node;
    vertex.on_line = false;
    --times_on_line_[vertex.board];
    if (!stack_.empty()) edges_.push_back({{node}, LastMove(stack_.back())});
  }

  // Many lines give a vertex the same edges, and then one node serves them all.
  NodeId NodeFor(Graph& graph, Vertex& vertex, std::span<const Edge> edges) {
    for (NodeId id = vertex.newest; id != kNone; id = older_[id]) {
      budget_.Step();
      bool same = graph[id].edges == edges.size();
      for (size_t i = 0; same && i < edges.size(); ++i) {
        const Edge& edge = graph.edge(graph[id], static_cast<int>(i));
        same = edge.move == edges[i].move && edge.link.node == edges[i].link.node;
      }
      if (same) return id;
    }
    const State& state = vertex.place->state;
    budget_.Allocate(3 * sizeof(NodeId));
    older_.push_back(vertex.newest);
    vertex.newest = state.over ? graph.AddEnding(state, bound_.party)
                    : state.to_move == winner_
                        ? graph.AddOneMove(state, bound_.party, edges[0])
                        : graph.AddAllReplies({graph.game(), state}, bound_.party, edges);
    return vertex.newest;
  }

  [[noreturn]] void RefuseWinnersMove(const Place& place) const {
    const PlainNode& entries = nodes_[place.node];
    const std::string node = "node " + std::to_string(place.node);
    std::vector<Move> line = Line();
    if (entries.size() != 1) {
      Broken(game_, line,
             node + " must have one move for " + PlayerName(winner_) + ", and has " +
                 std::to_string(entries.size()));
    }
    const Move move = entries[0].move;
    if (move == PlainEntry::kOffBoard) Broken(game_, line, node + " has no move on this board");
    line.push_back(move);
    Explain(start_, bound_,
            {game_.Play(place.state, move) ? Flaw::kRepeats : Flaw::kIllegal, line});
  }

  static Move LastMove(const Frame& frame) { return frame.vertex->arcs[frame.next_arc - 1].move; }

  std::vector<Move> Line() const {
    std::vector<Move> line;
    line.reserve(stack_.size());
    for (const Frame& frame : stack_) line.push_back(LastMove(frame));
    return line;
  }

  const Start& start_;
  const Game& game_;
  const Player winner_;
  const Bound bound_;
  const std::vector<PlainNode>& nodes_;
  Budget& budget_;

  std::pmr::monotonic_buffer_resource arena_;  // nothing is erased from the maps
  std::pmr::unordered_map<Place, uint32_t, Hasher> numbers_{nodes_.size(), &arena_};
  std::deque<Vertex> vertices_;  // a deque, because Expand() adds to it while holding one
  std::vector<Frame> stack_;
  std::vector<Edge> edges_;    // of the vertices on the stack, so far
  std::vector<NodeId> older_;  // by node: the one before it for the same vertex

  std::pmr::unordered_map<State, uint32_t, Hasher> boards_{nodes_.size(), &arena_};
  size_t banned_boards_ = 0;
  std::vector<std::vector<uint32_t>> successors_;
  std::vector<uint32_t> component_;
  std::vector<uint8_t> times_on_line_;  // passes leave a board there up to three times
};

}  // namespace

Theorem WalkPlainProof(const Start& start, Player winner, const std::vector<PlainNode>& nodes,
                       Budget& budget, Onlooker* onlooker) {
  return PlainWalk(start, winner, nodes, budget).Run(onlooker);
}

}  // namespace microgo::verifier
