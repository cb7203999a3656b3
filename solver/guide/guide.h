// A trained guide for one board and rule set, and its file. A guide only orders work: no answer
// depends on it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/geometry.h"
#include "core/rules.h"
#include "solver/guide/network.h"

namespace microgo {

inline constexpr int kGuideFormatVersion = 1;

// The proofs after a loser's moves overlap, so a guide counts their sum only in part, measured in
// logarithms from the largest of them.
inline constexpr float kSharing = 0.65F;

class Guide {
 public:
  // All weights zero.
  Guide(const Geometry& geometry, const Rules& rules);

  static absl::StatusOr<Guide> Parse(std::string_view bytes);
  std::string Serialize() const;

  // The guide built into the program for this game, if there is one. Rules with another removal or
  // suicide borrow that of the usual ones: most of their moves are the same.
  static std::shared_ptr<const Guide> Shipped(const Geometry& geometry, const Rules& rules);
  static std::string_view ShippedFile(const Geometry& geometry, const Rules& rules);  // or empty

  // Whether it was trained on this board, perhaps lying on its side, and these rules. Komi and the
  // repetition rule do not count: the guide is told the one, and sees only ko of the other.
  bool Suits(const Geometry& geometry, const Rules& rules) const;
  // The guide, ready for use on a board that it suits.
  Guide TurnedTo(const Geometry& geometry) const;

  const Geometry& geometry() const { return geometry_; }
  const Rules& rules() const { return rules_; }
  bool borrowed() const { return borrowed_; }
  FixedNetwork network() const { return {rows_.data(), &head_, geometry_.points(), hopeless_}; }

 private:
  friend class Learner;

  // Under the area goal it learns only the komis that it is trained on. This puts each of the
  // others between the nearest that it knows.
  void FillInKomis();

  Geometry geometry_;
  Rules rules_;
  bool borrowed_ = false;
  float hopeless_;
  std::vector<FixedRow> rows_;
  FixedHead head_{};
};

}  // namespace microgo
