// A review, and the count of a finished game, for --json.
#pragma once

#include "app/play/review.h"
#include "cli/output.h"

namespace microgo::cli {

Json FinalCountToJson(const play::FinalCount& count);

// Adds `status`, `winner_at_start`, `moves` and `decisive_move`, and any scores and `final`.
void AddReview(const play::Review& review, Json& object);

}  // namespace microgo::cli
