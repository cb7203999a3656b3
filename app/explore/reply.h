// The whole interface of the page's WebAssembly module: a request in, JSON out.
//
// A request is lines of NAME=VALUE. Its `board`, `rules`, `position`, `to-move` and `moves` name a
// game, as on a command line, and `ask` says what is wanted:
//
// - catalogue: the presets, the axes, and kProtocolVersion.
// - view: the position, and what may be played. `numbering` shifts the numbers of the moves.
// - solve: findings, within `seconds` and `megabytes`. `all-moves` and `score` are switches.
// - move: the solver's move in a game, and who is proved to win after it, within the same limits.
// - margin: under the area goal, the best move found within them, and the score that it ensures.
// - line: moves that show the position's result, as many as can be proved within them.
//
// The reply to a bad request is {"error": MESSAGE}.
#pragma once

#include <string>
#include <string_view>

#include "app/play/analyst.h"

namespace microgo::explore {

// The analyst keeps its proofs from one request to the next, and each request sets its limits.
std::string Reply(std::string_view request, play::Analyst& analyst);

}  // namespace microgo::explore
