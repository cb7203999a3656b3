// What can be proved of the positions of a two-player game, within a budget. One analyst serves a
// whole game, so that each answer builds on the ones before.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/play/book.h"
#include "app/play/outcome.h"
#include "solver/session.h"

namespace microgo::play {

struct RatedMove {
  Move move;
  Outcome outcome = Outcome::kUnknown;  // for the player who makes it
};

std::vector<Move> MovesWith(Outcome outcome, const std::vector<RatedMove>& rated);

// Every answer is empty, or kUnknown, if the budget ran out first.
class Analyst {
 public:
  // It looks in the book, if there is one, before it searches.
  explicit Analyst(const Options& options, const Book* book = nullptr)
      : session_(options), book_(book) {}

  solver::Session& session() { return session_; }

  std::optional<Winner> FindWinner(const Game& game, const Budget& budget);
  Outcome Rate(const Game& game, Move move, const Budget& budget);
  // Every legal move, in the board's order.
  std::vector<RatedMove> RateMoves(const Game& game, const Budget& budget);
  // `colour` must be the one who would make the last move. Not for the area goal.
  std::optional<bool> WinsWithin(const Game& game, Colour colour, int plies, const Budget& budget);
  // The mover's first move in such a win.
  std::optional<Move> QuickWin(const Game& game, int plies, const Budget& budget);

  struct Attempt {
    bool succeeds = false;
    int bound = 0;             // under the area goal: the least that he gets, or else the most
    std::optional<Move> move;  // if it succeeds, and he is to move
  };
  // Whether `colour` can force an end that he wins or, under the area goal, one with `lead`.
  std::optional<Attempt> Force(const Game& game, Colour colour, int lead, const Budget& budget);

  // Also empty if the player to move does not win, or not with `lead` if that is given. Playing
  // these moves does end the game.
  std::optional<Move> WinningMove(const Game& game, const Budget& budget,
                                  std::optional<int> lead = std::nullopt);

  // The best of the book's promises to `colour` that are sure to have been kept.
  std::optional<Promise> LookUp(const Game& game, Colour colour) const;

 private:
  // The rest of the proof from which the last winning move came.
  struct Plan {
    Position<WideBoard> after;
    std::weak_ptr<const Strategy> proof;
    StrategyNode node;
    int lead;
  };

  std::optional<Decision> Decide(const Game& game, Colour colour, int lead, const Budget& budget);
  std::optional<Move> FollowPlan(const Game& game, int lead);
  std::optional<Move> AdoptPlan(const Game& game, const std::shared_ptr<const Strategy>& proof,
                                StrategyNode node, int lead);

  solver::Session session_;
  const Book* book_;
  Colour favourite_ = kBlack;
  std::optional<Plan> plan_;
};

}  // namespace microgo::play
