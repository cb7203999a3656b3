// microgo train: fits a guide by self-play, and to the solver's own proofs.
#include <nlohmann/json.hpp>

#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "app/table/grid.h"
#include "cli/game_flags.h"
#include "cli/search_flags.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/outputs.h"
#include "formats/text.h"
#include "solver/fine_tuning.h"
#include "solver/guide/training.h"
#include "solver/system/parallel.h"

namespace microgo::cli {
namespace {

absl::StatusOr<std::vector<int>> ReadTargets(const Arguments& arguments, const Game& game) {
  Rules rules = game.rules();
  const std::optional<std::string> komis = arguments.Get("komis");
  if (!komis) return std::vector{rules.WinningLead(kBlack)};
  if (!rules.scored()) return absl::InvalidArgumentError("--komis needs the area goal");
  std::vector<int> targets;
  for (const absl::string_view text : absl::StrSplit(*komis, ',')) {
    MICROGO_ASSIGN_OR_RETURN(rules.komi, ParseNumber(std::string(text), "--komis"));
    MICROGO_RETURN_IF_ERROR(rules.Validate());
    targets.push_back(rules.WinningLead(kBlack));
  }
  return targets;
}

absl::StatusOr<std::vector<Geometry>> ReadMoreBoards(const Arguments& arguments, const Game& game) {
  const std::optional<std::string> text = arguments.Get("boards");
  if (!text) return std::vector<Geometry>{};
  if (arguments.Has("komis") || game.board().Occupied() != 0) {
    return absl::InvalidArgumentError(
        "--boards chooses its own openings and komis, so it cannot go with a position or --komis");
  }
  MICROGO_ASSIGN_OR_RETURN(std::vector<Geometry> boards, table::ParseBoards(*text));
  boards.insert(boards.begin(), game.geometry());
  return boards;
}

// Null for random weights. What one family of rules has learned is a good start for another.
absl::StatusOr<std::shared_ptr<const Guide>> ReadStart(const Arguments& arguments,
                                                       const Game& game) {
  if (!arguments.Has("guide"))
    return arguments.Has("from-nothing") ? nullptr : GeneralGuide(game.rules());
  if (arguments.Has("from-nothing"))
    return absl::InvalidArgumentError("--from-nothing cannot go with --guide");
  MICROGO_ASSIGN_OR_RETURN(const std::shared_ptr<const Guide> guide, ReadGuideFile(arguments));
  if (!guide->board()) return guide;
  return ReadGuide(arguments, game);
}

absl::StatusOr<TrainingPlan> ReadPlan(const Arguments& arguments, const Options& options,
                                      const Game& game) {
  MICROGO_ASSIGN_OR_RETURN(const double millions,
                           ParseNumber(arguments.Get("millions").value_or("10"), "--millions"));
  if (millions < 0 || millions > 1e9 || (millions == 0 && !arguments.Has("guide"))) {
    return absl::InvalidArgumentError(
        "--millions must be above 0, or 0 with --guide, and at most 1e9");
  }
  MICROGO_ASSIGN_OR_RETURN(const uint64_t seed, ParseInteger(arguments.Get("seed").value_or("1"),
                                                             "--seed", 0, INT64_MAX));
  MICROGO_ASSIGN_OR_RETURN(const std::vector<int> targets, ReadTargets(arguments, game));
  MICROGO_ASSIGN_OR_RETURN(const std::vector<Geometry> boards, ReadMoreBoards(arguments, game));
  return TrainingPlan{.samples = static_cast<uint64_t>(millions * 1e6),
                      .threads = options.threads == 0 ? AvailableThreads() : options.threads,
                      .seed = seed,
                      .instructions = options.instructions,
                      .targets = targets,
                      .boards = boards,
                      .start = options.guide.get()};
}

// Returns where it went. Hours of training are worth keeping even if they may not replace `file`.
absl::StatusOr<std::string> SaveGuide(const std::string& file, const Guide& guide, bool finished) {
  MICROGO_ASSIGN_OR_RETURN(const bool written, WriteResult(file, guide.Serialize(), finished));
  if (written) return file;
  const std::string beside = FreeName(file + ".unfinished");
  MICROGO_RETURN_IF_ERROR(WriteFileAtomically(beside, guide.Serialize()));
  return beside;
}

absl::StatusOr<ExitCode> RunTrain(const Arguments& arguments) {
  MICROGO_ASSIGN_OR_RETURN(const NamedGame named, ReadGame(arguments));
  if (named.game.rules().players > 2)
    return absl::InvalidArgumentError("guides are for two players");
  if (named.game.Finished())
    return absl::InvalidArgumentError("the game is finished, so there is nothing to learn");
  MICROGO_ASSIGN_OR_RETURN(Options options, ReadOptions(arguments));
  MICROGO_ASSIGN_OR_RETURN(options.guide, ReadStart(arguments, named.game));
  MICROGO_ASSIGN_OR_RETURN(TrainingPlan plan, ReadPlan(arguments, options, named.game));
  MICROGO_ASSIGN_OR_RETURN(
      const int rehearsals,
      ParseInteger(arguments.Get("rehearsals").value_or("0"), "--rehearsals", 0, 1000));
  const std::optional<std::string> output = arguments.Get("output");
  if (!output) return absl::InvalidArgumentError("train needs --output FILE");
  MICROGO_RETURN_IF_ERROR(CheckWritable(*output));

  const Stopwatch stopwatch;
  ProgressLine line;
  TrainingProgress done;
  plan.keep_going = [&](const TrainingProgress& progress) {
    done = progress;
    if (line.Due()) {
      line.Show(absl::StrFormat("%s: %.0f%% trained, error %.2f",
                                FormatSeconds(stopwatch.Seconds()),
                                100.0 * done.samples / plan.samples, done.error));
    }
    return !options.interrupt->load();
  };
  Guide guide = Train(named.game, plan);
  int rehearsed = 0;
  if (done.samples >= plan.samples && rehearsals > 0) {
    ShowProgress(options, line, "rehearsing, ");
    const auto rehearse = plan.boards.empty() ? FineTune : Practise;
    MICROGO_ASSIGN_OR_RETURN(rehearsed, rehearse(named.game, options, plan, rehearsals, guide));
  }
  const bool finished = done.samples >= plan.samples && rehearsed == rehearsals;
  line.Clear();
  MICROGO_ASSIGN_OR_RETURN(const std::string file, SaveGuide(*output, guide, finished));

  if (arguments.json()) {
    Json object = named.Fields();
    object.update({{"file", file},
                   {"samples", done.samples},
                   {"rehearsals", rehearsed},
                   {"error_in_doublings", done.error},
                   {"seconds", stopwatch.Seconds()}});
    if (!finished) object["status"] = "unknown";
    PrintJson(object);
  } else {
    std::string work = FormatCount(done.samples) + " samples";
    if (done.samples > 0) absl::StrAppendFormat(&work, " (error %.2f doublings)", done.error);
    if (rehearsals > 0)
      absl::StrAppendFormat(&work, " and %d of %d rehearsals", rehearsed, rehearsals);
    const char* why = options.interrupt->load()
                          ? "Interrupted."
                          : "A rehearsal found no proof of a win in the memory.";
    Print(absl::StrFormat("%s%s %s: %s in %s.\n", named.Heading(),
                          finished ? "Wrote" : std::string(why) + " Wrote what was learned to",
                          file, work, FormatSeconds(stopwatch.Seconds())));
  }
  return finished ? kDone : kStopped;
}

}  // namespace

Command TrainCommand() {
  const std::vector<Flag> flags = {
      {"output", "FILE", "Where to write the guide"},
      {"millions", "N", "Millions of positions to learn from (default: 10)"},
      {"rehearsals", "N",
       "Then learn N times from proofs: of the position, or of openings on --boards"},
      {"komis", "LIST", "Learn for several, such as 0,6.5,24.5 (default: that of the rules)"},
      {"boards", "LIST", "Learn on these too, and make a guide for every board"},
      {"seed", "N", "For the first weights and the games (default: 1)"},
      {"guide", "FILE", "Go on from this guide (default: the built-in one)"},
      {"from-nothing", "", "Start from random weights"},
  };
  return {"train",    "Train a guide, which makes solve faster", "board",
          kBoardHelp, flags + GameFlags() + ProcessorFlags(),    RunTrain};
}

}  // namespace microgo::cli
