// The zone guides as files, guides/*.zones, which are built into the program.
#pragma once

#include <string>
#include <string_view>

#include "core/rules.h"
#include "solver/lemma/zone_network.h"

namespace microgo {

std::string ZoneNetworkFile(const ZoneNetwork& network);
// The name of the guide for these rules, which lemmas must apply to.
std::string_view ZoneFamily(const Rules& rules);
// Empty if this build lacks it.
std::string_view BuiltInZoneFile(std::string_view family);
const ZoneNetwork& BuiltInZoneNetwork(const Rules& rules);

}  // namespace microgo
