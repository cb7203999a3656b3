// Training a guide by self-play and from proofs, with no knowledge of the game but its rules.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/game.h"
#include "solver/guide/guide.h"
#include "solver/guide/proof_samples.h"
#include "solver/system/instructions.h"

namespace microgo {

struct TrainingProgress {
  uint64_t samples = 0;
  double error = 0;  // the recent mean error in the likelier proof's size, in doublings
};

struct TrainingPlan {
  uint64_t samples = 0;
  int threads = 1;
  uint64_t seed = 1;
  Instructions instructions = BestInstructions();
  std::vector<int> targets = {0};  // under the area goal, leads for Black to reach: one a game
  // If there are any, the guide is for every board. It learns on each of these alike, from random
  // openings and real games, and with every komi.
  std::vector<Geometry> boards;
  bool endgames = true;  // whether the search will use static rules
  // Go on from this guide. One in the first format must suit the game.
  const Guide* start = nullptr;
  bool unfamiliar = false;               // it knows little of these rules, whatever it suits
  std::span<const ProofSamples> proofs;  // give most of the samples, in place of self-play
  // Called every few milliseconds; training ends early when it returns false.
  std::function<bool(const TrainingProgress&)> keep_going;
};

// Self-play starts from the game's current position. The game must have two players.
Guide Train(const Game& game, const TrainingPlan& plan);

}  // namespace microgo
