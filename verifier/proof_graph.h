// The finished nodes of a compact proof, and the questions asked of all the paths below one.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "board_list.h"
#include "refusal.h"
#include "rules.h"
#include "symmetries.h"

namespace microgo::verifier {

inline constexpr uint32_t kNoIndex = UINT32_MAX;

// A node as seen from a board in play: `symmetry` carries that board onto the node's own.
struct Link {
  uint32_t node = kNoIndex;
  Symmetry symmetry = 0;
};

struct [[gnu::packed]] Edge {
  uint32_t node;
  Symmetry symmetry;
  Move move;
};

// A state that must have stood before a node, because a move left out at or below it makes it.
struct Need {
  Board board;
  Player to_move;
  Move move;                 // the move left out, or the edge towards it
  Symmetry symmetry = 0;     // of that edge
  uint32_t from = kNoIndex;  // the same need at the end of that edge

  State state() const { return {.board = board, .to_move = to_move}; }
};

// What is true of every path from a node.
struct Summary {
  int16_t worst_margin = INT16_MAX;   // for the party, at the ends of the games
  uint8_t fewest_stones = UINT8_MAX;  // of the party, on any board that its placements make
  uint8_t shortest_wall = UINT8_MAX;  // the fewest stones in any chain of a wall
};

class ProofGraph {
 public:
  // Half a cache line. Its board, moves and needs are in the orientation in which it was read.
  struct alignas(32) Node {
    uint32_t next_in_bucket;
    uint32_t first_edge;
    uint32_t first_need;
    uint32_t needs;
    Summary summary;
    uint8_t edges;
    uint8_t turn;       // see Turn()
    bool made = false;  // some placement of the party leads here
    uint16_t seen = 0;  // a bit for each symmetry under which walk number `walk` has met it
    uint32_t walk = 0;
  };

  // Has room for `capacity` nodes, and refuses one more.
  ProofGraph(const Game& game, const Symmetries& symmetries, uint32_t capacity, Budget& budget);

  uint32_t size() const { return nodes_.size(); }
  const Node& operator[](uint32_t node) const { return nodes_[node]; }
  const Need& need(uint32_t index) const { return needs_[index]; }
  const Edge& edge(uint32_t index) const { return edges_[index]; }

  // Where Find() and Add() look for a board, given its images.
  uint32_t Bucket(const Symmetries::Images& images) const;

  // The node with this state up to symmetry that has `newer` such nodes after it, under the
  // symmetry that has `skipped` fitting ones before it.
  std::optional<Link> Find(const State& state, Party party, const Symmetries::Images& images,
                           uint32_t bucket, uint64_t newer, int skipped) const;

  uint32_t Add(const State& state, Party party, uint32_t bucket, const Summary& summary,
               std::span<const Edge> edges, std::span<const Need> needs);

  void MarkMade(uint32_t node) { nodes_[node].made = true; }

  // The lines below are in the orientation of the board from which `link` is seen.

  // A path whose last move is a placement of the party that makes a twin of `state`, or none.
  std::optional<std::vector<Move>> LineThatRemakes(Link link, Party party, const State& state);

  // A path to the end of a game with the worst margin.
  std::vector<Move> LineToWorstMargin(Link link) const;

  // A path whose last move is left out because of need number `need`.
  std::vector<Move> LineToNeed(Link link, uint32_t need) const;

 private:
  bool IsMadeSomewhere(const Symmetries::Images& images) const;
  Link Follow(Link link, const Edge& edge) const;
  Move Seen(Link link, Move move) const;

  const Game& game_;
  const Symmetries& symmetries_;
  const uint32_t capacity_;
  Budget& budget_;
  std::vector<Node> nodes_;
  BoardList boards_;
  std::vector<uint32_t> buckets_;  // the newest node of each
  std::deque<Edge> edges_;
  std::deque<Need> needs_;
  uint32_t walks_ = 0;
};

}  // namespace microgo::verifier
