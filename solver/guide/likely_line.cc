#include "solver/guide/likely_line.h"

#include <algorithm>
#include <cmath>

namespace microgo {
namespace {

Guess GuessAt(const Guide& guide, const Game& game) {
  return guide.Sizes(game, game.rules().WinningLead(kBlack));
}

}  // namespace

double SizeOf(const Guide& guide, const Game& game) {
  const Guess guess = GuessAt(guide, game);
  return std::min(guess.win, guess.lose);
}

// Self-play cannot see how much the branches of a large proof share, which is most where play goes
// on to a count. The largest are cut into pieces, which share less. Fitted to ten solves of 20 to
// 30 points under six rule sets, and to Microgo on 6x5.
double NodesForSize(const Rules& rules, double size) {
  return size - (rules.scored() ? 0.57 : 0.46) * std::max(0.0, size - 17) +
         0.6 * std::max(0.0, size - 33);
}

Game Descend(const Guide& guide, Game game, double size, std::mt19937& random) {
  for (int left = 4 * game.geometry().points(); left > 0 && SizeOf(guide, game) > size; --left) {
    const std::vector<Move> moves = game.LegalMoves();
    if (moves.empty()) break;
    const Guess here = GuessAt(guide, game);
    std::vector<double> weights;
    weights.reserve(moves.size());
    for (const Move move : moves) {
      const Game after = game.After(move);
      const Guess next = GuessAt(guide, after);
      // A move that ends the game leaves nothing to prove.
      weights.push_back(after.Finished()       ? 1e-300
                        : here.win < here.lose ? std::exp2(-8.0 * next.lose)
                                               : std::exp2(next.win));
    }
    game.Play(moves[std::discrete_distribution<>(weights.begin(), weights.end())(random)]);
  }
  return game;
}

}  // namespace microgo
