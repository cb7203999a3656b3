// Games and answers in the form that the page reads: `Line` and `Findings` in web/page/types.d.ts.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "solver/session.h"

namespace microgo::explore {

using Json = nlohmann::ordered_json;

// A page and its module refuse each other unless this is the same in both.
inline constexpr int kProtocolVersion = 3;

// Refuses more than two players, and more moves than any real game has.
absl::Status CheckExplorable(const Rules& rules, size_t moves);

Json WinnerToJson(std::optional<Winner> winner);
Json LineToJson(const Game& game);
Json FindingsToJson(const Game& game, const Answer& answer);

// Captions and messages quote what a user gave, which need not be UTF-8.
inline std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace microgo::explore
