// Choosing vector instructions at run time, so that one binary is fast everywhere.
#pragma once

#include <cstdint>
#include <string_view>

#include "absl/status/status.h"

namespace microgo {

enum class Instructions : uint8_t { kPortable, kAvx2, kAvx512 };

// The widest that this processor runs; it runs the narrower ones too.
Instructions BestInstructions();
absl::Status CheckRuns(Instructions instructions);
std::string_view NameOf(Instructions instructions);

#if defined(__x86_64__)
template <class Work>
[[gnu::target("avx2,fma,bmi,bmi2,popcnt"), gnu::flatten]] void RunWithAvx2(Work& work) {
  work();
}
#endif

// Runs `work`, with everything that it inlines compiled for those instructions. Beyond the guide's
// kernels nothing is wide enough to gain from AVX-512.
template <class Work>
void RunWith([[maybe_unused]] Instructions instructions, Work&& work) {
#if defined(__x86_64__)
  if (instructions != Instructions::kPortable) return RunWithAvx2(work);
#endif
  work();
}

}  // namespace microgo
