// Why a move is worse than the position allowed: what was better, and how it is punished.
#pragma once

#include <optional>
#include <vector>

#include "app/play/score.h"

namespace microgo::play {

// What is proved of one position.
struct Standing {
  explicit Standing(const Game& game) : winner(game.Result()), bounds(game) {}

  std::optional<Winner> winner;
  ScoreBounds bounds;  // under the area goal
};

struct Explanation {
  // Moves that are proved to keep the result, if that was thrown away, and otherwise the score.
  // Those that keep the score come first.
  std::vector<Move> better;
  // The opponent's reply, and best play from there. Empty if the move ended the game.
  std::vector<Move> refutation;
  bool hurried = false;  // more time might give more
};

// Of `move` in `game`, which must make the result or the score worse. It gives what the budget
// allows.
Explanation Explain(Analyst& analyst, const Game& game, Move move, const Standing& before,
                    const Standing& after, const Budget& budget);

// A line that shows a position's proved result.
std::vector<Move> SampleLine(Analyst& analyst, const Game& game, const Standing& standing,
                             const Budget& budget);

}  // namespace microgo::play
