// The guide: a proof-cost network, which guesses how large the proof of a win or of a loss would
// be. It only orders work: no answer depends on it. Outside this folder it is known by this header,
// by Evaluator in the search's inner loop, and by Train().
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "core/game.h"
#include "solver/guide/guess.h"
#include "solver/query/options.h"

namespace microgo {

inline constexpr int kGuideFormatVersion = 2;

// The proofs after a loser's moves overlap, so a guide counts their sum only in part, measured in
// logarithms from the largest of them.
inline constexpr float kSharing = 0.65F;

struct PatternWeights;
struct PointWeights;

// Copies share their weights.
class Guide {
 public:
  // Without a board it is for every board.
  Guide(std::optional<Geometry> board, const Rules& rules,
        std::shared_ptr<const PatternWeights> weights);
  Guide(const Geometry& board, const Rules& rules, std::shared_ptr<const PointWeights> weights);

  static absl::StatusOr<Guide> Parse(std::string_view bytes);
  std::string Serialize() const;

  // Whether it was trained for this board, perhaps lying on its side, and these rules. Komi and the
  // repetition rule do not count: the guide is told the one, and sees only ko of the other. A guide
  // for every board is told the suicide rule too.
  bool Suits(const Geometry& geometry, const Rules& rules) const;
  // The guide, ready for use on a board that it suits.
  Guide TurnedTo(const Geometry& geometry) const;

  // These are for a board that it has been turned to. Under the area goal, Black needs a score of
  // `black_target`.
  Guess Sizes(const Game& game, int black_target) const;
  // Above 0 if the player to move seems to be winning.
  float Advantage(const Game& game, int black_target) const;
  // That a search would take.
  double Nodes(const Game& game, int black_target) const;
  static double SizeForNodes(double nodes);

  const std::optional<Geometry>& board() const { return board_; }
  const Rules& rules() const { return rules_; }
  // Whether it was trained on other rules than those that it has been chosen for.
  bool borrowed() const { return borrowed_; }
  // One of these is null. Guides in the first format have weights for the points of their board.
  const PatternWeights* patterns() const { return patterns_.get(); }
  const PointWeights* points() const { return points_.get(); }

 private:
  friend std::shared_ptr<const Guide> GeneralGuide(const Rules& rules);

  std::optional<Geometry> board_;
  Rules rules_;
  bool borrowed_ = false;
  std::shared_ptr<const PatternWeights> patterns_;
  std::shared_ptr<const PointWeights> points_;
};

// The one place where a game gets its guide, turned to its board: that of `options`, or else a
// built-in one. Null for more than two players, or if `options` want none.
std::shared_ptr<const Guide> ChooseGuide(const Game& game, const Options& options = {});
// The built-in guide whose rules are nearest.
std::shared_ptr<const Guide> GeneralGuide(const Rules& rules);

}  // namespace microgo
