// Boards drawn for a web page or for paper: one drawing, written as SVG or as TikZ.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/game.h"

namespace microgo {

enum class Sign : uint8_t { kNone, kTriangle, kCross };

// What stands on a point. Without a stone, the label and the sign stand on the bare board.
struct Spot {
  std::optional<Colour> stone;
  std::string label;        // a move's number, a result or a score: up to five characters
  Sign sign = Sign::kNone;  // above the label, if there is one
};

struct Drawing {
  Geometry geometry;
  std::map<int, Spot> spots;       // by point
  std::vector<std::string> notes;  // a few words each, under the board: "5 at B1"
  std::string title;               // what a screen reader says
};

Drawing DrawStones(const Geometry& geometry, const WideBoard& board);

// The board as it stands at the end of `game`. Each stone that was played after the first `from`
// moves has its number; the first of those moves is `first_number`.
Drawing DrawPosition(const Game& game, size_t from = 0, int first_number = 1);

// The same moves as a Go book prints them: on the board as it stood before them, with captured
// stones left on. A pass, or a move on a point that shows another stone, becomes a note.
Drawing DrawSequence(const Game& game, size_t from = 0, int first_number = 1);

// A whole file, which may also stand inside HTML. The board is opaque, so it looks the same on a
// light page and a dark one.
std::string ToSvg(const Drawing& drawing);

// One tikzpicture, on white. It needs \usepackage{tikz} and no more.
std::string ToTikz(const Drawing& drawing, double millimetres_between_points = 6);

}  // namespace microgo
