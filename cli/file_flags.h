// What holds for the files named on any command line.
#pragma once

#include "cli/command.h"

namespace microgo::cli {

// "solve game.sgf" means "solve --sgf game.sgf".
void TakeSgfWord(const Command& command, Arguments& arguments);

// Refuses an output that would replace an input or another output.
absl::Status CheckOutputs(const Command& command, const Arguments& arguments);

}  // namespace microgo::cli
