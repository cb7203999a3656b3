#include "solver/system/quotas.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

#include "absl/strings/numbers.h"

namespace microgo {
namespace {

namespace fs = std::filesystem;

// A limit may stand on the process's own group or on any above it.
void AddGroupAndParents(const fs::path& mount, const fs::path& group,
                        std::vector<fs::path>& folders) {
  folders.push_back(mount);
  bool found = false;
  for (const fs::path& name : group.relative_path()) {
    // A container may have its own group mounted as the top, which hides the first names.
    std::error_code error;
    found = found || (name != ".." && fs::is_directory(mount / name, error));
    if (found) folders.push_back(folders.back() / name);
  }
}

std::vector<fs::path> GroupFolders(const fs::path& root, const std::string& controller) {
  const fs::path mounts = root / "sys/fs/cgroup";
  std::vector<fs::path> folders;
  std::ifstream groups(root / "proc/self/cgroup");
  // "ID:CONTROLLERS:PATH", where the path may have colons too. Version 2 names no controller.
  for (std::string line; std::getline(groups, line);) {
    const size_t first = line.find(':');
    const size_t second = line.find(':', first + 1);
    if (second == std::string::npos) continue;
    const std::string controllers = line.substr(first + 1, second - first - 1);
    const fs::path group = line.substr(second + 1);
    if (controllers.empty()) AddGroupAndParents(mounts, group, folders);
    if (("," + controllers + ",").find("," + controller + ",") == std::string::npos) continue;
    // Joint controllers are mounted under all their names together, or linked under each.
    AddGroupAndParents(mounts / controllers, group, folders);
    if (controllers != controller) AddGroupAndParents(mounts / controller, group, folders);
  }
  if (folders.empty()) folders.push_back(mounts);
  return folders;
}

// Such a file has "max", or -1, for no limit.
int64_t NumberIn(const fs::path& file, int64_t otherwise) {
  int64_t number = 0;
  return std::ifstream(file) >> number && number >= 0 ? number : otherwise;
}

int64_t Statistic(const fs::path& folder, const std::string& wanted, int64_t otherwise) {
  std::ifstream figures(folder / "memory.stat");
  int64_t bytes = 0;
  for (std::string name; figures >> name >> bytes;) {
    if (name == wanted) return bytes;
  }
  return otherwise;
}

// By all the group's processes, less the cache of files, which the kernel gives up when it must.
int64_t MemoryInUse(const fs::path& folder) {
  const int64_t version_2 = NumberIn(folder / "memory.current", -1);
  const int64_t used = version_2 >= 0 ? version_2 : NumberIn(folder / "memory.usage_in_bytes", 0);
  const std::string prefix = version_2 >= 0 ? "" : "total_";
  return used - Statistic(folder, prefix + "inactive_file", 0) -
         Statistic(folder, prefix + "active_file", 0) - Statistic(folder, "slab_reclaimable", 0);
}

int64_t ResidentMemory(const fs::path& root) {
  int64_t mapped = 0;
  int64_t pages = 0;
  std::ifstream(root / "proc/self/statm") >> mapped >> pages;
  return pages * sysconf(_SC_PAGESIZE);
}

}  // namespace

uint64_t MemoryLeftInGroups(const fs::path& root) {
  constexpr int64_t kNoLimit = int64_t{1} << 62;  // version 1 writes a number above this
  uint64_t least = UINT64_MAX;
  for (const fs::path& folder : GroupFolders(root, "memory")) {
    // Version 1 also tells of a limit on a parent that is out of sight.
    int64_t limit = std::min(kNoLimit, Statistic(folder, "hierarchical_memory_limit", kNoLimit));
    // Above memory.high nothing is killed, but the process is slowed almost to a halt.
    for (const char* name : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
      limit = std::min(limit, NumberIn(folder / name, kNoLimit));
    }
    if (limit == kNoLimit) continue;
    const int64_t used = std::max(MemoryInUse(folder), ResidentMemory(root));
    least = std::min<uint64_t>(least, limit - std::min(limit, used));
  }
  return least;
}

int ProcessorsOfGroups(const fs::path& root) {
  int64_t least = INT_MAX;
  for (const fs::path& folder : GroupFolders(root, "cpu")) {
    int64_t quota = 0;
    int64_t period = 0;
    if (!(std::ifstream(folder / "cpu.max") >> quota >> period)) {
      quota = NumberIn(folder / "cpu.cfs_quota_us", 0);
      period = NumberIn(folder / "cpu.cfs_period_us", 0);
    }
    if (quota > 0 && period > 0) least = std::min(least, (quota - 1) / period + 1);
  }
  return static_cast<int>(least);
}

int ThreadLimit() {
  const char* const text = std::getenv("OMP_THREAD_LIMIT");
  int limit = 0;
  if (text == nullptr || !absl::SimpleAtoi(text, &limit) || limit <= 0) limit = INT_MAX;
  // A thread reserves a stack and a heap of its own. Together they may take a quarter.
  constexpr rlim_t kSpaceForAThread = rlim_t{4 * (8 + 64)} << 20;
  rlimit space{};
  if (getrlimit(RLIMIT_AS, &space) != 0) return limit;
  return static_cast<int>(std::min<rlim_t>(limit, 1 + space.rlim_cur / kSpaceForAThread));
}

}  // namespace microgo
