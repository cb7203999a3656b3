// The static rule for a wall of chains that cannot be taken. docs/endgames.md has the argument.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "container.h"
#include "refusal.h"
#include "rules.h"

namespace microgo::verifier {

class Walls {
 public:
  struct Proved {
    int margin;
    int shortest_chain;
  };

  static bool ApplyTo(const Rules& rules);

  // A region with more than `most_empty` empty points is not played out.
  Walls(const Game& game, int most_empty, Budget& budget)
      : game_(game), most_empty_(most_empty), budget_(budget) {}

  // Reads which of the owner's chains are the wall, and which regions are kept. Returns what he
  // can force with them, or nothing if they are no wall.
  std::optional<Proved> Check(const State& state, Player owner, Payload& tokens);

 private:
  // A connected set of points that only the wall borders, with the stones on it.
  struct Region {
    Points points;
    Points own;
    Points other;

    Points Empty() const { return points & ~own & ~other; }
    bool operator==(const Region&) const = default;
  };

  // What the owner is sure of, in points or in sixteenths of a spare move, when he moves second and
  // when he moves first.
  struct Value {
    int second;
    int first;
  };
  // By whether the region is kept.
  template <class T>
  using ByKept = std::array<T, 2>;
  // One cache line. The values depend on nothing but the region, which is compared whole.
  struct alignas(64) Known {
    Region region = {};  // without points while the place is free
    ByKept<Value> values = {};
  };

  bool Scored() const { return game_.rules.goal == Goal::kArea; }
  Points Component(Points set) const;
  Points Frontier(Points points) const;
  Known& PlaceOf(const Region& region);
  void Remember(const Known& known);
  ByKept<Value> ValueOf(const Region& region);
  ByKept<int> BestMove(const Region& region);
  ByKept<int> WorstReply(const Region& region);
  int Lead(const Region& region) const;

  const Game& game_;
  const int most_empty_;
  Budget& budget_;
  std::vector<Known> known_ = std::vector<Known>(64);
  size_t remembered_ = 0;
};

}  // namespace microgo::verifier
