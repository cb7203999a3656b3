#include "solver/guide/kernel_choice.h"

namespace microgo {

namespace portable_kernels {
extern const Kernels kKernels;
}
namespace avx2_kernels {
extern const Kernels kKernels;
}
namespace avx512_kernels {
extern const Kernels kKernels;
}

const Kernels& KernelsFor([[maybe_unused]] Instructions instructions) {
#if defined(__x86_64__)
  if (instructions == Instructions::kAvx512) return avx512_kernels::kKernels;
  if (instructions == Instructions::kAvx2) return avx2_kernels::kKernels;
#endif
  return portable_kernels::kKernels;
}

}  // namespace microgo
