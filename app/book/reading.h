// What a proof says of one position.
#pragma once

#include <optional>
#include <vector>

#include "app/play/analyst.h"

namespace microgo::book {

struct Reading {
  // Empty where the winner has left the proof, or if the budget ran out.
  std::optional<Winner> winner;
  std::optional<int> score;  // if both sides have kept to their proofs of it
  bool no_score = false;
  // The winner's moves against the replies that the proof takes longest to beat, up to a leaf. On
  // his turn it has at least his move.
  std::vector<Move> line;
  bool searched = false;  // a leaf names no moves, so its claim was proved again from here
};

// The analyst must have the same book.
Reading ReadFrom(const play::Book& book, play::Analyst& analyst, const Game& game, bool wants_score,
                 const Budget& budget);

}  // namespace microgo::book
