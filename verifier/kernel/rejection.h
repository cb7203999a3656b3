// How the kernel says no. It gives a code and a line of play, and io/reasons.cc has the words.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <vector>

namespace microgo::verifier {

enum class Flaw {
  kBadGame,          // the board or the rules are outside those that the kernel knows
  kBadSetUp,         // it has a short chain
  kNoIdentityFirst,  // of the symmetries
  kNotPermutations,
  kNeighboursParted,
  kNotAGroup,
  kUnknownKind,  // of leaf
  kBadHint,      // a token that has no meaning where it stands
  kMisuse,       // by the caller, which is a bug whatever the file says
  kIllegal,      // the last move of the line
  kRepeats,      // likewise
  kUnanswered,   // likewise, or a move below it that repeats no board there
  kNoMove,       // of the party, at the end of the line
  kFallsShort,   // of the bound; `detail` is the margin
  kNotSettled,   // by the leaf's rule
  kLargeLoss,    // on the way to a wall
  kUndecided,    // by the theorems; `detail` is a colour
  kOutOfMemory,
  kOutOfSteps,
  kTooManyNodes,
  kInterrupted,
};

struct Rejection {
  Flaw flaw;
  std::vector<uint8_t> line = {};  // moves, from the state that the kernel was asked about
  int detail = 0;
};

inline void Require(bool condition, Flaw otherwise) {
  if (!condition) throw Rejection{otherwise};
}

// What is left of the limits. Every table and every loop that a file controls draws on it.
class Budget {
 public:
  Budget(uint64_t bytes, uint64_t steps, const std::atomic<bool>* interrupt = nullptr)
      : bytes_(bytes), steps_(steps), interrupt_(interrupt) {}

  void Allocate(uint64_t bytes) {
    Require(bytes <= bytes_, Flaw::kOutOfMemory);
    bytes_ -= bytes;
    Step(0);
  }
  void Step(uint64_t steps = 1) {
    Require(steps <= steps_, Flaw::kOutOfSteps);
    Require(interrupt_ == nullptr || !*interrupt_, Flaw::kInterrupted);
    steps_ -= steps;
  }
  void Grant(uint64_t steps) { steps_ += std::min(steps, UINT64_MAX - steps_); }
  uint64_t steps_left() const { return steps_; }

 private:
  uint64_t bytes_;
  uint64_t steps_;
  const std::atomic<bool>* interrupt_;
};

}  // namespace microgo::verifier
