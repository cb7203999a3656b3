// Puzzles to hand out: on paper, with the solutions on a page of their own, or as SGF problems.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "app/play/puzzle.h"

namespace microgo::play {

// The puzzles are of one deal, at least one, and have been elaborated.
std::string WorksheetToHtml(std::span<const Puzzle> puzzles, uint64_t seed);
std::string WorksheetToLatex(std::span<const Puzzle> puzzles, uint64_t seed);

// A collection, with a game for each. The solution is its main line.
std::string PuzzlesToSgf(std::span<const Puzzle> puzzles);

}  // namespace microgo::play
