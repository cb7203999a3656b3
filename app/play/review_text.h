// A review in words and diagrams, for a terminal.
#pragma once

#include <string>
#include <vector>

#include "app/play/review.h"

namespace microgo::play {

// For a faulty move: "throws the win away; A2 or D3 would win", or "loses 6 points; B2 is best".
std::string Reproach(const Geometry& geometry, const ReviewedMove& each);

// "Black wins", with ", score +3" where there is one.
std::string DescribeStanding(std::optional<Winner> winner, std::optional<int> score);

// The faulty move, the better ones and the refutation. `before` is the game in which it was made.
std::string ExplanationToText(const Game& before, const ReviewedMove& each, bool diagrams = true);

// The counts of a game that ended by passes; otherwise empty.
std::string CountsToText(const Review& review);

std::string ReviewToText(const Review& review);

}  // namespace microgo::play
