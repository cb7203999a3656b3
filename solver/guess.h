// What a guide thinks of a position, for when nothing is proved.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/game.h"
#include "solver/guide/features.h"
#include "solver/guide/guide.h"
#include "solver/guide/kernel_choice.h"
#include "solver/system/instructions.h"

namespace microgo {

// Under the area goal, Black needs a score of `black_target`. The guide must lie the same way up as
// the game's board.
inline Guess GuessSizes(const Guide& guide, const Game& game, int black_target) {
  const Features features =
      FeatureReader<WideBoard>(game.engine())
          .Read(game.position(), game.engine().FindChains(game.board()), black_target);
  const Kernels& kernels = KernelsFor(Instructions::kPortable);
  Base base;
  kernels.prepare(guide.network(), features, base);
  return kernels.evaluate(guide.network(), base, features);
}

// Above 0 if the player to move seems to be winning.
inline float GuessAdvantage(const Guide& guide, const Game& game, int black_target) {
  const Guess guess = GuessSizes(guide, game, black_target);
  return guess.lose - guess.win;
}

// Proofs share more than a guide allows for. On Microgo boards from 5x4 to 6x5 a search takes about
// this power of the size that it names, within a factor of three.
inline constexpr double kNodesExponent = 0.97;

inline double GuessNodes(const Guide& guide, const Game& game, int black_target) {
  const Guess guess = GuessSizes(guide, game, black_target);
  return std::exp2(kNodesExponent * std::min(guess.win, guess.lose));
}
inline double SizeForNodes(double nodes) { return std::pow(nodes, 1 / kNodesExponent); }

}  // namespace microgo
