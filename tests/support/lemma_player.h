// Plays the strategy that a leaf of lemmas stands for, from its tokens alone, as docs/lemmas.md
// says: no search is asked again.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "solver/lemma/zone.h"
#include "solver/proof/lemma_list.h"
#include "tests/support/leaves.h"

namespace microgo::testing {

// Copies go on from the same point.
class LemmaPlayer {
 public:
  explicit LemmaPlayer(const PlacedLeaf& leaf);

  Move first_move() const { return first_move_; }
  // The owner's answer. Empty if the lemmas have none.
  std::optional<Move> Answer(Move move);

 private:
  struct Book;
  // A lemma in play. `frame` carries the real board onto its zone.
  struct Live {
    size_t index;
    int frame;
  };

  std::vector<Live> ReadSum(const Zone<Word128>& zone, Live whole, std::string_view& tokens) const;
  bool WantsAPass(Live part, bool whole_moves) const;
  Move Advance(size_t part, Move move);

  std::shared_ptr<const Book> book_;
  Move first_move_;
  std::vector<Live> parts_;
};

}  // namespace microgo::testing
