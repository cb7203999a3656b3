// Going over a game: who was winning after each move, which moves changed that, and why.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "app/play/explanation.h"
#include "app/play/final_count.h"

namespace microgo::play {

struct ReviewedMove {
  int number = 0;  // as the user knows it
  Colour colour = kBlack;
  Move move;
  std::optional<Winner> before;
  std::optional<Winner> after;
  // Under the area goal: Black's lead with best play, before komi.
  std::optional<int> score_before;
  std::optional<int> score;
  // For a mistake or a loss of points: see Explanation.
  std::vector<Move> better;
  std::vector<Move> refutation;

  // Both results are proved, and the second is worse.
  bool mistake() const {
    return before && after && OutcomeFor(colour, after) < OutcomeFor(colour, before);
  }
  std::optional<int> points_lost() const {
    return score_before && score ? std::optional(LeadOf(colour, *score_before - *score))
                                 : std::nullopt;
  }
  bool faulty() const { return mistake() || points_lost() > 0; }
};

// By colour: the stones that were taken before the game's set-up.
using Prisoners = std::array<int, 2>;

struct Review {
  Game game;
  std::optional<Winner> start;      // before the first of `moves`
  std::vector<ReviewedMove> moves;  // the last of the game's
  std::optional<int> start_score;
  std::optional<FinalCount> count;    // if the game ended by passes
  std::optional<Prisoners> japanese;  // if that count is wanted too
  bool complete = false;              // every result, every score and the dead stones are proved

  // The last mistake, or null.
  const ReviewedMove* Decisive() const;
  // The game as it stood before one of `moves`.
  Game Before(const ReviewedMove& each) const;
  // With best play from the last position.
  std::optional<Winner> End() const { return moves.empty() ? start : moves.back().after; }
};

// Leaves out the first `skipped` moves. `numbering` is added to the number of each.
Review ReviewGame(Analyst& analyst, const Game& game, int skipped, int numbering,
                  const Budget& budget, std::optional<Prisoners> japanese = std::nullopt);

}  // namespace microgo::play
