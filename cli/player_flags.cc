#include "cli/player_flags.h"

#include "cli/search_flags.h"
#include "core/status_macros.h"
#include "solver/query/resources.h"

namespace microgo::cli {

std::vector<Flag> PaceFlags() {
  return SearchFlags("For the first search of a game (default: 30, on up to 30 empty points)") +
         std::vector<Flag>{
             {"reply-time", "SECONDS", "For each later move (default: 1)", "Resources"}};
}

absl::StatusOr<Options> ReadAnalystOptions(const Arguments& arguments) {
  MICROGO_ASSIGN_OR_RETURN(const Options options, ReadOptions(arguments));
  MICROGO_RETURN_IF_ERROR(CheckResources(options));
  return options;
}

absl::StatusOr<play::Pace> ReadPace(const Arguments& arguments, const Options& options) {
  play::Pace pace{.first = options.time_limit};
  if (pace.first) pace.reply = std::min(pace.reply, *pace.first);
  if (const auto text = arguments.Get("reply-time")) {
    MICROGO_ASSIGN_OR_RETURN(pace.reply, ParseSeconds(*text, "--reply-time"));
  }
  return pace;
}

bool SetsUpAPosition(const Arguments& arguments) {
  const std::vector<Flag> flags = GameFlags();
  return std::any_of(flags.begin(), flags.end(), [&](const Flag& flag) {
    return flag.group == "Position" && arguments.Has(flag.name);
  });
}

absl::StatusOr<NamedGame> ReadTwoPlayerGame(Arguments arguments, const std::string& board) {
  if (!board.empty() && arguments.words.empty() && !SetsUpAPosition(arguments))
    arguments.words = {board};
  MICROGO_ASSIGN_OR_RETURN(NamedGame named, ReadGame(arguments, ThirdOccurrence::kEndsTheGame));
  if (named.game.rules().players == 2) return named;
  return absl::InvalidArgumentError("this command is for two players");
}

}  // namespace microgo::cli
