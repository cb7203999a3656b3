#include "formats/diagram.h"

#include <utility>

#include "absl/strings/str_format.h"
#include "formats/drawing.h"
#include "formats/notation.h"

namespace microgo {
namespace {

// `cell` gives what a point shows, in fewer than `width` characters.
template <class Cell>
std::string DrawCells(const Geometry& geometry, int width, Cell cell) {
  // On the triangular lattice each row stands half a point to the right of the one below.
  const int slant = geometry.shape() == Shape::kRectangle ? 0 : width / 2;
  const auto trimmed = [](const std::string& row) {
    return row.substr(0, row.find_last_not_of(' ') + 1) + "\n";
  };
  std::string drawing;
  for (int y = geometry.rows() - 1; y >= 0; --y) {
    std::string row = absl::StrFormat("%3d   %*s", y + 1, slant * y, "");
    for (int x = 0; x < geometry.columns(); ++x) {
      const std::optional<int> point = geometry.PointAt({x, y});
      absl::StrAppendFormat(&row, "%-*s", width, point ? cell(*point) : "");
    }
    drawing += trimmed(row);
  }
  std::string letters(6 - slant, ' ');
  for (int x = 0; x < geometry.columns(); ++x)
    absl::StrAppendFormat(&letters, "%-*c", width, kColumnLetters[x]);
  return drawing + trimmed(letters);
}

}  // namespace

std::string DrawBoard(const Geometry& geometry, const WideBoard& board,
                      const std::map<int, char>& marks) {
  return DrawCells(geometry, 2, [&](int point) {
    return std::string(1, marks.contains(point) ? marks.at(point) : SymbolAt(board, point));
  });
}

std::string DrawNumbered(const Game& game, size_t from, int first_number) {
  constexpr size_t kLongestRow = 72;
  const Drawing drawing = DrawSequence(game, from, first_number);
  const bool long_numbers = first_number + game.moves().size() - from > 100;
  std::string text = DrawCells(game.geometry(), long_numbers ? 8 : 4, [&](int point) {
    const auto spot = drawing.spots.find(point);
    if (spot == drawing.spots.end()) return std::string(".");
    return "XORG"[spot->second.stone.value_or(kBlack)] + spot->second.label;
  });
  // A side with nothing left to do passes many times, so its passes share one note.
  std::vector<std::string> notes = drawing.notes;
  std::vector<std::string> passes;
  std::erase_if(notes, [&](const std::string& note) {
    if (note.ends_with("passes")) passes.push_back(note.substr(0, note.find(' ')));
    return note.ends_with("passes");
  });
  if (!passes.empty()) passes.front().insert(0, "passes: ");
  for (const std::vector<std::string>& list : {notes, passes}) {
    std::string row;
    for (const std::string& note : list) {
      if (row.size() + note.size() > kLongestRow) text += std::exchange(row, "") + ",\n";
      row += (row.empty() ? "  " : ", ") + note;
    }
    if (!row.empty()) text += row + "\n";
  }
  return text;
}

}  // namespace microgo
