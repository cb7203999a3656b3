// What a search may spend, and how it goes about it.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "solver/query/tuning.h"
#include "solver/system/instructions.h"

namespace microgo {

class Guide;

struct Progress {
  bool training = false;  // a guide, before the search goes on
  double seconds = 0;
  uint64_t nodes = 0;
  uint64_t bytes = 0;  // in the tables
};

inline constexpr uint64_t kLeastMemory = uint64_t{1} << 20;
inline constexpr int kMostThreads = 1024;

enum class SearchMethod : uint8_t { kProofNumbers, kAlphaBeta };

struct Options {
  SearchMethod search = SearchMethod::kProofNumbers;
  bool endgames = true;  // static rules may end a line: see docs/endgames.md
  int threads = 0;       // 0: all
  uint64_t memory = 0;   // bytes; 0: a safe share of what there is
  std::optional<double> time_limit;
  const std::atomic<bool>* interrupt = nullptr;
  // Null: the built-in guide, which a long solve goes on training.
  std::shared_ptr<const Guide> guide;
  Instructions instructions = BestInstructions();
  // Called many times a second, from the calling thread.
  std::function<void(const Progress&)> progress;
  Tuning tuning;
};

enum class Stop : uint8_t { kNone, kTime, kMemory, kInterrupt };

inline const char* NameOf(Stop stop) {
  constexpr const char* kNames[] = {"", "time", "memory", "interrupt"};
  return kNames[static_cast<int>(stop)];
}

}  // namespace microgo
