// Answers aims about one position after another, and keeps its records for as long as the board and
// the rules stay the same. Every answer is looked up afresh, so it holds under the history at hand.
#pragma once

#include <memory>
#include <optional>

#include "solver/budget.h"
#include "solver/decider.h"

namespace microgo {

struct Decision {
  Finding finding;
  std::weak_ptr<const Strategy> proof;  // lasts until the records have to be dropped

  StrategyNode root() const { return {finding.id, finding.symmetry}; }
};

class LastingDecider {
 public:
  // Each budget takes the place of the time limit in `options`.
  explicit LastingDecider(const Options& options);

  // Empty if the budget or the memory ran out. Even a spent budget allows a look-up.
  std::optional<Decision> Decide(const Game& game, const Aim& aim, const Budget& budget);
  // Writing a proof takes nearly as much memory as finding it. If less is free, the records will
  // serve that proof and no further search.
  void MakeRoomForProof(uint64_t free_bytes);
  // Whether the records that it has now are about this game.
  bool Covers(const Game& game) const;
  // Searched so far, in all.
  uint64_t nodes() const { return nodes_; }

 private:
  bool TableIsAffordable(const Game& game, const Budget& budget) const;
  std::optional<Decision> Search(const Game& game, const Aim& aim, const Budget& budget);
  std::optional<Decision> Tabulate(const Game& game, const Aim& aim, const Budget& budget);
  std::optional<Decision> Consult(const Game& game, const Aim& aim, const Budget& budget);

  Options options_;
  std::shared_ptr<Decider> decider_;
  std::optional<Game> made_for_;
  bool is_table_ = false;
  uint64_t nodes_ = 0;
  uint64_t bytes_ = 0;  // of the tables, after the last decision
};

}  // namespace microgo
