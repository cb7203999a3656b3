// Choosing a move: a proved win by the best margin, then a draw, and otherwise the longest
// resistance.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "app/play/analyst.h"

namespace microgo::play {

// How long the solver may think.
struct Pace {
  std::optional<double> first;  // seconds, at the start of a game
  double reply = 1;             // once play is under way

  // Unless `first` says so, nobody is kept waiting on a board that is far too open to solve.
  double FirstFor(const Game& game) const {
    const bool within_reach = Count(game.generator().Empty(game.board())) <= 30;
    return within_reach ? Longest() : first.value_or(reply);
  }
  double Longest() const { return first.value_or(std::max(reply, 30.0)); }
};

struct Choice {
  Move move;
  Outcome outcome = Outcome::kUnknown;  // then the move is only a guess
  bool by_guide = false;
};

// The game must not be finished. Once the winner is known, at most `polishing` seconds of the
// budget go on resisting, or on winning by more.
Choice ChooseMove(Analyst& analyst, const Game& game, const Budget& budget, double polishing);

// A move that is proved to lose, but not at once, and as slowly as can be found.
std::optional<Move> ChooseGift(Analyst& analyst, const Game& game, const Budget& budget);

// "a proved win", or "only the guide's guess".
std::string Describe(const Choice& choice);

}  // namespace microgo::play
