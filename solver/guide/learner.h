// The floating-point weights behind a guide, and the optimiser that moves them.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/guide/guide.h"

namespace microgo {

class Learner {
 public:
  // Starts from random weights, or from those of `guide` if it is `trained`. Each of `shards`
  // threads collects a gradient of its own, so that training is free of races and repeatable.
  Learner(Guide guide, bool trained, const Kernels& kernels, int shards, uint64_t seed);

  // Rounded from the weights as they stood after the last Update.
  const Guide& guide() const { return guide_; }

  // Returns the sample's error.
  float Observe(int shard, const Features& features, Guess target) {
    return kernels_.add_gradient(View(weights_), features, target, View(gradients_[shard]));
  }

  // Takes one step against all that has been observed since the last.
  void Update(float rate);

 private:
  struct Tensor {
    std::vector<FloatRow> rows;
    FloatHead head{};
  };

  FloatNetwork View(Tensor& tensor) const {
    return {tensor.rows.data(), &tensor.head, guide_.geometry_.points(), guide_.hopeless_,
            UnlikelyWeight()};
  }
  // The size of a proof that does not exist is large and erratic, and to fit it takes most of the
  // network. But left loose it drifts down, since the loser takes whichever move is guessed too
  // low. Under the area goal it then sinks below the winner's, and the guide backs the wrong side.
  float UnlikelyWeight() const { return guide_.rules_.goal == Goal::kLastMove ? 0.04F : 1; }
  void Randomise(uint64_t seed);
  void CopyFromGuide();
  void CopyToGuide();

  Guide guide_;
  const Kernels& kernels_;
  Tensor weights_;
  Tensor mean_;
  Tensor square_;
  std::vector<Tensor> gradients_;
  int64_t updates_ = 0;
};

}  // namespace microgo
