#include "app/table/grid.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "core/status_macros.h"
#include "formats/notation.h"
#include "formats/text.h"

namespace microgo::table {
namespace {

// Spaces separate boards, except those inside "3 x 3", "2 .. 4" and "triangle: 4".
std::vector<std::string> SplitBoards(std::string_view text) {
  std::string plain = absl::StrJoin(
      absl::StrSplit(Normalise(text), absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty()), " ");
  absl::StrReplaceAll({{"...", ".."}, {"*", "x"}}, &plain);
  for (const std::string joint : {"x", "..", ":"}) {
    absl::StrReplaceAll({{" " + joint, joint}}, &plain);
    absl::StrReplaceAll({{joint + " ", joint}}, &plain);
  }
  return absl::StrSplit(plain, absl::ByAnyChar(" ,;"), absl::SkipEmpty());
}

bool GivesOneSide(const std::string& board) {
  return board.find('x', board.find(':') + 1) == std::string::npos;
}

absl::Status AddRange(const std::string& range, std::vector<Geometry>& boards) {
  std::vector<std::string> ends = absl::StrSplit(range, "..");
  absl::Status unreadable = absl::InvalidArgumentError(
      absl::StrCat(Quoted(range), " is not a range: it goes from a smaller board to a larger one ",
                   "of the same shape, as in 1x1..5x5 or triangle:2..4"));
  if (ends.size() != 2 || ends[0].empty() || ends[1].empty()) return unreadable;
  if (ends[1].find(':') == std::string::npos) ends[1].insert(0, ends[0], 0, ends[0].find(':') + 1);
  MICROGO_ASSIGN_OR_RETURN(const Geometry first, ParseGeometry(ends[0]));
  MICROGO_ASSIGN_OR_RETURN(const Geometry last, ParseGeometry(ends[1]));
  if (first.shape() != last.shape() || first.width() > last.width() ||
      first.height() > last.height()) {
    return unreadable;
  }
  const bool equal_sides = GivesOneSide(ends[0]) && GivesOneSide(ends[1]);
  for (int height = first.height(); height <= last.height(); ++height) {
    for (int width = first.width(); width <= last.width(); ++width) {
      if (equal_sides && width != height) continue;
      MICROGO_ASSIGN_OR_RETURN(const Geometry board, Geometry::Make(first.shape(), width, height));
      boards.push_back(board);
    }
  }
  return absl::OkStatus();
}

// A comma before a digit is a decimal comma, in a komi.
std::vector<std::string> SplitRuleSets(std::string_view text) {
  std::string plain = Normalise(text);
  for (size_t i = 0; i < plain.size(); ++i) {
    if (plain[i] == ',' && !absl::ascii_isdigit(plain[i + 1])) plain[i] = ';';
  }
  return absl::StrSplit(plain, ';', absl::SkipWhitespace());
}

}  // namespace

absl::StatusOr<std::vector<Geometry>> ParseBoards(std::string_view text) {
  std::vector<Geometry> boards;
  for (const std::string& item : SplitBoards(text)) {
    if (item.find("..") != std::string::npos) {
      MICROGO_RETURN_IF_ERROR(AddRange(item, boards));
    } else {
      MICROGO_ASSIGN_OR_RETURN(const Geometry board, ParseGeometry(item));
      boards.push_back(board);
    }
  }
  if (boards.empty()) return absl::InvalidArgumentError("name boards, such as 3x3,4x4 or 1x1..5x5");
  return boards;
}

absl::StatusOr<std::vector<Rules>> ParseRuleSets(std::string_view text,
                                                 const std::vector<AxisValue>& more) {
  std::vector<std::string> names;
  for (const std::string& name : SplitRuleSets(text)) {
    if (Normalise(name) != "all") {
      names.push_back(name);
      continue;
    }
    for (const Preset& preset : Presets()) {
      // Dead stones cannot be judged under every ko rule.
      if (!preset.rules.dead_stones_off || ParseRules(preset.name, more).ok())
        names.emplace_back(preset.name);
    }
  }
  if (names.empty()) return absl::InvalidArgumentError("name rules, such as microgo,nogo or all");
  std::vector<Rules> rule_sets;
  for (const std::string& name : names) {
    MICROGO_ASSIGN_OR_RETURN(rule_sets.emplace_back(), ParseRules(name, more));
  }
  return rule_sets;
}

absl::StatusOr<std::vector<Game>> MakeGrid(const std::vector<Geometry>& boards,
                                           const std::vector<Rules>& rule_sets) {
  std::vector<Game> cells;
  for (const Rules& rules : rule_sets) {
    for (const Geometry& board : boards) {
      const bool listed = std::any_of(cells.begin(), cells.end(), [&](const Game& cell) {
        return cell.geometry() == board && cell.rules() == rules;
      });
      if (listed) continue;
      MICROGO_ASSIGN_OR_RETURN(const Game cell, Game::Start(board, rules));
      cells.push_back(cell);
    }
  }
  std::stable_sort(cells.begin(), cells.end(), [](const Game& a, const Game& b) {
    return a.geometry().points() < b.geometry().points();
  });
  return cells;
}

}  // namespace microgo::table
