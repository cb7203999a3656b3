// The game in an SGF file, FF[1] to FF[4]: its set-up and main line, played under the caller's
// rules.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/game.h"
#include "formats/sgf/record.h"

namespace microgo::sgf {

inline constexpr size_t kMostBytes = 32 << 20;
inline constexpr int kMostMoves = 10'000;

struct Request {
  Rules rules;
  bool use_komi = true;           // of the file, where the rules have a score
  std::optional<Geometry> board;  // must fit the file's size, and stands in for a missing one
  int game = 1;                   // of a collection
  int until = kMostMoves;         // the last move to play
  bool end_at_third_occurrence = false;
};

struct Refusal {
  Move move;
  Illegal illegal;
  std::string where;  // "line 3, column 14"
};

struct Reading {
  // A set-up or a move out of turn starts the game afresh from the board as it then stands, with
  // no earlier history. This is the game since the last of those.
  Game game;
  int moves_before = 0;                 // that start
  std::array<int, 2> lost_before = {};  // by colour: the stones that those moves removed
  // Passes that the rules have no place for. For each, how many of the game's moves came before it.
  std::vector<int> passes_left_out;
  int moves_in_line = 0;
  int lines = 0;
  int games = 0;
  std::optional<Refusal> refusal;  // the game stops before this move
  std::vector<std::string> notes;  // what the user should know, as sentences
  std::shared_ptr<const Record> record;
};

// An error in the file is given with its line and column.
absl::StatusOr<Reading> Read(std::string_view bytes, const Request& request);

}  // namespace microgo::sgf
