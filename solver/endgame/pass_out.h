// Settles a position for a side that any count will satisfy, as when the komi is beyond the board.
// He only has to make the game end, and does so by passing at every turn.
#pragma once

#include "core/rules.h"
#include "solver/proof/strategy.h"

namespace microgo {

class PassOut final : public LeafKind {
 public:
  // His opponent must then run out of stones to play: under superko because no board comes twice,
  // and otherwise because nothing removes any of them.
  static bool AppliesTo(const Rules& rules) {
    return rules.scored() && rules.players == 2 && (rules.superko() || !rules.may_remove_own());
  }

  std::string_view name() const override { return "pass-out"; }
};

}  // namespace microgo
