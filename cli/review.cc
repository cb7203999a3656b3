// microgo review: marks and explains the moves of a game that changed its result or its score.
#include <nlohmann/json.hpp>

#include "app/play/review_sgf.h"
#include "app/play/review_text.h"
#include "cli/player_flags.h"
#include "cli/review_json.h"
#include "cli/search_flags.h"
#include "cli/sgf_flags.h"
#include "cli/standard_console.h"
#include "core/status_macros.h"

namespace microgo::cli {
namespace {

constexpr double kDefaultSeconds = 60;

std::string SavedText(const NamedGame& named, const play::Review& review) {
  return named.source ? play::AnnotateRecord(review, *named.source->record)
                      : play::ReviewToSgf(review);
}

// Empty unless the record was played under rules that count territory.
std::optional<play::Prisoners> JapaneseCount(const NamedGame& named) {
  const sgf::Value* const rules = named.source ? named.source->record->Find("RU") : nullptr;
  if (rules == nullptr || !CountsTerritory(rules->text)) return std::nullopt;
  return named.source->lost_before;
}

absl::StatusOr<ExitCode> RunReview(const Arguments& arguments) {
  if (!arguments.Has("sgf") && !arguments.Has("moves"))
    return absl::InvalidArgumentError("name an SGF file, or give a board and --moves");
  MICROGO_ASSIGN_OR_RETURN(const NamedGame named, ReadTwoPlayerGame(arguments));
  MICROGO_ASSIGN_OR_RETURN(Options options, ReadAnalystOptions(arguments));
  MICROGO_RETURN_IF_ERROR(CheckSgfTarget(arguments, named.game));

  StandardConsole console;
  options.progress = [&console](const Progress& progress) { console.Report(progress); };
  if (!arguments.json()) console.Say(named.Heading());
  play::Analyst analyst(options);
  const Budget budget{.seconds = options.time_limit.value_or(kDefaultSeconds),
                      .cut_short = [&console] { return console.Interrupted(); }};
  play::Review review =
      play::ReviewGame(analyst, named.game, named.implied_moves, 0, budget, JapaneseCount(named));
  for (play::ReviewedMove& each : review.moves) each.number = named.NumberOf(each.number);
  console.Say(arguments.json() ? "" : play::ReviewToText(review));
  if (arguments.Has("save-sgf"))
    MICROGO_RETURN_IF_ERROR(SaveSgf(arguments, SavedText(named, review), review.complete));
  if (arguments.json()) {
    Json object = named.Fields();
    AddReview(review, object);
    PrintJson(object);
  }
  return review.complete ? kDone : kStopped;
}

}  // namespace

Command ReviewCommand() {
  const std::vector<Flag> flags = {
      {"save-sgf", "FILE", "Write a copy of the record with its mistakes marked and explained"}};
  return {"review",
          "Explain a game's mistakes, and count its end",
          "record",
          "An SGF file; or a board, with --moves",
          flags + GameFlags() + SearchFlags("For the whole game (default: 60)"),
          RunReview,
          /*expects_sgf=*/true};
}

}  // namespace microgo::cli
