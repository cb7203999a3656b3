// What a container, a batch system or the environment allows this process. `root` is where /proc
// and /sys are found. Where there is no limit, each gives the greatest value of its type.
#pragma once

#include <cstdint>
#include <filesystem>

namespace microgo {

// The least that is left under any memory limit of its control groups, of version 1 or 2.
uint64_t MemoryLeftInGroups(const std::filesystem::path& root = "/");

// The least of their quotas of processor time, in whole processors, rounded up.
int ProcessorsOfGroups(const std::filesystem::path& root = "/");

// OMP_THREAD_LIMIT, and what a limit on address space leaves room for. It binds a number that the
// user asks for too.
int ThreadLimit();

}  // namespace microgo
