#include "solver/lemma/zone_training.h"

#include <cmath>
#include <functional>
#include <vector>

#include "formats/notation.h"
#include "solver/lemma/zone_self_play.h"
#include "solver/system/instructions.h"

namespace microgo {
namespace {

// RMSProp, on the rows that a batch has touched. It keeps them finer than the network does.
class ZoneLearner {
 public:
  ZoneLearner(ZoneNetwork& network, uint64_t seed) : network_(network) {
    uint64_t counter = Scramble(seed);
    const auto fill = [&counter](std::span<float> weights, float spread) {
      for (float& w : weights)
        w = spread * (static_cast<float>(Scramble(++counter) >> 40) / 0x1p23F - 1);
    };
    for (ZoneNetwork::Head& head : network.heads) {
      head.wide_bias.fill(0.2F);
      fill(head.by_slack, 0.1F);
      for (auto& unit : head.dense) fill(unit, 0.3F);
      for (auto& output : head.output) fill(output, 0.6F);
      head.bias.fill(0.5F);
      head.output_bias = {5, 5};
    }
  }

  // Returns the sample's error.
  float Observe(const ZoneSample& sample) {
    ZoneNetwork::Activity activity;
    network_.Run(sample.input, activity);
    const Head& head = network_.heads[sample.input.owner_moves];
    Head& slope = heads_[sample.input.owner_moves].gradient;
    ZoneNetwork::Narrow narrow{};
    float total = 0;
    for (int k = 0; k < 2; ++k) {
      float error = activity.logs[k] - sample.logs[k];
      // Beyond hopeless is as good as hopeless, and the search wants the smaller size most.
      if (sample.logs[k] >= ZoneNetwork::kHopeless) error = std::min(error, 0.0F);
      error = std::clamp(error, -4.0F, 4.0F) * (sample.logs[k] > sample.logs[1 - k] ? 0.3F : 1);
      total += std::abs(error);
      slope.output_bias[k] += error;
      for (int j = 0; j < ZoneNetwork::kNarrow; ++j) {
        slope.output[k][j] += error * activity.narrow[j];
        narrow[j] += activity.narrow[j] > 0 ? error * head.output[k][j] : 0;
      }
    }
    Wide wide{};
    for (int j = 0; j < ZoneNetwork::kNarrow; ++j) {
      slope.bias[j] += narrow[j];
      const Wide& weights = heads_[sample.input.owner_moves].transposed[j];
      for (int i = 0; i < kWide; ++i) wide[i] += narrow[j] * weights[i];
    }
    for (int i = 0; i < kWide; ++i) {
      for (int j = 0; j < ZoneNetwork::kNarrow; ++j)
        slope.dense[i][j] += narrow[j] * activity.wide[i];
    }
    for (int i = 0; i < kWide; ++i) {
      wide[i] = activity.wide[i] > 0 ? wide[i] : 0;
      slope.wide_bias[i] += wide[i];
      slope.by_slack[i] += sample.input.slack * wide[i];
    }
    for (const int row : std::span(sample.input.rows).first(sample.input.count)) {
      touched_[row] = true;
      for (int i = 0; i < kWide; ++i) row_gradients_[row][i] += wide[i];
    }
    return total;
  }

  void Update(float rate) {
    rate *= static_cast<float>(std::sqrt(1 - std::pow(0.995, ++updates_)));
    for (int r = 0; r < ZoneNetwork::kRows; ++r) {
      if (!std::exchange(touched_[r], false)) continue;
      Row& row = rows_[r];
      Step(rate, kWide, row.weights.data(), row_gradients_[r].data(), row.square.data());
      std::array<int8_t, kWide> steps;
      for (int i = 0; i < kWide; ++i) {
        const float weight = std::min(std::max(row.weights[i], -kWidest), kWidest);
        row.weights[i] = weight;
        steps[i] =
            static_cast<int8_t>(static_cast<int>(weight / ZoneNetwork::kRowStep + 128.5F) - 128);
      }
      std::array<int8_t, kWide> paired;
      for (int i = 0; i < kWide / 2; ++i) {
        paired[2 * i] = steps[i];
        paired[2 * i + 1] = steps[kWide / 2 + i];
      }
      network_.rows[r] = paired;
    }
    for (const int mover : {0, 1}) {
      const auto flat = [](Head& head) { return reinterpret_cast<float*>(&head); };
      Head& head = network_.heads[mover];
      Step(rate / 2, sizeof head / sizeof(float), flat(head), flat(heads_[mover].gradient),
           flat(heads_[mover].square));
      for (int i = 0; i < kWide; ++i) {
        for (int j = 0; j < ZoneNetwork::kNarrow; ++j)
          heads_[mover].transposed[j][i] = head.dense[i][j];
      }
    }
  }

