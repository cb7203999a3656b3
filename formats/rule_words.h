// A rule set in plain sentences, for the terminal and the page.
#pragma once

#include <string>
#include <vector>

#include "core/rules.h"

namespace microgo {

// For a player who knows only that stones are put down in turn. Leaves out what can never come up
// under these rules.
std::vector<std::string> ExplainRules(const Rules& rules);

}  // namespace microgo
