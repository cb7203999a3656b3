// Counting a game that ended by passes. People stop with dead stones on the board, so it is played
// on, with best play, as if the closing passes had not been made.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "app/play/score.h"

namespace microgo::play {

class FinalCount {
 public:
  explicit FinalCount(const Game& game)
      : game_(game), played_on_(game.PlayedOn()), bounds_(played_on_) {}

  // Finds the score, and then the line. Another call goes on from what this one has proved.
  void Settle(Analyst& analyst, const Budget& budget);
  // After that, finds the chains that live in seki.
  void FindSeki(Analyst& analyst, const Budget& budget);
  // The dead stones are known, or endless play leaves no score.
  bool Settled() const { return line_ || (bounds_.Settled() && !played_out()); }

  const Game& game() const { return game_; }
  // These two are Black's lead, before komi. Whatever is not proved is empty.
  int as_it_stands() const { return game_.Score(); }
  std::optional<int> played_out() const { return bounds_.score(); }
  // It ends with that score.
  const std::optional<std::vector<Move>>& line() const { return line_; }
  std::optional<Game> End() const;
  // The stones that the line takes off.
  std::optional<Word128> Dead() const;
  // The stones in seki, and their eyes.
  std::optional<Word128> seki() const { return seki_; }

  // Black's lead in territory and prisoners, before komi, with the dead stones off and no territory
  // in a seki. `lost_before` are each colour's stones that were taken before the game's set-up.
  std::optional<int> JapaneseLead(std::array<int, 2> lost_before) const;

 private:
  Game game_;
  Game played_on_;
  ScoreBounds bounds_;
  std::optional<std::vector<Move>> line_;
  std::optional<Word128> seki_;
};

// "B+2.5" with the game's komi, or "unknown".
std::string DescribeLead(const Rules& rules, std::optional<int> lead);
// The counts and the dead stones, a line each.
std::string FinalCountToText(const FinalCount& count);

}  // namespace microgo::play
