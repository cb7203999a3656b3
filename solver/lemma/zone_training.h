// Makes the zone guide from nothing.
#pragma once

#include <cstdint>
#include <memory>

#include "absl/functional/function_ref.h"
#include "solver/lemma/zone_network.h"

namespace microgo {

// `report` gets the samples so far and their recent mean error, a hundred times in all.
std::unique_ptr<ZoneNetwork> TrainZoneNetwork(uint64_t samples, uint64_t seed,
                                              absl::FunctionRef<void(uint64_t, float)> report);

}  // namespace microgo
