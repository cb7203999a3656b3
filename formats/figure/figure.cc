#include "formats/figure/figure.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"

namespace microgo::figure {
namespace {

constexpr int kStoneRadius = 13;  // small, so that the lines show on a full board
constexpr int kNearMargin = 36;   // where the coordinates stand
constexpr int kFarMargin = 20;
constexpr int kMarginSize = 11;

// On the triangular lattice each row stands half a point to the right of the one below.
class Lattice {
 public:
  explicit Lattice(const Geometry& geometry)
      : slant_(geometry.shape() == Shape::kRectangle ? 0 : 0.5),
        row_height_(std::sqrt(1 - slant_ * slant_)),
        top_(geometry.rows() - 1),
        // A hexagon's lower left side is taken by the letters.
        numbers_side_(geometry.shape() == Shape::kHexagon ? 1 : -1) {
    for (int point = 0; point < geometry.points(); ++point) {
      const Coordinates at = geometry.CoordinatesOf(point);
      left_ = std::min(left_, at.x + slant_ * at.y);
      right_ = std::max(right_, at.x + slant_ * at.y);
    }
  }

  Pixel At(double x, double y) const {
    return {kNearMargin + Length(x + slant_ * y - left_),
            kFarMargin + Length((top_ - y) * row_height_)};
  }
  Pixel At(Coordinates at) const { return At(at.x, at.y); }
  int numbers_side() const { return numbers_side_; }
  Pixel size() const {
    return {kNearMargin + Length(right_ - left_) + (numbers_side_ > 0 ? kNearMargin : kFarMargin),
            At(0, 0).y + kNearMargin};
  }

 private:
  static int Length(double points) { return static_cast<int>(std::lround(points * kSpacing)); }

  double slant_;
  double row_height_;
  int top_;
  int numbers_side_;
  double left_ = kMaxColumns;
  double right_ = 0;
};

// Whole lines from edge to edge, since dashes that meet show their joints in print.
void AddLines(const Geometry& geometry, const Lattice& lattice, Figure& figure) {
  std::vector<Coordinates> steps = {{1, 0}, {0, 1}};
  if (geometry.shape() != Shape::kRectangle) steps.push_back({-1, 1});
  for (int point = 0; point < geometry.points(); ++point) {
    const Coordinates from = geometry.CoordinatesOf(point);
    for (const Coordinates step : steps) {
      if (geometry.PointAt({from.x - step.x, from.y - step.y})) continue;
      Coordinates to = from;
      while (geometry.PointAt({to.x + step.x, to.y + step.y})) to = {to.x + step.x, to.y + step.y};
      if (to != from) figure.lines.push_back({lattice.At(from), lattice.At(to)});
    }
  }
  // A board of one point has no lines, so that is drawn as a cross.
  if (geometry.points() == 1) {
    const auto [x, y] = lattice.At(geometry.CoordinatesOf(0));
    figure.lines = {{{x - 4, y}, {x + 4, y}}, {{x, y - 4}, {x, y + 4}}};
  }
}

// Each stands just beyond the end of its own line.
void AddCoordinates(const Geometry& geometry, const Lattice& lattice, Figure& figure) {
  constexpr double kOffset = 0.75;  // in points
  for (int point = 0; point < geometry.points(); ++point) {
    const auto [x, y] = geometry.CoordinatesOf(point);
    if (const int side = lattice.numbers_side(); !geometry.PointAt({x + side, y})) {
      figure.margin.push_back(
          {lattice.At(x + side * kOffset, y), kMarginSize, absl::StrCat(y + 1)});
    }
    if (!geometry.PointAt({x, y - 1})) {
      figure.margin.push_back(
          {lattice.At(x, y - kOffset), kMarginSize, std::string(1, kColumnLetters[x])});
    }
  }
}

std::vector<Stroke> StrokesOf(Sign sign, Pixel centre, int reach) {
  const auto [x, y] = centre;
  if (sign == Sign::kCross) {
    const int arm = reach * 3 / 4;
    return {{{x - arm, y - arm}, {x + arm, y + arm}}, {{x - arm, y + arm}, {x + arm, y - arm}}};
  }
  const int half_side = reach * 7 / 8;
  const int base = y + reach / 2;
  return {{{x, y - reach}, {x + half_side, base}, {x - half_side, base}, {x, y - reach}}};
}

void AddSpot(Pixel centre, const Spot& spot, Figure& figure) {
  constexpr int kSizeByLength[] = {0, 13, 13, 10, 8, 7};
  constexpr int kPatchRadius = 11;
  if (!spot.stone && spot.label.empty() && spot.sign == Sign::kNone) return;
  const bool light = spot.stone && spot.stone != kWhite;
  figure.discs.push_back({centre, spot.stone ? kStoneRadius : kPatchRadius, spot.stone});
  // A sign and a label share the point, the one above the other.
  const bool both = !spot.label.empty() && spot.sign != Sign::kNone;
  if (!spot.label.empty()) {
    const int size = kSizeByLength[std::min(spot.label.size(), std::size(kSizeByLength) - 1)];
    figure.labels.push_back({{centre.x, centre.y + (both ? 5 : 0)},
                             both ? std::min(size, 10) : size,
                             spot.label,
                             light});
  }
  if (spot.sign == Sign::kNone) return;
  figure.signs.push_back(
      {StrokesOf(spot.sign, {centre.x, centre.y - (both ? 5 : 0)}, both ? 5 : 8), light});
}

void AddNotes(const std::vector<std::string>& notes, Figure& figure) {
  constexpr int kCharacterWidth = 6;  // a little over the mean, in a sans-serif of kMarginSize
  constexpr int kLineHeight = 14;
  const auto width = [](const std::string& text) {
    return kCharacterWidth * static_cast<int>(text.size() + 1);
  };
  for (const std::string& note : notes) figure.size.x = std::max(figure.size.x, width(note));
  std::vector<std::string> lines;
  for (const std::string& note : notes) {
    if (lines.empty() || width(absl::StrCat(lines.back(), ", ", note)) > figure.size.x) {
      lines.push_back(note);
    } else {
      absl::StrAppend(&lines.back(), ", ", note);
    }
  }
  for (const std::string& line : lines) {
    figure.margin.push_back({{figure.size.x / 2, figure.size.y + 3}, kMarginSize, line});
    figure.size.y += kLineHeight;
  }
}

}  // namespace

Figure LayOut(const Drawing& drawing) {
  const Geometry& geometry = drawing.geometry;
  const Lattice lattice(geometry);
  Figure figure{.size = lattice.size()};
  AddLines(geometry, lattice, figure);
  AddCoordinates(geometry, lattice, figure);
  for (const auto& [point, spot] : drawing.spots) {
    AddSpot(lattice.At(geometry.CoordinatesOf(point)), spot, figure);
  }
  AddNotes(drawing.notes, figure);
  return figure;
}

}  // namespace microgo::figure
