#include "app/table/markdown_parts.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "formats/text.h"

namespace microgo::table {
namespace {

std::string HowToRead(const Rules& rules) {
  if (rules.players > 2) {
    return absl::StrCat("Each colour has all the others against it. ",
                        rules.scored()
                            ? "The areas that they can force are in the order of play: Black, "
                              "White, Red, then any Green.\n"
                            : "One that is safe cannot be made the loser.\n");
  }
  std::string text;
  if (rules.scored()) text += "The score is Black's area minus White's, before komi.\n";
  if (rules.endless()) text += "Play that never ends is a draw.\n";
  if (rules.scored() && rules.endless()) {
    text += "There is no score unless both sides can force an end with the same one.\n";
  }
  return text;
}

std::string ResultText(const Row& row) {
  const std::string text = Describe(row.game.rules(), row.start.outcome);
  if (StatusOf(row.start) == Status::kProved) return text + ", not checked";
  if (!row.start.outcome.known()) return absl::StrCat("*", text, "*");
  return row.start.outcome.winner == Winner::kBlack ? absl::StrCat("**", text, "**") : text;
}

}  // namespace

std::string PageHead(const std::string& title) {
  return absl::StrCat(kGeneratedNotice, " from results.jsonl. Edits are lost. -->\n# ", title,
                      "\n");
}

std::string Escaped(const std::string& text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("\\`*_[]<>|&~$").find(c) != std::string_view::npos) escaped += '\\';
    escaped += absl::ascii_iscntrl(c) ? ' ' : c;
  }
  return escaped;
}

std::string Line(const Cells& cells) {
  return absl::StrCat("| ", absl::StrJoin(cells, " | "), " |\n");
}

std::string Grid(Rows rule_set, const char* heading,
                 absl::FunctionRef<std::string(const Row&)> text) {
  const Layout layout = LayOut(rule_set);
  Cells head = {""};
  for (const int width : layout.widths) head.push_back(absl::StrCat(width, " wide"));
  std::string grid;
  if (!layout.grid.empty())
    absl::StrAppend(&grid, "\n", Line(head), Line(Cells(head.size(), ":-:")));
  for (size_t y = 0; y < layout.heights.size(); ++y) {
    Cells cells = {absl::StrCat("**", layout.heights[y], "&nbsp;high**")};
    for (const Row* row : layout.grid[y]) cells.push_back(row == nullptr ? "" : text(*row));
    grid += Line(cells);
  }
  if (layout.others.empty()) return grid;
  absl::StrAppend(&grid, "\n", Line({"Board", heading}), Line({"---", ":-:"}));
  for (const Row* row : layout.others) grid += Line({row->Board(), text(*row)});
  return grid;
}

std::string AnchorOf(const Row& row) { return "board-" + SafeName(row.Board()); }

std::string WinnerCell(const Row& row, const std::string& page) {
  return absl::StrCat("[", ResultText(row), "](", page, "#", AnchorOf(row), " \"", row.Name(),
                      "\")");
}

std::string Winners(Rows rule_set, const std::string& page) {
  const std::string name = rule_set.front().RuleSet();
  std::string text = "\n";
  for (const Preset& preset : Presets()) {
    if (name == preset.name) {
      absl::StrAppend(&text, Capitalised(preset.summary), ".\n");
    } else if (name.starts_with(absl::StrCat(preset.name, " "))) {
      absl::StrAppend(&text, "`", preset.name, "` (", preset.summary, "), changed by `",
                      name.substr(name.find(' ') + 1), "`.\n");
    }
  }
  return absl::StrCat(
      text, HowToRead(rule_set.front().game.rules()),
      Grid(rule_set, "Result", [&](const Row& row) { return WinnerCell(row, page); }));
}

}  // namespace microgo::table
