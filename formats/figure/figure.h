// A drawing laid out as strokes, discs and words. SVG and TikZ only spell these differently.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/drawing.h"

namespace microgo::figure {

inline constexpr int kSpacing = 32;  // between neighbouring points

// From the top left corner.
struct Pixel {
  int x = 0;
  int y = 0;
};

using Stroke = std::vector<Pixel>;

struct Disc {
  Pixel centre;
  int radius = 0;
  std::optional<Colour> stone;  // without one it is a patch of board, which hides the lines
};

struct Words {
  Pixel centre;
  int size = 0;
  std::string text;
  bool light = false;  // on a dark stone
};

struct SignStrokes {
  std::vector<Stroke> strokes;
  bool light = false;
};

// In the order of painting.
struct Figure {
  Pixel size;
  std::vector<Stroke> lines;
  std::vector<Words> margin;  // the coordinates and the notes
  std::vector<Disc> discs;
  std::vector<Words> labels;
  std::vector<SignStrokes> signs;
};

Figure LayOut(const Drawing& drawing);

}  // namespace microgo::figure
