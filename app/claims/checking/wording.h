// The phrases, diagrams and commands that evidence is made of.
#pragma once

#include <string>
#include <vector>

#include "app/claims/checking/examiner.h"
#include "formats/notation.h"
#include "formats/text.h"

namespace microgo::claims {

std::string NameOf(Ruling ruling);                                 // "confirmed"
std::string Listed(const std::vector<std::string>& items);         // "a, b and c"
std::string Listed(const Geometry& geometry, const Moves& moves);  // "A1, A3 and C3"

std::string Turn(const Game& game);                   // "Black 5", the move about to be played
std::string MoveAt(const Game& game, Move move);      // "Black 5 at B2"
std::string WhyIllegal(const Illegal& illegal);       // "would be suicide"
std::string Describe(const GameValue& outcome);       // "Black wins at move 9"
std::string MovesFrom(const Game& game, size_t cut);  // all but the first `cut`: "B1 B2"
// "Black 5: B1 wins at move 9; B2 loses at move 6."
std::string Describe(const Game& game, const std::vector<RatedMove>& rated);

// The board now, with a star on each of `starred`. `meaning` ends "* marks ...".
Diagram Draw(const Game& game, const Moves& starred = {}, const std::string& meaning = "");
// These add to its figure: a cross on each of `points`, or each move's result, as "W9".
Diagram Crossed(Diagram diagram, Word128 points, std::optional<Colour> stone,
                const std::string& meaning);
Diagram WithResults(Diagram diagram, Colour mover, const std::vector<RatedMove>& rated);

bool StartsEmpty(const Game& game);  // and not from a set-up

std::string RulesLine(const Rules& rules);
std::string ReplayLine(const Game& game);
std::string SolveLine(const Game& game, const Question& question = {});

}  // namespace microgo::claims
