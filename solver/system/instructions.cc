#include "solver/system/instructions.h"

namespace microgo {

Instructions BestInstructions() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
      __builtin_cpu_supports("popcnt")) {
    const bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw");
    return wide ? Instructions::kAvx512 : Instructions::kAvx2;
  }
#endif
  return Instructions::kPortable;
}

absl::Status CheckRuns(Instructions instructions) {
  if (instructions <= BestInstructions()) return absl::OkStatus();
  return absl::InvalidArgumentError("this processor does not run " +
                                    std::string(NameOf(instructions)) + " instructions");
}

std::string_view NameOf(Instructions instructions) {
  constexpr std::string_view kNames[] = {"portable", "avx2", "avx512"};
  return kNames[static_cast<int>(instructions)];
}

}  // namespace microgo
