// What a solve will be like, by a guide's lights: its lines of play, and its cost.
#pragma once

#include <random>

#include "solver/guide/guide.h"

namespace microgo {

// Of the likelier proof, under the game's own komi, in doublings.
double SizeOf(const Guide& guide, const Game& game);

// The doublings of the nodes that a search takes for a proof of that size.
double NodesForSize(const Rules& rules, double size);

// Plays on until that is down to `size`: the winner his cheapest move, and the loser a move in
// proportion to its share of the proof.
Game Descend(const Guide& guide, Game game, double size, std::mt19937& random);

}  // namespace microgo
