#include "solver/guide/learner.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/bits.h"
#include "solver/guide/features.h"

namespace microgo {
namespace {

constexpr int kWideUnits = PatternLayers::kWide;
constexpr int kNarrowUnits = PatternLayers::kNarrow;

template <class Floats>
std::span<float> Flat(Floats& floats) {
  return {reinterpret_cast<float*>(&floats), sizeof floats / sizeof(float)};
}

void MoveInto(std::span<float> total, std::span<float> part) {
  for (size_t i = 0; i < total.size(); ++i) total[i] += std::exchange(part[i], 0.0F);
}

// The search needs only the winner's size, and to fit the loser's takes much of the network. But
// that is what tells who is winning, which is harder to see under the other goals.
float UnlikelyWeight(const Rules& rules) { return rules.goal == Goal::kLastMove ? 0.04F : 0.5F; }

}  // namespace

Learner::Learner(const PatternWeights* start, const Rules& rules, const Kernels& kernels,
                 int shards, uint64_t seed)
    : rounded_(std::make_shared<PatternWeights>()),
      guide_(std::nullopt, rules, rounded_),
      unlikely_weight_(UnlikelyWeight(rules)),
      kernels_(kernels),
      weights_{.rows = std::vector<FloatRow>(kFeatureRows)},
      mean_(weights_),
      square_(weights_),
      shards_(shards, {weights_, std::vector<uint8_t>(kFeatureRows)}) {
  if (start != nullptr) {
    CopyFrom(*start);
  } else {
    Randomise(seed);
  }
  rounded_->rows.resize(kFeatureRows);
  for (int r = 0; r < kFeatureRows; ++r) kernels_.fix_row(weights_.rows[r], rounded_->rows[r]);
  RoundHead();
}

// Only the counts start with weights, so a feature that training never meets does no harm.
void Learner::Randomise(uint64_t seed) {
  uint64_t counter = Scramble(seed);
  const auto fill = [&counter](std::span<float> weights, float spread) {
    for (float& w : weights)
      w = spread * (static_cast<float>(Scramble(++counter) >> 40) / 0x1p23F - 1);
  };
  for (int r = 0; r < kCounts; ++r) fill(weights_.rows[r].unit, 0.02F);
  for (auto& unit : weights_.head.dense) fill(unit, 2 / std::sqrt(kWideUnits * 1.0F));
  for (auto& output : weights_.head.output) fill(output, 1 / std::sqrt(kNarrowUnits * 1.0F));
}

void Learner::CopyFrom(const PatternWeights& start) {
  for (int r = 0; r < kFeatureRows; ++r) {
    for (int i = 0; i < kWideUnits; ++i) weights_.rows[r].unit[i] = start.rows[r].unit[i] / kRowOne;
  }
  for (int j = 0; j < kNarrowUnits; ++j) {
    for (int i = 0; i < kWideUnits; ++i) {
      const auto& pair = start.head.dense[i / 2][j];
      weights_.head.dense[j][i] = pair[i % 2] / kDenseOne;
    }
    weights_.head.dense_bias[j] = start.head.dense_bias[j];
    for (int k = 0; k < 2; ++k) weights_.head.output[k][j] = start.head.output[k][j];
  }
  std::copy_n(start.head.output_bias, 2, weights_.head.output_bias);
}

void Learner::RoundHead() {
  PatternLayers::Head& fixed = rounded_->head;
  for (int j = 0; j < kNarrowUnits; ++j) {
    for (int i = 0; i < kWideUnits; ++i) {
      const float scaled = weights_.head.dense[j][i] * kDenseOne;
      fixed.dense[i / 2][j][i % 2] = static_cast<int16_t>(scaled + std::copysign(0.5F, scaled));
    }
    fixed.dense_bias[j] = weights_.head.dense_bias[j];
    for (int k = 0; k < 2; ++k) fixed.output[k][j] = weights_.head.output[k][j];
  }
  std::copy_n(weights_.head.output_bias, 2, fixed.output_bias);
}

float Learner::Observe(int shard, const Features& features, Guess target, float hopeless) {
  auto& [gradient, touched] = shards_[shard];
  for (const int row : std::span(features.added, features.added_count)) touched[row] = 1;
  return kernels_.add_gradient({rounded_->rows.data(), &rounded_->head, hopeless}, weights_.head,
                               features, target, unlikely_weight_,
                               {gradient.rows.data(), &gradient.head});
}

void Learner::Update(float rate) {
  // A count multiplies its row, and so its steps.
  constexpr float kCountRate = 0.25F;
  constexpr float kLeastSquareOfARow = 0.3F;
  // The average of squares starts at zero, which would make the first steps far too long.
  rate *= static_cast<float>(std::sqrt(1 - std::pow(0.99, ++updates_)));
  const auto step = [&](auto part, float scale, float least_square) {
    const std::span<float> total = Flat(part(shards_.front().gradient));
    for (Shard& other : std::span(shards_).subspan(1)) MoveInto(total, Flat(part(other.gradient)));
    kernels_.adam({Flat(part(weights_)).data(), total.data(), Flat(part(mean_)).data(),
                   Flat(part(square_)).data(), static_cast<int>(total.size()), rate * scale,
                   least_square});
  };
  for (int r = 0; r < kFeatureRows; ++r) {
    bool touched = r < kCounts;
    for (Shard& shard : shards_) touched |= std::exchange(shard.touched[r], 0) != 0;
    if (!touched) continue;
    step([r](Tensor& of) -> FloatRow& { return of.rows[r]; }, r < kCounts ? kCountRate : 1,
         kLeastSquareOfARow);
    kernels_.fix_row(weights_.rows[r], rounded_->rows[r]);
  }
  step([](Tensor& of) -> FloatHead& { return of.head; }, 1, 1e-4F);
  RoundHead();
}

}  // namespace microgo
