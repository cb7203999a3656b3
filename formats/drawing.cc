#include "formats/drawing.h"

#include "absl/strings/str_cat.h"
#include "formats/notation.h"

namespace microgo {

Drawing DrawStones(const Geometry& geometry, const WideBoard& board) {
  Drawing drawing{.geometry = geometry, .title = FormatPosition(geometry, board)};
  for (int colour = 0; colour < kMaxColours; ++colour) {
    for (const int point : Points(board.stones[colour])) {
      drawing.spots[point].stone = static_cast<Colour>(colour);
    }
  }
  return drawing;
}

Drawing DrawPosition(const Game& game, size_t from, int first_number) {
  Drawing drawing = DrawStones(game.geometry(), game.board());
  // A stone that stands was the last to be played on its point.
  for (size_t i = from; i < game.moves().size(); ++i) {
    const auto spot = drawing.spots.find(game.moves()[i].point);
    if (spot == drawing.spots.end()) continue;
    spot->second.label = absl::StrCat(first_number + static_cast<int>(i - from));
  }
  return drawing;
}

Drawing DrawSequence(const Game& game, size_t from, int first_number) {
  const Geometry& geometry = game.geometry();
  Drawing drawing = DrawStones(geometry, game.positions()[from].board);
  for (size_t i = from; i < game.moves().size(); ++i) {
    const Move move = game.moves()[i];
    const std::string number = absl::StrCat(first_number + static_cast<int>(i - from));
    if (move.is_pass()) {
      drawing.notes.push_back(number + " passes");
    } else if (!drawing.spots.insert({move.point, {game.positions()[i].mover, number}}).second) {
      drawing.notes.push_back(absl::StrCat(number, " at ", FormatMove(geometry, move)));
    }
    absl::StrAppend(&drawing.title, i == from ? ", then " : " ", FormatMove(geometry, move));
  }
  return drawing;
}

}  // namespace microgo
