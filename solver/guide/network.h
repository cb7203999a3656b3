// The guide's network as the kernels see it: plain data, so that any instruction set may read it.
//
//   a row of weights for each feature, and one times each count   summed into kWide units, ReLU
//   a dense layer                                                 kNarrow units, leaky ReLU
//   two outputs                                                   a Guess
#pragma once

#include <cstdint>

#include "solver/guide/guess.h"

namespace microgo {

inline constexpr float kLeak = 0.0625F;
inline constexpr float kOutputScale = 16;

// The fixed-point value of 1 in the rows and in the dense layer.
inline constexpr float kRowOne = 512;
inline constexpr float kDenseOne = 2048;

// The first rows belong to the counts.
inline constexpr int kCounts = 26;

// A position, or how it differs from another.
struct Features {
  // A point is in one pattern or one chain, and in two regions. Chains and regions have two rows.
  static constexpr int kMostRows = 6 * 128 + 8;

  int added_count;
  int removed_count;
  int16_t counts[kCounts];
  uint16_t added[kMostRows];
  uint16_t removed[128 + 1];
};

template <int kWideUnits, int kNarrowUnits, int kCountRows>
struct Layers {
  static constexpr int kWide = kWideUnits;
  static constexpr int kNarrow = kNarrowUnits;
  static constexpr int kCounted = kCountRows;

  struct alignas(64) Row {
    int16_t unit[kWide];
  };

  struct alignas(64) Head {
    int16_t dense[kWide / 2][kNarrow][2];  // inputs in pairs, as multiply-add takes them
    float dense_bias[kNarrow];
    float output[2][kNarrow];
    float output_bias[2];
  };

  struct Network {
    const Row* rows;
    const Head* head;
    float hopeless;  // the log size that stands for "there is no such proof"
  };

  struct Kernels {
    // The sum of the added rows.
    void (*prepare)(const Network& network, const Features& features, Row& base);
    Guess (*evaluate)(const Network& network, const Row& base, const Features& features);
  };
};

using PatternLayers = Layers<32, 16, kCounts>;
// Those of a guide for the points of one board, in the first format.
using PointLayers = Layers<128, 16, 0>;

// PatternLayers in floating point, for training.
struct alignas(64) FloatRow {
  float unit[PatternLayers::kWide];
};

struct alignas(64) FloatHead {
  float dense[PatternLayers::kNarrow][PatternLayers::kWide];
  float dense_bias[PatternLayers::kNarrow];
  float output[2][PatternLayers::kNarrow];
  float output_bias[16];  // two are used; the rest fill the last vector
};

struct Gradient {
  FloatRow* rows;
  FloatHead* head;
};

// One step of the Adam optimiser on `count` weights, a multiple of 16.
struct AdamStep {
  float* weights;
  float* gradient;  // cleared by the step
  float* mean;
  float* square;
  int count;
  float rate;
  float least_square;  // so that a weight with little evidence takes short steps
};

// The inner loops, compiled once for each instruction set.
struct Kernels {
  PatternLayers::Kernels patterns;
  PointLayers::Kernels points;
  // Adds one sample's gradient, and returns its absolute error. The first layer is read as it was
  // rounded, so that the other weights learn to make up for the rounding. An error in the
  // loser's size has `unlikely_weight` where the winner is clear.
  float (*add_gradient)(const PatternLayers::Network& network, const FloatHead& head,
                        const Features& features, Guess target, float unlikely_weight,
                        const Gradient& gradient);
  void (*adam)(const AdamStep& step);
  void (*fix_row)(const FloatRow& from, PatternLayers::Row& to);
};

}  // namespace microgo
