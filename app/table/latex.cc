#include "app/table/latex.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "app/table/first_move_diagram.h"

namespace microgo::table {
namespace {

// No text here comes from a file: names are made afresh from the board and the rules.
std::string RuleSetName(Rows rule_set) {
  return "\\texttt{" + absl::StrReplaceAll(rule_set.front().RuleSet(), {{"--", "-{}-"}}) + "}";
}

std::string Value(const Rules& rules, const RowValue& outcome) {
  const std::string text = absl::StrReplaceAll(Describe(rules, outcome), {{"(-", "($-$"}});
  return outcome.known() ? text : "\\emph{" + text + "}";
}

std::string Result(const Row* row) {
  if (row == nullptr) return "";
  const std::string text = Value(row->game.rules(), row->start.outcome);
  return StatusOf(row->start) == Status::kProved ? text + "$^\\dagger$" : text;
}

// The first line is the heading.
std::string Tabular(const std::vector<Cells>& lines) {
  std::string text = absl::StrCat("\n\\begin{center}\\footnotesize\n\\begin{tabular}{l",
                                  std::string(lines.front().size() - 1, 'c'), "}\n\\hline\n");
  for (const Cells& line : lines) {
    absl::StrAppend(&text, absl::StrJoin(line, " & "), " \\\\\n",
                    &line == &lines.front() || &line == &lines.back() ? "\\hline\n" : "");
  }
  return text + "\\end{tabular}\n\\end{center}\n";
}

std::string LatexComparison(Rows rows, const Cells& boards) {
  std::vector<Cells> lines = {{"Rules"}};
  lines[0].insert(lines[0].end(), boards.begin(), boards.end());
  for (const Rows rule_set : ByRuleSet(rows)) {
    Cells line;
    for (const std::string& board : boards) line.push_back(Result(FindBoard(rule_set, board)));
    if (std::all_of(line.begin(), line.end(), [](auto& cell) { return cell.empty(); })) continue;
    line.insert(line.begin(), RuleSetName(rule_set));
    lines.push_back(line);
  }
  return Tabular(lines);
}

// Each board is a box with its name under it, and the boxes fill lines as words do.
std::string LatexFirstMoves(Rows rule_set) {
  std::string boxes;
  for (const Row& row : rule_set) {
    if (!HasDiagram(row)) continue;
    const Rules& rules = row.game.rules();
    absl::StrAppend(&boxes, "\\begin{tabular}[b]{c}\n", ToTikz(FirstMoveDiagram(row)), "\\\\ ",
                    row.Board(), row.status() == Status::kProved ? "$^\\dagger$" : "",
                    rules.passing() ? " \\\\ pass: " + Value(rules, row.After(Move::Pass())) : "",
                    "\n\\end{tabular}\n");
  }
  if (boxes.empty()) return "";
  return absl::StrCat("\n\\noindent ", DiagramKey(rule_set.front().game.rules()),
                      "\\begin{center}\\footnotesize\\setlength{\\lineskip}{2ex}\n", boxes,
                      "\\end{center}\n");
}

std::string LatexSection(Rows rule_set) {
  const Layout layout = LayOut(rule_set);
  std::vector<Cells> grid = {{"Height, width"}};
  for (const int width : layout.widths) grid[0].push_back(absl::StrCat(width));
  for (size_t y = 0; y < layout.heights.size(); ++y) {
    grid.push_back({absl::StrCat(layout.heights[y])});
    for (const Row* row : layout.grid[y]) grid.back().push_back(Result(row));
  }
  std::vector<Cells> list = {{"Board", "Result"}};
  for (const Row* row : layout.others) list.push_back({row->Board(), Result(row)});
  return absl::StrCat("\n\\subsection*{", RuleSetName(rule_set), "}\n",
                      grid.size() > 1 ? Tabular(grid) : "", list.size() > 1 ? Tabular(list) : "",
                      LatexFirstMoves(rule_set));
}

}  // namespace

std::string RowsToLatex(Rows rows) {
  std::string text = absl::StrCat(kLatexNotice, R"( from results.jsonl. Edits are lost.
\documentclass{article}
\usepackage{tikz}
\addtolength{\textwidth}{2.4in}
\addtolength{\oddsidemargin}{-1.2in}
\begin{document}
\section*{Who wins from the empty board}
Black moves first. A number in brackets is Black's area minus White's, before komi. The checker
accepted a proof of every result but those marked $^\dagger$.
)");
  for (const Cells& boards : BoardsToCompare(rows)) text += LatexComparison(rows, boards);
  for (const Rows rule_set : ByRuleSet(rows)) text += LatexSection(rule_set);
  return text + "\\end{document}\n";
}

}  // namespace microgo::table
