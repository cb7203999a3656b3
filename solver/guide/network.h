// The guide's network as the kernels see it: plain data, so that any instruction set may read it.
//
//   one row for each point's code, and one for the context   summed into kWide units, ReLU
//   a dense layer                                            kNarrow units, leaky ReLU
//   two outputs                                              a Guess
#pragma once

#include <cstdint>

namespace microgo {

inline constexpr int kWide = 128;
inline constexpr int kNarrow = 16;
inline constexpr int kCodeBits = 4;
inline constexpr int kCodes = 1 << kCodeBits;
inline constexpr float kLeak = 0.0625F;
inline constexpr float kOutputScale = 16;

// The fixed-point value of 1 in the rows and in the dense layer.
inline constexpr float kRowOne = 512;
inline constexpr float kDenseOne = 2048;

// Base-2 logarithms of the sizes of the proof that the mover wins, and that the mover loses.
struct Guess {
  float win;
  float lose;
};

// A guess whose two sizes differ by more is clear about the winner.
inline constexpr float kClearGap = 4;

// Bit b of the code of point p is bit p % 64 of planes[p / 64][b].
struct Features {
  uint64_t planes[2][kCodeBits];
  int context;  // counted from the first row after the points' rows
};

struct alignas(64) FixedRow {
  int16_t unit[kWide];
};

struct alignas(64) FixedHead {
  int16_t dense[kWide / 2][kNarrow][2];  // inputs in pairs, as multiply-add instructions take them
  float dense_bias[kNarrow];
  float output[2][kNarrow];
  float output_bias[2];
};

struct FixedNetwork {
  const FixedRow* rows;
  const FixedHead* head;
  int points;
  float hopeless;  // the log size that stands for "there is no such proof"
};

// A position from which its neighbours are evaluated by difference.
struct Base {
  FixedRow sums;
  Features features;
  int16_t rows[128];  // by point
};

// The same network in floating point, for training.
struct alignas(64) FloatRow {
  float unit[kWide];
};

struct alignas(64) FloatHead {
  float dense[kNarrow][kWide];
  float dense_bias[kNarrow];
  float output[2][kNarrow];
  float output_bias[16];  // two are used; the rest fill the last vector
};

struct FloatNetwork {
  FloatRow* rows;
  FloatHead* head;
  int points;
  float hopeless;
  float unlikely_weight;  // of an error in the loser's size, where the winner is clear
};

// One step of the Adam optimiser on `count` weights, a multiple of 16.
struct AdamStep {
  float* weights;
  float* gradient;  // cleared by the step
  float* mean;
  float* square;
  int count;
  float rate;
};

// The inner loops, compiled once for each instruction set.
struct Kernels {
  // The first layer's sums for one position.
  void (*prepare)(const FixedNetwork& network, const Features& features, Base& base);
  // Quick if the position differs little from the base.
  Guess (*evaluate)(const FixedNetwork& network, const Base& base, const Features& features);
  // Adds one sample's gradient, and returns its absolute error.
  float (*add_gradient)(const FloatNetwork& network, const Features& features, Guess target,
                        const FloatNetwork& gradient);
  void (*adam)(const AdamStep& step);
  void (*fix_rows)(const FloatRow* from, FixedRow* to, int count);
};

}  // namespace microgo
