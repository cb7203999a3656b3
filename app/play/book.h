// What is proved already, from outside the session: the strategies of a proof file.
#pragma once

#include <optional>
#include <vector>

#include "core/game.h"

namespace microgo::play {

// A theorem of the book, as it stands after a line on which its owner has kept to it.
struct Promise {
  Colour colour = kBlack;
  int lead = 0;        // he can force an end with so much; 0, a win, if there is no score
  bool holds = false;  // or else play goes on for ever
  // His move or, on the other turn, the reply that the proof takes longest to beat. Empty at the
  // end of the game, and where the proof rests on a rule.
  std::optional<Move> move;
  // False once he has moved where the proof lists no move. Only a search can then tell whether he
  // has kept to it.
  bool kept = true;

  bool Wins(const Rules& rules) const { return !holds && lead >= rules.WinningLead(colour); }
  // Whether it keeps the other side from winning.
  bool Saves(const Rules& rules) const {
    return !rules.scored() || -lead < rules.WinningLead(Opponent(colour));
  }
};

class Book {
 public:
  virtual ~Book() = default;

  // Empty for a game that does not pass through the book's start.
  virtual std::vector<Promise> Follow(const Game& game) const = 0;
};

}  // namespace microgo::play
