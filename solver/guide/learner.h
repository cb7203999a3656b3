// The floating-point weights behind a guide, and the optimiser that moves them.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solver/guide/guide.h"
#include "solver/guide/weights.h"

namespace microgo {

class Learner {
 public:
  // Starts from `start`, or from random weights if that is null. Each of `shards` threads collects
  // a gradient of its own, so that training is free of races and repeatable.
  Learner(const PatternWeights* start, const Rules& rules, const Kernels& kernels, int shards,
          uint64_t seed);

  // For every board. Its weights are rounded anew by each Update.
  const Guide& guide() const { return guide_; }
  const std::shared_ptr<PatternWeights>& rounded() const { return rounded_; }

  // Returns the sample's error.
  float Observe(int shard, const Features& features, Guess target, float hopeless);

  // Takes one step against all that has been observed since the last.
  void Update(float rate);

 private:
  struct Tensor {
    FloatHead head{};
    std::vector<FloatRow> rows;
  };

  struct Shard {
    Tensor gradient;
    std::vector<uint8_t> touched;  // by row: a batch meets few of them, and only those are moved
  };

  void Randomise(uint64_t seed);
  void CopyFrom(const PatternWeights& start);
  void RoundHead();

  std::shared_ptr<PatternWeights> rounded_;
  Guide guide_;
  float unlikely_weight_;
  const Kernels& kernels_;
  Tensor weights_;
  Tensor mean_;
  Tensor square_;
  std::vector<Shard> shards_;
  int64_t updates_ = 0;
};

}  // namespace microgo
