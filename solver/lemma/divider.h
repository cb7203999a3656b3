// Plans the sum that follows a move of the owner's, under either goal. For one thread.
#pragma once

#include "solver/lemma/area_divider.h"
#include "solver/lemma/move_divider.h"

namespace microgo {

template <class Word>
class Divider {
 public:
  explicit Divider(const ZoneRules<Word>& rules)
      : scored_(rules.scored()), areas_(rules), moves_(rules) {}

  // `judge(zone, aim, owner_moves)` gives what is known or guessed.
  template <class Judge>
  void Plan(const Zone<Word>& zone, Aim aim, Judge judge, Division<Word>& division) {
    if (!scored_) return moves_.Plan(zone, aim, judge, division);
    areas_.Plan(
        zone, aim, [&](const Zone<Word>& part, Aim of_part) { return judge(part, of_part, false); },
        division);
  }

  // The part that the zone will be if it stays in one.
  Zone<Word> Whole(const Zone<Word>& zone) { return scored_ ? zone : moves_.Turned(zone); }

 private:
  bool scored_;
  AreaDivider<Word> areas_;
  MoveDivider<Word> moves_;
};

}  // namespace microgo
