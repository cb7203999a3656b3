#include "solver/lemma/zone_file.h"

#include <bit>
#include <cstring>
#include <memory>

namespace microgo {

// The bytes of a ZoneNetwork. Only this source reads them, so they need no version.
static_assert(std::endian::native == std::endian::little);

std::string ZoneNetworkFile(const ZoneNetwork& network) {
  return {reinterpret_cast<const char*>(&network), sizeof network};
}

const ZoneNetwork& BuiltInZoneNetwork() {
  static const std::unique_ptr<const ZoneNetwork> network = [] {
    auto read = std::make_unique<ZoneNetwork>();
    BuiltInZoneFile().copy(reinterpret_cast<char*>(read.get()), sizeof *read);
    return read;
  }();
  return *network;
}

}  // namespace microgo
