// The network's inner loops. This file is compiled once for each instruction set, into the
// namespace MICROGO_KERNELS. It calls no inline function from a header: the linker could keep the
// copy compiled here, and run it on a processor that lacks these instructions.
#include "solver/guide/network.h"

#if defined(__SSE2__)
#include <immintrin.h>
#endif

namespace microgo::MICROGO_KERNELS {
namespace {

#if defined(__AVX512BW__)
constexpr int kBytes = 64;
#elif defined(__AVX2__)
constexpr int kBytes = 32;
#elif defined(MICROGO_VECTOR_BYTES)
constexpr int kBytes = MICROGO_VECTOR_BYTES;
#else
constexpr int kBytes = 16;
#endif

// Sums are unsigned so that overflow, which could only spoil a guess, is defined.
using Shorts [[gnu::vector_size(kBytes)]] = int16_t;
using ShortSums [[gnu::vector_size(kBytes)]] = uint16_t;
using Ints [[gnu::vector_size(kBytes)]] = int32_t;
using IntSums [[gnu::vector_size(kBytes)]] = uint32_t;
using Floats [[gnu::vector_size(kBytes)]] = float;

constexpr int kLanes = kBytes / 4;
constexpr int kWideShorts = kWide / (2 * kLanes);
constexpr int kWideFloats = kWide / kLanes;
constexpr int kNarrowVectors = kNarrow / kLanes;

template <class Vector, class Scalar>
Vector* As(Scalar* scalars) {
  return reinterpret_cast<Vector*>(scalars);
}

// Multiplies 16-bit lanes and adds neighbouring products.
IntSums MultiplyAdd(IntSums a, IntSums b) {
#if defined(__AVX512BW__)
  return IntSums(_mm512_madd_epi16(__m512i(a), __m512i(b)));
#elif defined(__AVX2__)
  return IntSums(_mm256_madd_epi16(__m256i(a), __m256i(b)));
#elif defined(__SSE2__) && !defined(MICROGO_VECTOR_BYTES)
  return IntSums(_mm_madd_epi16(__m128i(a), __m128i(b)));
#else
  return IntSums((Ints(a << 16) >> 16) * (Ints(b << 16) >> 16)) +
         IntSums((Ints(a) >> 16) * (Ints(b) >> 16));
#endif
}

float Total(Floats v) {
  using Four [[gnu::vector_size(16)]] = float;
  Four sum = As<Four>(&v)[0];
  for (int i = 1; i < kLanes / 4; ++i) sum += As<Four>(&v)[i];
  return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

float Clamp(float x, float low, float high) {
  const float raised = x > low ? x : low;
  return raised < high ? raised : high;
}

int RowOf(const Features& features, int point) {
  const uint64_t* planes = features.planes[point >> 6];
  int row = point;
  for (int b = kCodeBits - 1; b >= 0; --b) row = 2 * row + (planes[b] >> (point & 63) & 1);
  return row;
}

Guess Finish(const FixedNetwork& network, const ShortSums* sums) {
  const FixedHead& head = *network.head;
  alignas(64) Shorts active[kWideShorts];
  for (int i = 0; i < kWideShorts; ++i) active[i] = Shorts(sums[i]) > 0 ? Shorts(sums[i]) : 0;
  IntSums dense[kNarrowVectors] = {};
#pragma GCC unroll 8
  for (int pair = 0; pair < kWide / 2; ++pair) {
    const IntSums input = IntSums{} + As<uint32_t>(active)[pair];
    for (int i = 0; i < kNarrowVectors; ++i) {
      dense[i] += MultiplyAdd(input, As<const IntSums>(head.dense[pair])[i]);
    }
  }
  Floats win = {};
  Floats lose = {};
  for (int i = 0; i < kNarrowVectors; ++i) {
    const Floats x = __builtin_convertvector(Ints(dense[i]), Floats) * (1 / (kRowOne * kDenseOne)) +
                     As<const Floats>(head.dense_bias)[i];
    const Floats narrow = x > 0 ? x : x * kLeak;
    win += narrow * As<const Floats>(head.output[0])[i];
    lose += narrow * As<const Floats>(head.output[1])[i];
  }
  return {Clamp((Total(win) + head.output_bias[0]) * kOutputScale, 0, network.hopeless),
          Clamp((Total(lose) + head.output_bias[1]) * kOutputScale, 0, network.hopeless)};
}

const ShortSums* Row(const FixedNetwork& network, int index) {
  return As<const ShortSums>(network.rows[index].unit);
}

void Prepare(const FixedNetwork& network, const Features& features, Base& base) {
  ShortSums sums[kWideShorts];
  const ShortSums* context = Row(network, network.points * kCodes + features.context);
  for (int i = 0; i < kWideShorts; ++i) sums[i] = context[i];
  for (int point = 0; point < network.points; ++point) {
    const int row = RowOf(features, point);
    base.rows[point] = static_cast<int16_t>(row);
    for (int i = 0; i < kWideShorts; ++i) sums[i] += Row(network, row)[i];
  }
  for (int i = 0; i < kWideShorts; ++i) As<ShortSums>(base.sums.unit)[i] = sums[i];
  base.features = features;
}

Guess Evaluate(const FixedNetwork& network, const Base& base, const Features& features) {
  ShortSums sums[kWideShorts];
  for (int i = 0; i < kWideShorts; ++i) sums[i] = As<const ShortSums>(base.sums.unit)[i];
  const auto swap_row = [&](int from, int to) {
    for (int i = 0; i < kWideShorts; ++i) sums[i] += Row(network, to)[i] - Row(network, from)[i];
  };
  for (int block = 0; 64 * block < network.points; ++block) {
    uint64_t changed = 0;
    for (int b = 0; b < kCodeBits; ++b)
      changed |= features.planes[block][b] ^ base.features.planes[block][b];
    for (; changed != 0; changed &= changed - 1) {
      const int point = 64 * block + __builtin_ctzll(changed);
      swap_row(base.rows[point], RowOf(features, point));
    }
  }
  if (features.context != base.features.context) {
    const int contexts = network.points * kCodes;
    swap_row(contexts + base.features.context, contexts + features.context);
  }
  return Finish(network, sums);
}

// The slope of a Huber loss. A guess beyond `hopeless` is as good as one on it.
float Slope(float guess, float target, float hopeless) {
  return target >= hopeless && guess > target ? 0 : Clamp(guess - target, -4, 4);
}

float AddGradient(const FloatNetwork& network, const Features& features, Guess target,
                  const FloatNetwork& gradient) {
  const FloatHead& head = *network.head;
  int rows[129];
  for (int point = 0; point < network.points; ++point) rows[point] = RowOf(features, point);
  rows[network.points] = network.points * kCodes + features.context;

  Floats wide[kWideFloats] = {};
  for (int r = 0; r <= network.points; ++r) {
    for (int i = 0; i < kWideFloats; ++i) wide[i] += As<Floats>(network.rows[rows[r]].unit)[i];
  }
  for (Floats& x : wide) x = x > 0 ? x : 0;
  float narrow[kNarrow];
  float outputs[2] = {head.output_bias[0], head.output_bias[1]};
  for (int j = 0; j < kNarrow; ++j) {
    Floats sum = {};
    for (int i = 0; i < kWideFloats; ++i) sum += wide[i] * As<const Floats>(head.dense[j])[i];
    const float x = Total(sum) + head.dense_bias[j];
    narrow[j] = x > 0 ? x : x * kLeak;
    for (int k = 0; k < 2; ++k) outputs[k] += narrow[j] * head.output[k][j];
  }

  float slopes[2] = {Slope(outputs[0] * kOutputScale, target.win, network.hopeless),
                     Slope(outputs[1] * kOutputScale, target.lose, network.hopeless)};
  const int likely = target.win < target.lose ? 0 : 1;
  if (__builtin_fabsf(target.win - target.lose) > kClearGap &&
      outputs[1 - likely] * kOutputScale > outputs[likely] * kOutputScale + kClearGap) {
    slopes[1 - likely] *= network.unlikely_weight;
  }
  Floats back[kWideFloats] = {};
  for (int k = 0; k < 2; ++k) gradient.head->output_bias[k] += slopes[k];
  for (int j = 0; j < kNarrow; ++j) {
    const float slope = (slopes[0] * head.output[0][j] + slopes[1] * head.output[1][j]) *
                        (narrow[j] > 0 ? 1 : kLeak);
    for (int k = 0; k < 2; ++k) gradient.head->output[k][j] += slopes[k] * narrow[j];
    gradient.head->dense_bias[j] += slope;
    for (int i = 0; i < kWideFloats; ++i) {
      back[i] += slope * As<const Floats>(head.dense[j])[i];
      As<Floats>(gradient.head->dense[j])[i] += slope * wide[i];
    }
  }
  for (int i = 0; i < kWideFloats; ++i) back[i] = wide[i] > 0 ? back[i] : 0;
  for (int r = 0; r <= network.points; ++r) {
    for (int i = 0; i < kWideFloats; ++i) As<Floats>(gradient.rows[rows[r]].unit)[i] += back[i];
  }
  return __builtin_fabsf(slopes[likely]);
}

void Adam(const AdamStep& step) {
  constexpr float kLargestWeight = 8;
  // Keeps the averages of weights that no sample touches from sinking into slow denormal numbers.
  constexpr float kFloor = 1e-12F;
  float* __restrict weights = step.weights;
  float* __restrict gradient = step.gradient;
  float* __restrict mean = step.mean;
  float* __restrict square = step.square;
  const float rate = step.rate;
  for (int i = 0, count = step.count; i < count; ++i) {
    const float g = gradient[i] + kFloor;
    mean[i] += 0.1F * (g - mean[i]);
    square[i] += 0.002F * (g * g - square[i]);
    weights[i] = Clamp(weights[i] - rate * mean[i] / __builtin_sqrtf(square[i] + 1e-4F),
                       -kLargestWeight, kLargestWeight);
    gradient[i] = 0;
  }
}

void FixRows(const FloatRow* from, FixedRow* to, int count) {
  for (int r = 0; r < count; ++r) {
    for (int i = 0; i < kWide; ++i) {
      const float scaled = from[r].unit[i] * kRowOne;
      to[r].unit[i] = static_cast<int16_t>(scaled + __builtin_copysignf(0.5F, scaled));
    }
  }
}

}  // namespace

extern const Kernels kKernels = {Prepare, Evaluate, AddGradient, Adam, FixRows};

}  // namespace microgo::MICROGO_KERNELS
