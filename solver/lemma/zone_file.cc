#include "solver/lemma/zone_file.h"

#include <bit>
#include <cstring>
#include <map>
#include <mutex>

namespace microgo {

// The bytes of a ZoneNetwork. Only this source reads them, so they need no version.
static_assert(std::endian::native == std::endian::little);

std::string ZoneNetworkFile(const ZoneNetwork& network) {
  return {reinterpret_cast<const char*>(&network), sizeof network};
}

std::string_view ZoneFamily(const Rules& rules) {
  if (rules.scored()) return "area";
  if (rules.liberties > 1) return "atari-capture";
  return rules.removal == Removal::kSimultaneous ? "simultaneous" : "microgo";
}

const ZoneNetwork& BuiltInZoneNetwork(const Rules& rules) {
  static std::mutex mutex;
  static std::map<std::string_view, ZoneNetwork> read;
  const std::lock_guard lock(mutex);
  const auto [entry, is_new] = read.try_emplace(ZoneFamily(rules));
  if (is_new)
    BuiltInZoneFile(entry->first)
        .copy(reinterpret_cast<char*>(&entry->second), sizeof entry->second);
  return entry->second;
}

}  // namespace microgo
