// What gtp, play, review and puzzle have in common.
#pragma once

#include <string>
#include <vector>

#include "app/play/choice.h"
#include "cli/game_flags.h"

namespace microgo::cli {

// The search flags, and --reply-time.
std::vector<Flag> PaceFlags();

absl::StatusOr<Options> ReadAnalystOptions(const Arguments& arguments);
absl::StatusOr<play::Pace> ReadPace(const Arguments& arguments, const Options& options);

// Whether the arguments say anything about a position but its board.
bool SetsUpAPosition(const Arguments& arguments);
// Refuses more than two players. `board` stands in where none is named.
absl::StatusOr<NamedGame> ReadTwoPlayerGame(Arguments arguments, const std::string& board = "");

}  // namespace microgo::cli
