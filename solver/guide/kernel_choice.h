// The copy of kernels.cc that was compiled for an instruction set.
#pragma once

#include "solver/guide/network.h"
#include "solver/system/instructions.h"

namespace microgo {

const Kernels& KernelsFor(Instructions instructions);

}  // namespace microgo
