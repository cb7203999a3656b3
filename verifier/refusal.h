// How a check ends early: a proof that fails, or one that would cost too much to judge.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace microgo::verifier {

enum class Fault {
  kNone,
  kUnreadable,  // the file could not be opened or read
  kMalformed,   // it is not a proof of a known form and version
  kBroken,      // it is well formed, and a line of play breaks it
  kTooLarge,    // judging it would pass a limit, so nothing is known
};

// Thrown anywhere in the checker and caught in verify.cc. Only a check that returns has passed.
struct Refusal : std::runtime_error {
  Refusal(Fault kind, const std::string& reason,
          std::optional<std::vector<std::string>> moves = std::nullopt)
      : std::runtime_error(reason), fault(kind), line(std::move(moves)) {}

  Fault fault;
  std::optional<std::vector<std::string>> line;
};

[[noreturn]] inline void Malformed(const std::string& reason) {
  throw Refusal(Fault::kMalformed, reason);
}

// Text from a file, made short and safe for a terminal.
inline std::string Quoted(std::string_view text) {
  constexpr size_t kLongest = 60;
  std::string quoted = "\"";
  for (const char c : text.substr(0, kLongest)) quoted += c >= ' ' && c <= '~' ? c : '?';
  return quoted + (text.size() > kLongest ? "...\"" : "\"");
}

struct Limits {
  uint64_t memory = uint64_t{4} << 30;  // bytes, for the file and the tables made from it
  uint64_t steps = 1'000'000'000;       // for work that can outgrow the file
  uint64_t threads = 1;                 // for the pieces of a joined proof, each with those limits
};

// What is left of the limits. Every table and every loop that a file controls draws on it.
class Budget {
 public:
  explicit Budget(const Limits& limits) : left_(limits) {}

  void Allocate(uint64_t bytes) {
    if (bytes > left_.memory) TooLarge("memory than allowed; raise --memory");
    left_.memory -= bytes;
  }

  void Step(uint64_t steps = 1) {
    if (steps > left_.steps) TooLarge("steps than allowed; raise --steps");
    left_.steps -= steps;
  }

  uint64_t steps_left() const { return left_.steps; }

 private:
  [[noreturn]] static void TooLarge(const char* what) {
    throw Refusal(Fault::kTooLarge, std::string("too large: the check needs more ") + what);
  }

  Limits left_;
};

}  // namespace microgo::verifier
