// An answer for a program to read.
#pragma once

#include "cli/output.h"
#include "solver/session.h"

namespace microgo::cli {

Json AnswerToJson(const Game& game, const Question& question, const Answer& answer);

Json OrNull(const std::optional<int>& value);
Json OrNull(const std::optional<Winner>& winner);
Json MovesToJson(const Geometry& geometry, const std::vector<Move>& moves);

}  // namespace microgo::cli
