// Putting the explorer together as one HTML file, which asks for nothing outside itself.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "app/explore/published.h"
#include "app/explore/survey.h"

namespace microgo::explore {

struct PageContents {
  int numbering = 0;    // added to the number of each of the game's moves
  std::string caption;  // says where the game came from, and may hold anything
  Survey survey;
  Published published;
  std::vector<std::pair<std::string, std::string>> links;  // the text and the address of each
};

std::string MakePage(const Game& game, const PageContents& contents);

}  // namespace microgo::explore