 private:
  using Head = ZoneNetwork::Head;
  using Wide = ZoneNetwork::Wide;
  static constexpr int kWide = ZoneNetwork::kWide;
  static constexpr float kWidest = 127 * ZoneNetwork::kRowStep;

  struct Row {
    Wide weights;
    Wide square;
  };
  struct HeadState {
    Head gradient;
    Head square;
    std::array<Wide, ZoneNetwork::kNarrow> transposed;  // its dense weights
  };

  static void Step(float rate, size_t count, float* __restrict weights, float* __restrict gradient,
                   float* __restrict square) {
    for (size_t i = 0; i < count; ++i) {
      square[i] += 0.005F * (gradient[i] * gradient[i] + 0.1F - square[i]);
      weights[i] -= rate * gradient[i] / std::sqrt(square[i] + 0.1F);
      gradient[i] = 0;
    }
  }

  ZoneNetwork& network_;
  std::vector<Row> rows_ = std::vector<Row>(ZoneNetwork::kRows);
  std::vector<Wide> row_gradients_ = std::vector<Wide>(ZoneNetwork::kRows);
  std::vector<HeadState> heads_ = std::vector<HeadState>(2);
  std::array<bool, ZoneNetwork::kRows> touched_{};
  int updates_ = 0;
};

using Sampler = std::function<void(ZoneSample&)>;

template <class Word>
Sampler SamplerOn(const Geometry& geometry, const Rules& rules, const ZoneNetwork& network,
                  int games, uint64_t seed) {
  const Instructions best = BestInstructions();
  const auto play = std::make_shared<ZoneSelfPlay<Word>>(geometry, rules, network, games, seed);
  return [play, best](ZoneSample& sample) { RunWith(best, [&] { play->Sample(sample); }); };
}

}  // namespace

std::unique_ptr<ZoneNetwork> TrainZoneNetwork(std::span<const Rules> family, uint64_t samples,
                                              uint64_t seed,
                                              absl::FunctionRef<void(uint64_t, float)> report) {
  constexpr int kBatch = 512;
  constexpr uint64_t kSamplesForAGame = 300000;
  auto network = std::make_unique<ZoneNetwork>();
  ZoneLearner learner(*network, seed);
  std::vector<Sampler> samplers;
  const std::vector played = {"5x5", "6x6", "6x6", "7x7", "7x7", "7x7", "8x8", "9x9"};
  const std::vector solved = {"5x5", "5x5", "6x4", "6x4", "6x5", "5x4",
                              "6x5", "7x3", "7x4", "6x5", "6x6", "5x5"};
  for (const char* board : family[0].scored() ? played : solved) {
    const Rules& rules = family[samplers.size() % family.size()];
    const Geometry geometry = ParseGeometry(board).value();
    const auto games = static_cast<int>(1 + samples / kSamplesForAGame) * (rules.scored() ? 1 : 4);
    samplers.push_back(geometry.points() <= 64
                           ? SamplerOn<uint64_t>(geometry, rules, *network, games, ++seed)
                           : SamplerOn<Word128>(geometry, rules, *network, 1 + games / 2, ++seed));
  }
  const uint64_t batches = samples / kBatch + 1;
  const uint64_t between_reports = batches / 100 + 1;
  float error = 0;
  std::vector<ZoneSample> batch(kBatch);
  for (uint64_t done = 1; done <= batches; ++done) {
    for (size_t i = 0; i < kBatch; ++i) samplers[i * samplers.size() / kBatch](batch[i]);
    RunWith(BestInstructions(), [&] {
      for (const ZoneSample& sample : batch) error += learner.Observe(sample);
      learner.Update(0.004F * (1.02F - static_cast<float>(done) / batches));
    });
    if (done % between_reports != 0) continue;
    report(done * kBatch, std::exchange(error, 0) / (between_reports * kBatch));
  }
  return network;
}

}  // namespace microgo
