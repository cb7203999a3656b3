// A guide's weights, as the search reads them.
#pragma once

#include <algorithm>
#include <vector>

#include "core/geometry.h"
#include "solver/guide/network.h"

namespace microgo {

// The log size that stands for "there is no such proof".
inline float HopelessOn(const Geometry& geometry) {
  return std::min(2.0F * static_cast<float>(geometry.points()) + 8, 80.0F);
}

template <class L>
struct Weights {
  typename L::Head head{};
  std::vector<typename L::Row> rows;

  typename L::Network On(const Geometry& geometry) const {
    return {rows.data(), &head, HopelessOn(geometry)};
  }
};

struct PatternWeights : Weights<PatternLayers> {};
struct PointWeights : Weights<PointLayers> {};

}  // namespace microgo
