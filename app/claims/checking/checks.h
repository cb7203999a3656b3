// The kinds of thing that texts say about a position, each as one check. All are about the player
// to move in `game`.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "app/claims/checking/examiner.h"

namespace microgo::claims {

// `names` must be points of the game's board.
Moves PointsOf(const Game& game, std::string_view names);
Move PointOf(const Game& game, std::string_view name);
// The game before its last move.
Game Before(Game game);
bool SameMoves(const Moves& a, const Moves& b);
// Of each set of `moves` that a symmetry of the whole game so far makes alike, the first.
Moves UnlikeMoves(const Game& game, const Moves& moves);

// Refuted if any part is, and otherwise undecidable if any part is. The command is the last part's.
Assessment All(const std::vector<Assessment>& parts);
Assessment Prefaced(const std::string& sentence, Assessment assessment);

Assessment CheckWinner(Examiner& examiner, const Game& game, Colour winner);
// The same, with the length of the game and a line of best play. For small trees only.
Assessment CheckWinnerAndPlayOut(Examiner& examiner, const Game& game, Colour winner);
// Had the same moves been played in ordinary Go, best play would leave Black `lead` points ahead.
Assessment CheckAreaScore(Examiner& examiner, const Game& game, int lead);
// `best` are the best moves, and no other is as good.
Assessment CheckBestMoves(Examiner& examiner, const Game& game, const Moves& best);
// The move is legal, and another is better.
Assessment CheckMistake(Examiner& examiner, const Game& game, Move move);

// `legal` are all the legal moves.
Assessment CheckLegalMoves(const Game& game, const Moves& legal);
// The move, and the board that it would restore, if that is why it is banned.
std::vector<Diagram> DrawRepetition(const Game& game, Move move);
// The move is banned, since it would restore the board as it stood after move `repeats`.
Assessment CheckRepeats(const Game& game, Move move, int repeats);
// With the last move of `game`, `captor` took at least one stone, and `stones` if that is given.
Assessment CheckCaptured(const Game& game, Colour captor, std::optional<int> stones = std::nullopt);

// Checks a statement about a lost diagram in each line that fits it, cut after `moves` moves. Where
// the lines disagree, or there are none, the statement is undecidable.
Assessment CheckEveryFit(Examiner& examiner, const Geometry& geometry,
                         const std::vector<Moves>& fits, size_t moves,
                         const std::function<Assessment(const Game&)>& check);

}  // namespace microgo::claims
