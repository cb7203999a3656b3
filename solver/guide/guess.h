// What a guide says of a position.
#pragma once

namespace microgo {

// Base-2 logarithms of the sizes of the proof that the mover wins, and that the mover loses.
struct Guess {
  float win;
  float lose;
};

// A guess whose two sizes differ by more is clear about the winner.
inline constexpr float kClearGap = 4;
// Training asks no more of the proof that does not exist than that it looks so much larger.
inline constexpr float kWidestGap = 20;

}  // namespace microgo
