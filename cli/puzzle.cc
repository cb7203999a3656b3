// microgo puzzle: deals positions in which exactly one move wins.
#include "app/play/puzzle.h"

#include <nlohmann/json.hpp>
#include <random>

#include "app/play/lines.h"
#include "app/play/view.h"
#include "app/play/worksheet.h"
#include "cli/answer_json.h"
#include "cli/file_flags.h"
#include "cli/player_flags.h"
#include "cli/search_flags.h"
#include "cli/sgf_flags.h"
#include "cli/standard_console.h"
#include "core/status_macros.h"
#include "formats/diagram.h"
#include "formats/files.h"
#include "formats/referee_words.h"
#include "formats/rule_names.h"

namespace microgo::cli {
namespace {

constexpr double kDealingSeconds = 60;
constexpr double kSecondsForLines = 2;
constexpr int kMostPuzzles = 1000;

absl::StatusOr<play::Deal> ReadDeal(const Arguments& arguments) {
  play::Deal deal{.seed = std::random_device()() % 1000000};
  if (const auto text = arguments.Get("seed")) {
    MICROGO_ASSIGN_OR_RETURN(deal.seed, ParseInteger(*text, "--seed", 0, INT64_MAX));
  }
  MICROGO_ASSIGN_OR_RETURN(
      deal.count, ParseInteger(arguments.Get("count").value_or("5"), "--count", 1, kMostPuzzles));
  const std::optional<std::string> grade = arguments.Get("grade");
  if (!grade) return deal;
  for (int i = 0; i < std::ssize(play::kGradeNames); ++i) {
    if (Normalise(*grade) == play::kGradeNames[i]) deal.grade = static_cast<play::Grade>(i);
  }
  if (deal.grade) return deal;
  return absl::InvalidArgumentError("--grade must be easy, medium or hard, not " + Quoted(*grade));
}

std::string GradeOf(const play::Puzzle& puzzle) {
  return play::kGradeNames[static_cast<int>(puzzle.grade())];
}

std::string AnswerOf(const play::Puzzle& puzzle) {
  return FormatMove(puzzle.game.geometry(), puzzle.answer);
}

std::string Pose(const play::Puzzle& puzzle, int number) {
  const Game& game = puzzle.game;
  return absl::StrCat("Puzzle ", number, ", ", GradeOf(puzzle), ": ", play::DescribeTask(puzzle),
                      ".\n\n", play::DrawThrough(play::Blindfold::kOff, game),
                      "\nTo play it out: microgo play ", FormatGeometry(game.geometry()),
                      " --position ", FormatPosition(game.geometry(), game.board()), " --to-move ",
                      FormatColour(game.to_move()),
                      game.rules() == Rules{} ? "" : " --rules " + FormatRules(game.rules()), "\n");
}

std::string Solution(const play::Puzzle& puzzle) {
  return absl::StrCat(AnswerOf(puzzle), ".\n\n",
                      DrawNumbered(play::AfterLine(puzzle.game, puzzle.line), 0, 1));
}

// False if the player has left.
bool Quiz(StandardConsole& console, const play::Puzzle& puzzle) {
  while (const auto line = console.Ask("Your move, or Enter for the answer> ", [] {})) {
    if (Normalise(*line) == "quit") break;
    const absl::StatusOr<Move> move = ParseMove(puzzle.game.geometry(), *line);
    if (Normalise(*line).empty() || (move.ok() && *move == puzzle.answer)) {
      console.Say((move.ok() ? "Right: " : "The answer: ") + Solution(puzzle));
      return true;
    }
    const std::optional<Illegal> illegal = move.ok() ? puzzle.game.Check(*move) : std::nullopt;
    console.Say(!move.ok() ? absl::StrCat(move.status().message(), ".\n")
                : illegal  ? "That is illegal: " + ExplainIllegal(puzzle.game, *illegal) + ".\n"
                           : "That does not win.\n");
  }
  return false;
}

Json ToJson(const play::Puzzle& puzzle) {
  const Game& game = puzzle.game;
  return {{"position", FormatPosition(game.geometry(), game.board())},
          {"to_move", FormatColour(game.to_move())},
          {"answer", AnswerOf(puzzle)},
          {"line", MovesToJson(game.geometry(), puzzle.line)},
          {"length", puzzle.length},
          {"grade", GradeOf(puzzle)}};
}

bool NamesLatex(const std::string& file) { return Normalise(file).ends_with(".tex"); }

absl::Status CheckWorksheetTarget(const Arguments& arguments) {
  const std::optional<std::string> file = arguments.Get("worksheet");
  if (!file) return absl::OkStatus();
  const std::string name = Normalise(*file);
  if (NamesLatex(name) || name.ends_with(".html") || name.ends_with(".htm"))
    return CheckWritable(*file);
  return absl::InvalidArgumentError(
      "--worksheet writes FILE.html, which a browser prints or saves as PDF, or FILE.tex for "
      "LaTeX, not " +
      Quoted(*file));
}

absl::Status SavePuzzles(const Arguments& arguments, const std::vector<play::Puzzle>& puzzles,
                         uint64_t seed, bool whole) {
  if (puzzles.empty()) return absl::OkStatus();
  if (arguments.Has("save-sgf"))
    MICROGO_RETURN_IF_ERROR(SaveSgf(arguments, play::PuzzlesToSgf(puzzles), whole));
  const std::optional<std::string> file = arguments.Get("worksheet");
  if (!file) return absl::OkStatus();
  const auto write = NamesLatex(*file) ? play::WorksheetToLatex : play::WorksheetToHtml;
  MICROGO_ASSIGN_OR_RETURN(const bool saved, SaveResult(*file, write(puzzles, seed), whole));
  if (saved && !arguments.json()) Print("Saved as " + Printable(*file) + ".\n");
  return absl::OkStatus();
}

absl::StatusOr<ExitCode> RunPuzzle(const Arguments& arguments) {
  MICROGO_ASSIGN_OR_RETURN(const NamedGame named, ReadTwoPlayerGame(arguments, "4x4"));
  MICROGO_ASSIGN_OR_RETURN(const play::Deal deal, ReadDeal(arguments));
  MICROGO_ASSIGN_OR_RETURN(Options options, ReadAnalystOptions(arguments));
  MICROGO_RETURN_IF_ERROR(CheckSgfTarget(arguments, named.game));
  MICROGO_RETURN_IF_ERROR(CheckWorksheetTarget(arguments));
  options.threads = 1;  // so that a seed always deals the same
  StandardConsole console;
  play::Analyst analyst(options);
  const Budget budget{.seconds = options.time_limit.value_or(kDealingSeconds),
                      .cut_short = [&console] { return console.Interrupted(); }};
  std::vector<play::Puzzle> puzzles = play::DealPuzzles(analyst, named.game, deal, budget);
  const bool out_of_time = budget.Spent();
  // Puzzles that were dealt in the last moment deserve their lines too.
  const Budget for_lines{.seconds = budget.Left() + kSecondsForLines,
                         .cut_short = budget.cut_short};
  for (play::Puzzle& puzzle : puzzles)
    play::Elaborate(analyst, puzzle, arguments.Has("save-sgf"), for_lines);
  const bool enough = std::ssize(puzzles) == deal.count && !for_lines.Spent();
  const std::string board = FormatGeometry(named.game.geometry());
  const std::string rules = FormatRules(named.game.rules());

  if (arguments.json()) {
    MICROGO_RETURN_IF_ERROR(SavePuzzles(arguments, puzzles, deal.seed, enough));
    Json list = Json::array();
    for (const play::Puzzle& puzzle : puzzles) list.push_back(ToJson(puzzle));
    PrintJson({{"board", board},
               {"rules", rules},
               {"seed", deal.seed},
               {"status", enough ? "proved" : "unknown"},
               {"puzzles", list}});
    return enough ? kDone : kStopped;
  }
  console.Say(absl::StrCat(board, ", ", rules, ", seed ", deal.seed,
                           ". Exactly one move wins. There is no earlier history.\n"));
  if (std::ssize(puzzles) < deal.count) {
    console.Say(absl::StrCat("Found ", puzzles.size(), " of ", deal.count,
                             out_of_time ? " in the time allowed.\n"
                                         : ": the board seems to have no more of this kind.\n"));
  }
  MICROGO_RETURN_IF_ERROR(SavePuzzles(arguments, puzzles, deal.seed, enough));
  const bool saves = arguments.Has("worksheet") || arguments.Has("save-sgf");
  if (saves && !arguments.Has("answers")) return enough ? kDone : kStopped;
  int number = 0;
  for (const play::Puzzle& puzzle : puzzles) {
    console.Say("\n" + Pose(puzzle, ++number));
    if (arguments.Has("answers")) {
      console.Say("The answer: " + Solution(puzzle));
    } else if (StandardConsole::InputIsTerminal() && !Quiz(console, puzzle)) {
      break;
    }
  }
  return enough && !console.Interrupted() ? kDone : kStopped;
}

}  // namespace

Command PuzzleCommand() {
  const std::vector<Flag> flags = {
      {"seed", "N", "The same seed deals the same puzzles (default: a new one)"},
      {"count", "N", "How many (default: 5)"},
      {"grade", "easy|medium|hard", "Only wins in up to 5 moves, up to 9, or more"},
      {"answers", "", "Print the answers in place of asking for them"},
      {"worksheet", "FILE", "Write them to print, with solutions apart: .html or .tex"},
      {"save-sgf", "FILE", "Write them as SGF problems"}};
  return {"puzzle",
          "Deal positions in which exactly one move wins",
          "board",
          kBoardHelp,
          flags + GameFlags() + SearchFlags("For the whole deal (default: 60)"),
          RunPuzzle};
}

}  // namespace microgo::cli
