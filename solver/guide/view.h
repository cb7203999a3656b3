// A position as a guide is shown it: from the mover's side, with chains that may be one move old.
#pragma once

#include "core/move_generator.h"

namespace microgo {

// Index 0 is the mover, and 1 his opponent.
template <class Word>
struct View {
  std::array<Word, 2> stones;
  std::array<const ChainList<Word>*, 2> chains;  // before the last stone, if there is `joined`
  Chain<Word> joined;                            // that stone's chain, even if it was removed
  Word ko;
  int needed;  // the lead that the mover needs, under the area goal
  bool passed;
};

template <class B, class Word = typename B::Word>
View<Word> ViewOf(const Position<B>& position, const Chains<B>& chains, int black_target,
                  const Chain<Word>& joined = {}) {
  const Colour mover = position.mover;
  const Colour other = Opponent(mover);
  return {{position.board.stones[mover], position.board.stones[other]},
          {&chains[mover], &chains[other]},
          joined,
          position.ko,
          mover == kBlack ? black_target : 1 - black_target,
          position.passes > 0};
}

}  // namespace microgo
