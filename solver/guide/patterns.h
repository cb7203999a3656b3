// The pattern of an empty point: what stands on the eight points round it, or on the six of the
// triangular lattice. Patterns that are turned or mirrored images of each other have one number.
//
// A pattern is looked up by a code with two bits for each of those points: the mover's stone, the
// opponent's, or both for off the board.
//
//    6  7  8        9 10 11
//   12  . 14       13  . 15
//    0  1  2        3  4  5
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry.h"

namespace microgo {

// Of both lattices.
inline constexpr int kPatterns = 1288;

// By code.
const uint16_t* PatternNumbers(Shape shape);

// Where the points round one point are, in a set.
struct Window {
  std::array<uint8_t, 3> starts;  // of its rows, from the bottom; they may wrap round the word
  uint16_t off_board;             // as a code
  Word128 points;
};

// By point.
std::vector<Window> WindowsOf(const Geometry& geometry);

template <class Word>
unsigned PatternCode(const Window& window, Word own, Word other) {
  const auto three = [&](Word set, int row) {
    const unsigned start = window.starts[row];
    constexpr unsigned kMask = kBits<Word> - 1;
    return static_cast<unsigned>(set >> (start & kMask) | set << (-start & kMask)) & 7;
  };
  return three(own, 0) | three(other, 0) << 3 | three(own, 2) << 6 | three(other, 2) << 9 |
         three(own, 1) << 12 | three(other, 1) << 13 | window.off_board;
}

}  // namespace microgo
