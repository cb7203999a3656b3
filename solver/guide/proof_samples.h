// What a finished proof teaches a guide: what each of its positions really cost.
//
// A node costs one, and its share of each child: a child's cost is divided equally among its
// parents. So a position that many lines pass through is cheap, which self-play cannot know.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solver/guide/learner.h"
#include "solver/proof/answer.h"

namespace microgo {

template <class Word>
class FeatureReader;

class ProofSamples {
 public:
  // `theorem` is about the game's current position, and must force an end.
  ProofSamples(const Game& game, const Strategy& strategy, const Theorem& theorem);

  // Has the learner observe `count` samples, which `seed` chooses. Returns the sum of their errors.
  float Teach(int count, Learner& learner, int shard, Instructions instructions,
              uint64_t seed) const;

 private:
  struct Sample {
    Position<Board128> position;
    float size;  // in doublings
    bool mover_wins;
  };

  void Offer(const Sample& sample, float weight);

  std::unique_ptr<const MoveGenerator<Board128>> generator_;
  std::shared_ptr<const FeatureReader<Word128>> reader_;
  int black_target_;
  std::vector<Sample> samples_;
  uint64_t offered_ = 0;
};

}  // namespace microgo
