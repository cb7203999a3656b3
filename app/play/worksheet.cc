#include "app/play/worksheet.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "app/play/lines.h"
#include "formats/drawing.h"
#include "formats/referee_words.h"
#include "formats/rule_names.h"
#include "formats/rule_words.h"

namespace microgo::play {
namespace {

struct Panel {
  std::string heading;
  Drawing drawing;
  std::string caption;
};

// All its words are ours, and hold nothing that HTML would obey.
struct Sheet {
  std::string title;
  std::string task;
  std::string rules;
  std::vector<Panel> puzzles;
  std::vector<Panel> solutions;
  int abreast = 3;  // panels in a row
};

// "White has no legal move: Black wins.", or nothing for a line that stops short.
std::string HowItEnds(const Puzzle& puzzle) {
  const Game end = AfterLine(puzzle.game.PlayedOn(), puzzle.line);
  if (!end.Finished()) return "";
  if (!end.rules().scored()) return DescribeEnding(end);
  return absl::StrCat("Black has ", end.Area(kBlack), " and White ", end.Area(kWhite), ": ",
                      sgf::FormatResult(end), ".");
}

Sheet LayOut(std::span<const Puzzle> puzzles, uint64_t seed) {
  const Game& first = puzzles.front().game;
  const Geometry& geometry = first.geometry();
  Sheet sheet{.title = absl::StrCat(FormatGeometry(geometry), ", ", FormatRules(first.rules()),
                                    ", seed ", seed),
              .task = absl::StrCat(
                  "In each position exactly one move wins. Mark it. ",
                  first.rules().scored() ? "" : "A length counts the moves of both players. ",
                  "The game starts at the board shown."),
              .rules = absl::StrJoin(ExplainRules(first.rules()), " "),
              .abreast = geometry.columns() <= 6    ? 3
                         : geometry.columns() <= 11 ? 2
                                                    : 1};
  for (const Puzzle& puzzle : puzzles) {
    const size_t number = sheet.puzzles.size() + 1;
    const std::string heading = absl::StrCat(number, ". ", NameOf(puzzle.game.to_move()));
    const std::string grade = Capitalised(kGradeNames[static_cast<int>(puzzle.grade())]);
    sheet.puzzles.push_back(
        {heading + " to win", DrawStones(geometry, puzzle.game.board()),
         first.rules().scored() ? grade : grade + ": " + Counted(puzzle.length, "move")});
    // As running text the notes take less room than under the board.
    Drawing line = DrawSequence(AfterLine(puzzle.game, puzzle.line));
    const std::string notes = absl::StrJoin(std::exchange(line.notes, {}), ", ");
    sheet.solutions.push_back({heading + " " + FormatMove(geometry, puzzle.answer), line,
                               absl::StrCat(notes, notes.empty() ? "" : ". ", HowItEnds(puzzle))});
  }
  return sheet;
}

std::string PanelsToHtml(const std::vector<Panel>& panels) {
  std::string html = "<div>\n";
  for (const Panel& panel : panels) {
    absl::StrAppend(&html, "<figure><h2>", panel.heading, "</h2>\n", ToSvg(panel.drawing),
                    "<figcaption>", panel.caption, "</figcaption></figure>\n");
  }
  return html + "</div>\n";
}

std::string PanelsToLatex(const std::vector<Panel>& panels, int abreast) {
  constexpr double kTextWidth = 175;  // in millimetres
  constexpr double kTextHeight = 200;
  const double width = kTextWidth / abreast - 4;
  std::string latex;
  for (size_t i = 0; i < panels.size(); ++i) {
    const Geometry& geometry = panels[i].drawing.geometry;
    const double slant = geometry.shape() == Shape::kRhombus ? geometry.rows() / 2.0 : 0;
    const double step = std::min(
        {9.0, width / (geometry.columns() + slant + 1.5), kTextHeight / (geometry.rows() + 2)});
    absl::StrAppend(&latex, "\\begin{minipage}[t]{", width, "mm}\\raggedright\\small\\textbf{",
                    panels[i].heading, "}\\par\\smallskip\n", ToTikz(panels[i].drawing, step),
                    "\\par ", panels[i].caption, "\n\\end{minipage}",
                    (i + 1) % abreast == 0 ? "\\par\\bigskip\n" : "\\hspace{4mm}%\n");
  }
  return latex;
}

}  // namespace

std::string WorksheetToHtml(std::span<const Puzzle> puzzles, uint64_t seed) {
  const Sheet sheet = LayOut(puzzles, seed);
  return absl::StrCat(
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>Puzzles: ",
      sheet.title, R"(</title>
<style>
@page { margin: 15mm }
body { font: 10pt/1.35 sans-serif; color: black; background: white; max-width: 180mm; margin: auto }
h1 { font-size: 15pt; margin: 0 0 2mm }
h2 { font-size: 10pt; margin: 0 0 1mm }
div { display: grid; gap: 3mm; grid-template-columns: repeat(auto-fill, minmax(min(100%, )",
      160 / sheet.abreast, R"(mm), 1fr)) }
figure { margin: 0; break-inside: avoid }
figcaption { font-size: 9pt }
svg { display: block; width: 85%; height: auto; max-height: 220mm }
svg > rect:first-of-type { fill: white }
section + section { break-before: page }
@media screen { body { padding: 4mm } section + section { margin-top: 100vh } }
</style>
<section>
<h1>Puzzles: )",
      sheet.title, "</h1>\n<p>", sheet.task, "</p>\n<p><small>", sheet.rules, "</small></p>\n",
      PanelsToHtml(sheet.puzzles), "</section>\n<section>\n<h1>Solutions: ", sheet.title, "</h1>\n",
      PanelsToHtml(sheet.solutions), "</section>\n</html>\n");
}

std::string WorksheetToLatex(std::span<const Puzzle> puzzles, uint64_t seed) {
  const Sheet sheet = LayOut(puzzles, seed);
  const std::string title = absl::StrReplaceAll(sheet.title, {{"--", "-{}-"}});
  return absl::StrCat(R"(\documentclass[a4paper]{article}
\usepackage[margin=15mm]{geometry}
\usepackage{tikz}
\pagestyle{empty}
\setlength{\parindent}{0pt}
\begin{document}
\section*{Puzzles: )",
                      title, "}\n", sheet.task, "\\par\\smallskip\n{\\footnotesize ", sheet.rules,
                      "\\par}\\bigskip\n", PanelsToLatex(sheet.puzzles, sheet.abreast),
                      "\\clearpage\n\\section*{Solutions: ", title, "}\n",
                      PanelsToLatex(sheet.solutions, sheet.abreast), "\\end{document}\n");
}

// Problem sites take a line that ends in a comment with RIGHT for the solution.
std::string PuzzlesToSgf(std::span<const Puzzle> puzzles) {
  std::string collection;
  int number = 0;
  for (const Puzzle& puzzle : puzzles) {
    const Colour mover = puzzle.game.to_move();
    sgf::Writer writer(puzzle.game, {.facts = {{"GN", absl::StrCat("Puzzle ", ++number)}}});
    writer.Comment(absl::StrCat(DescribeTask(puzzle), ". Exactly one move wins. The rules are ",
                                FormatRules(puzzle.game.rules()), "."));
    writer.OpenVariation();
    for (size_t i = 0; i < puzzle.line.size(); ++i) {
      writer.AddMove(i % 2 == 0 ? mover : Opponent(mover), puzzle.line[i],
                     i == 0 ? sgf::Mark::kWinning : sgf::Mark::kNone);
    }
    writer.Comment("RIGHT. " + HowItEnds(puzzle));
    writer.CloseVariation();
    for (const WrongMove& wrong : puzzle.wrong) {
      writer.OpenVariation();
      writer.AddMove(mover, wrong.move, sgf::Mark::kLosing);
      if (wrong.reply) writer.AddMove(Opponent(mover), *wrong.reply);
      writer.Comment(wrong.reply ? "Wrong: " + NameOf(Opponent(mover)) + " wins."
                                 : "Wrong: this does not win.");
      writer.CloseVariation();
    }
    collection += writer.Finish();
  }
  return collection;
}

}  // namespace microgo::play
