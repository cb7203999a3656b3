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
template <class L>
constexpr int kWideShorts = L::kWide / (2 * kLanes);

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

template <class L>
Guess Finish(const typename L::Network& network, const ShortSums* sums) {
  constexpr int kNarrowVectors = L::kNarrow / kLanes;
  const typename L::Head& head = *network.head;
  alignas(64) Shorts active[kWideShorts<L>];
  for (int i = 0; i < kWideShorts<L>; ++i) active[i] = Shorts(sums[i]) > 0 ? Shorts(sums[i]) : 0;
  IntSums dense[kNarrowVectors] = {};
#pragma GCC unroll 4
  for (int pair = 0; pair < L::kWide / 2; ++pair) {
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

template <class L>
[[gnu::always_inline]] inline void AddRows(const typename L::Network& network,
                                           const Features& features, ShortSums* sums) {
  for (int r = 0; r < features.added_count; ++r) {
    const auto* row = As<const ShortSums>(network.rows[features.added[r]].unit);
    for (int i = 0; i < kWideShorts<L>; ++i) sums[i] += row[i];
  }
}

template <class L>
[[gnu::always_inline]] inline void AddCounts(const typename L::Network& network,
                                             const Features& features, ShortSums* sums) {
#pragma GCC unroll 2
  for (int r = 0; r < L::kCounted; ++r) {
    const auto* row = As<const ShortSums>(network.rows[r].unit);
    const auto count = static_cast<uint16_t>(features.counts[r]);
    for (int i = 0; i < kWideShorts<L>; ++i) sums[i] += row[i] * count;
  }
}

template <class L>
void Prepare(const typename L::Network& network, const Features& features, typename L::Row& base) {
  ShortSums sums[kWideShorts<L>] = {};
  AddRows<L>(network, features, sums);
  for (int i = 0; i < kWideShorts<L>; ++i) As<ShortSums>(base.unit)[i] = sums[i];
}

template <class L>
Guess Evaluate(const typename L::Network& network, const typename L::Row& base,
               const Features& features) {
  ShortSums sums[kWideShorts<L>];
  for (int i = 0; i < kWideShorts<L>; ++i) sums[i] = As<const ShortSums>(base.unit)[i];
  for (int r = 0; r < features.removed_count; ++r) {
    const auto* row = As<const ShortSums>(network.rows[features.removed[r]].unit);
    for (int i = 0; i < kWideShorts<L>; ++i) sums[i] -= row[i];
  }
  AddRows<L>(network, features, sums);
  AddCounts<L>(network, features, sums);
  return Finish<L>(network, sums);
}

constexpr int kWide = PatternLayers::kWide;
constexpr int kNarrow = PatternLayers::kNarrow;
constexpr int kWideFloats = kWide / kLanes;

float AddGradient(const PatternLayers::Network& network, const FloatHead& head,
                  const Features& features, Guess target, float unlikely_weight,
                  const Gradient& gradient) {
  ShortSums sums[kWideShorts<PatternLayers>] = {};
  AddRows<PatternLayers>(network, features, sums);
  AddCounts<PatternLayers>(network, features, sums);
  Floats wide[kWideFloats];
  for (int i = 0; i < kWide; ++i) As<float>(wide)[i] = As<int16_t>(sums)[i] * (1 / kRowOne);
  for (Floats& x : wide) x = x > 0 ? x : 0;
  float narrow[kNarrow];
  float outputs[2] = {head.output_bias[0], head.output_bias[1]};
  for (int j = 0; j < kNarrow; ++j) {
    Floats sum = {};
    for (int i = 0; i < kWideFloats; ++i) sum += wide[i] * As<const Floats>(head.dense[j])[i];
    narrow[j] = Total(sum) + head.dense_bias[j];
  }
  float leaks[kNarrow];
  for (int i = 0; i < kNarrow / kLanes; ++i) {
    Floats x;
    __builtin_memcpy(&x, narrow + i * kLanes, sizeof x);
    const Floats leak = x > 0 ? Floats{} + 1 : Floats{} + kLeak;
    x *= leak;
    for (int k = 0; k < 2; ++k) outputs[k] += Total(x * As<const Floats>(head.output[k])[i]);
    __builtin_memcpy(narrow + i * kLanes, &x, sizeof x);
    __builtin_memcpy(leaks + i * kLanes, &leak, sizeof leak);
  }

  const float guesses[2] = {outputs[0] * kOutputScale, outputs[1] * kOutputScale};
  const float targets[2] = {target.win, target.lose};
  float slopes[2];  // of a Huber loss
  for (int k = 0; k < 2; ++k) slopes[k] = Clamp(guesses[k] - targets[k], -4, 4);
  const int likely = target.win < target.lose ? 0 : 1;
  const int unlikely = 1 - likely;
  const float gap = targets[unlikely] - targets[likely];
  // A guess beyond hopeless is as good as one on it.
  if ((targets[unlikely] >= network.hopeless || gap >= kWidestGap - 0.01F) && slopes[unlikely] > 0)
    slopes[unlikely] = 0;
  if (gap > kClearGap && guesses[unlikely] > guesses[likely] + kClearGap)
    slopes[unlikely] *= unlikely_weight;

  Floats back[kWideFloats] = {};
  for (int k = 0; k < 2; ++k) gradient.head->output_bias[k] += slopes[k];
  for (int j = 0; j < kNarrow; ++j) {
    const float slope = (slopes[0] * head.output[0][j] + slopes[1] * head.output[1][j]) * leaks[j];
    for (int k = 0; k < 2; ++k) gradient.head->output[k][j] += slopes[k] * narrow[j];
    gradient.head->dense_bias[j] += slope;
    for (int i = 0; i < kWideFloats; ++i) {
      back[i] += slope * As<const Floats>(head.dense[j])[i];
      As<Floats>(gradient.head->dense[j])[i] += slope * wide[i];
    }
  }
  for (int i = 0; i < kWideFloats; ++i) back[i] = wide[i] > 0 ? back[i] : 0;
  FloatRow* const rows = gradient.rows;
  for (int r = 0; r < kCounts; ++r) {
    const float count = features.counts[r];
    for (int i = 0; i < kWideFloats; ++i) As<Floats>(rows[r].unit)[i] += back[i] * count;
  }
  for (int r = 0; r < features.added_count; ++r) {
    auto* row = As<Floats>(rows[features.added[r]].unit);
    for (int i = 0; i < kWideFloats; ++i) row[i] += back[i];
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
  const float least_square = step.least_square;
  for (int i = 0, count = step.count; i < count; ++i) {
    const float g = gradient[i] + kFloor;
    mean[i] += 0.1F * (g - mean[i]);
    square[i] += 0.01F * (g * g - square[i]);
    weights[i] = Clamp(weights[i] - rate * mean[i] / __builtin_sqrtf(square[i] + least_square),
                       -kLargestWeight, kLargestWeight);
    gradient[i] = 0;
  }
}

void FixRow(const FloatRow& from, PatternLayers::Row& to) {
  const float* __restrict weights = from.unit;
  int16_t* __restrict fixed = to.unit;
  for (int i = 0; i < kWide; ++i) {
    const float scaled = weights[i] * kRowOne;
    fixed[i] = static_cast<int16_t>(scaled + __builtin_copysignf(0.5F, scaled));
  }
}

}  // namespace

extern const Kernels kKernels = {{Prepare<PatternLayers>, Evaluate<PatternLayers>},
                                 {Prepare<PointLayers>, Evaluate<PointLayers>},
                                 AddGradient,
                                 Adam,
                                 FixRow};

}  // namespace microgo::MICROGO_KERNELS
