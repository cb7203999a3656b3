// Naming a position: the same flags for every command that takes one.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/output.h"
#include "formats/problem.h"
#include "formats/sgf/record.h"

namespace microgo::cli {

inline constexpr char kBoardHelp[] =
    "4x3, 4, rhombus:3x3, triangle:4 or hexagon:3; optional with --position or --sgf";

std::vector<Flag> RuleFlags();
// The rule flags, and those that set a position up and play moves from it.
std::vector<Flag> GameFlags();

// All that those flags say, but for --sgf.
ProblemText ProblemIn(const Arguments& arguments);
absl::StatusOr<Rules> ReadRules(const Arguments& arguments);

// Which part of an SGF file was taken.
struct SgfSource {
  std::string file;
  int game = 0;
  int games = 0;
  int lines = 0;
  int moves = 0;
  int moves_in_line = 0;
  std::vector<std::string> notes;
  std::shared_ptr<const sgf::Record> record;
  std::array<int, 2> lost_before = {};  // by colour: stones removed before the game's set-up
};

struct NamedGame : PosedGame {
  std::optional<SgfSource> source;

  // "4x4, microgo, after B2 C3", with a line about the history of a set-up.
  std::string Heading() const;
  // The same, and the position reached, for --json.
  Json Fields() const;
};

enum class ThirdOccurrence { kIgnored, kEndsTheGame };

absl::StatusOr<NamedGame> ReadGame(const Arguments& arguments,
                                   ThirdOccurrence third = ThirdOccurrence::kIgnored);

}  // namespace microgo::cli
