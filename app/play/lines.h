// Lines of play that show a proved result to a person. Each move is asked of the session, so a line
// goes on past any leaf of a proof. It stops short if the budget runs out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "app/play/analyst.h"

namespace microgo::play {

// Of moves that all lose, the one that holds out longest as far as the budget shows.
Move LongestResistance(Analyst& analyst, const Game& game, const std::vector<Move>& moves,
                       const Budget& budget);

// Where the last move wins: `winner` hurries and the loser resists, as far as `effort` nodes for
// each query can show.
std::vector<Move> LongestLine(Analyst& analyst, Game game, Colour winner, uint64_t effort,
                              const Budget& budget);

// Under the area goal: each colour keeps the lead that it is proved to have, and one with none
// plays what looks best. If both leads make one score, a player passes whenever that costs nothing.
std::vector<Move> CountedLine(Analyst& analyst, Game game, std::array<std::optional<int>, 2> leads,
                              const Budget& budget);

// Neither side lets the draw slip. It stops when a position comes round again.
std::vector<Move> DrawnLine(Analyst& analyst, Game game, const Budget& budget);

// The moves must be legal.
Game AfterLine(Game game, const std::vector<Move>& line);

}  // namespace microgo::play
