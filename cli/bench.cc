// microgo bench: times a fixed set of problems. On one thread the total of the nodes is a signature
// of the search: it changes only when the order of the work does.
#include <map>
#include <nlohmann/json.hpp>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "app/table/grid.h"
#include "cli/search_flags.h"
#include "core/status_macros.h"
#include "formats/notation.h"
#include "formats/text.h"

namespace microgo::cli {
namespace {

absl::StatusOr<std::vector<Game>> ReadGames(const Arguments& arguments) {
  constexpr char kStandardBoards[] = "3x2 7x1 4x4 5x4";
  std::vector<Game> games;
  MICROGO_ASSIGN_OR_RETURN(
      const std::vector<Geometry> boards,
      table::ParseBoards(arguments.words.empty() ? kStandardBoards
                                                 : absl::StrJoin(arguments.words, " ")));
  for (const Geometry& geometry : boards) {
    MICROGO_ASSIGN_OR_RETURN(const Game game, Game::Start(geometry, {}));
    games.push_back(game);
  }
  return games;
}

absl::Status SwitchOff(const Arguments& arguments, Tuning& tuning) {
  const std::map<std::string, bool*> switches = {{"early-turns", &tuning.techniques.early_turns},
                                                 {"guide", &tuning.guided},
                                                 {"habits", &tuning.techniques.habits},
                                                 {"killers", &tuning.techniques.killers},
                                                 {"lemmas", &tuning.techniques.lemmas}};
  for (const std::string& name : arguments.All("without")) {
    const auto found = switches.find(Normalise(name));
    if (found == switches.end()) {
      return absl::InvalidArgumentError(
          "--without must be guide, lemmas, killers, habits or early-turns, not " + Quoted(name));
    }
    *found->second = false;
  }
  return absl::OkStatus();
}

std::string Row(const std::string& board, const std::string& winner, uint64_t nodes,
                double seconds) {
  return absl::StrFormat("%-8s %-8s %14s %10.3f %14s\n", board, winner, FormatCount(nodes), seconds,
                         FormatCount(seconds > 0 ? static_cast<uint64_t>(nodes / seconds) : 0));
}

absl::StatusOr<ExitCode> RunBench(const Arguments& arguments) {
  MICROGO_ASSIGN_OR_RETURN(const std::vector<Game> games, ReadGames(arguments));
  MICROGO_ASSIGN_OR_RETURN(Options options, ReadOptions(arguments));
  MICROGO_RETURN_IF_ERROR(SwitchOff(arguments, options.tuning));
  std::string table = absl::StrFormat("%-8s %-8s %14s %10s %14s\n", "board", "winner", "nodes",
                                      "seconds", "nodes/second");
  Json problems = Json::array();
  Answer total;
  ProgressLine line;
  for (const Game& game : games) {
    const std::string board = FormatGeometry(game.geometry());
    ShowProgress(options, line, board + ", ");
    MICROGO_ASSIGN_OR_RETURN(const Answer answer, Solve(game, {}, options));
    const std::string winner = answer.proved() ? FormatWinner(*answer.verdict.winner) : "unknown";
    table += Row(board, winner, answer.nodes, answer.seconds);
    problems.push_back({{"board", board},
                        {"winner", answer.proved() ? Json(winner) : Json()},
                        {"nodes", answer.nodes},
                        {"seconds", answer.seconds}});
    total.nodes += answer.nodes;
    total.seconds += answer.seconds;
    total.threads = answer.threads;
    if (!answer.proved()) total.stop = answer.stop;
  }
  line.Clear();
  if (arguments.json()) {
    PrintJson({{"status", total.proved() ? "proved" : "unknown"},
               {"problems", problems},
               {"nodes", total.nodes},
               {"seconds", total.seconds},
               {"threads", total.threads},
               {"instructions", NameOf(options.instructions)}});
  } else {
    Print(absl::StrFormat("%s%sThreads: %d. Instructions: %s.\n", table,
                          Row("total", "", total.nodes, total.seconds), total.threads,
                          std::string(NameOf(options.instructions))));
  }
  return total.proved() ? kDone : kStopped;
}

}  // namespace

Command BenchCommand() {
  const std::vector<Flag> own = {{"without", "guide|lemmas|killers|habits|early-turns",
                                  "Switch a technique off; may be repeated", "Search", true}};
  return {"bench",
          "Time the solver on this machine",
          "boards",
          "Microgo boards to solve (default: 3x2 7x1 4x4 5x4)",
          own + SearchFlags(),
          RunBench};
}

}  // namespace microgo::cli
