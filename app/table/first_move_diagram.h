// Who wins after each first move, drawn on the board.
#pragma once

#include <string>

#include "app/table/row.h"
#include "formats/drawing.h"

namespace microgo::table {

// Whether the outcome of any first move is known.
bool HasDiagram(const Row& row);

// Each point bears the stone of the player who wins if Black starts there, with his initial or the
// score. A draw is "=", and a move that is not decided "?".
Drawing FirstMoveDiagram(const Row& row);

// How to read one, in text that is both Markdown and LaTeX.
std::string DiagramKey(const Rules& rules);

// The diagram in words: "Black wins after B2. White wins after A1 A2."
std::string FirstMovesInWords(const Row& row);

}  // namespace microgo::table
