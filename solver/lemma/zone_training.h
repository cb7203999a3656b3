// Makes the zone guide from nothing.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "absl/functional/function_ref.h"
#include "core/rules.h"
#include "solver/lemma/zone_network.h"

namespace microgo {

// The rule sets of the family take the boards in turn. `report` gets the samples so far and their
// recent mean error, a hundred times in all.
std::unique_ptr<ZoneNetwork> TrainZoneNetwork(std::span<const Rules> family, uint64_t samples,
                                              uint64_t seed,
                                              absl::FunctionRef<void(uint64_t, float)> report);

}  // namespace microgo
