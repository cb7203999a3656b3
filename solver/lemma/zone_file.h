// The zone guide as a file, guides/zones.weights, which is built into the program.
#pragma once

#include <string>
#include <string_view>

#include "solver/lemma/zone_network.h"

namespace microgo {

std::string ZoneNetworkFile(const ZoneNetwork& network);
std::string_view BuiltInZoneFile();
const ZoneNetwork& BuiltInZoneNetwork();

}  // namespace microgo
