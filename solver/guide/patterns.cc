#include "solver/guide/patterns.h"

#include <algorithm>
#include <span>

namespace microgo {
namespace {

// In order round the point.
constexpr Coordinates kSquareRing[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                       {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
constexpr Coordinates kTriangularRing[] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
// A board lies on one side of each of these lines. A rectangle has only the first four.
constexpr Coordinates kOutwards[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}};
constexpr int kSquarePatterns = 1117;

constexpr int kOffBoard = 3;

// `content` is 1 for the mover's stone and 2 for the opponent's.
unsigned CodeOf(Coordinates step, int content) {
  const int first = step.x + 1 + (step.y < 0 ? 0 : step.y > 0 ? 6 : 12);
  return (content & 1) << first | (content >> 1) << (first + (step.y == 0 ? 1 : 3));
}

// The two corners of the window that are no neighbours on the triangular lattice.
unsigned UnseenCorners(bool square) {
  return square ? 0 : CodeOf({1, 1}, kOffBoard) | CodeOf({-1, -1}, kOffBoard);
}

// Stored guides depend on the order in which this numbers the patterns.
std::vector<uint16_t> NumberPatterns(bool square) {
  const auto ring = square ? std::span<const Coordinates>(kSquareRing) : kTriangularRing;
  const auto size = static_cast<int>(ring.size());
  std::array<std::array<unsigned, 4>, 8> codes{};
  for (int i = 0; i < size; ++i) {
    for (int content = 0; content < 4; ++content) codes[i][content] = CodeOf(ring[i], content);
  }
  std::vector<uint16_t> numbers(1 << 16);
  std::vector<bool> numbered(numbers.size());
  uint16_t next = square ? 0 : kSquarePatterns;
  std::array<int, 16> contents{};  // twice round
  const auto image = [&](int turn, int direction) {
    unsigned code = UnseenCorners(square);
    for (int i = 0, from = direction > 0 ? turn : turn + size; i < size; ++i, from += direction)
      code |= codes[i][contents[from]];
    return code;
  };
  const auto advance = [&] {
    for (int i = 0; i < size; ++i) {
      if (contents[i] == kOffBoard) continue;
      contents[i + size] = contents[i] = (contents[i] + 1) % 3;
      if (contents[i] != 0) return true;
    }
    return false;
  };
  for (unsigned edges = 0; edges < (square ? 16U : 64U); ++edges) {
    for (int i = 0; i < size; ++i) {
      bool off = false;
      for (const int e : Points(edges))
        off |= ring[i].x * kOutwards[e].x + ring[i].y * kOutwards[e].y > 0;
      contents[i + size] = contents[i] = off ? kOffBoard : 0;
    }
    do {
      if (numbered[image(0, 1)]) continue;
      for (int turn = 0; turn < size; turn += square ? 2 : 1) {
        for (const unsigned code : {image(turn, 1), image(turn, -1)}) {
          numbered[code] = true;
          numbers[code] = next;
        }
      }
      ++next;
    } while (advance());
  }
  return numbers;
}

}  // namespace

const uint16_t* PatternNumbers(Shape shape) {
  if (shape == Shape::kRectangle) {
    static const std::vector<uint16_t> square = NumberPatterns(true);
    return square.data();
  }
  static const std::vector<uint16_t> triangular = NumberPatterns(false);
  return triangular.data();
}

std::vector<Window> WindowsOf(const Geometry& geometry) {
  const int stride = geometry.columns() + 2;
  const auto place = [stride](Coordinates at) { return (at.y + 1) * stride + at.x + 1; };
  std::vector<int> points(static_cast<size_t>(stride) * (geometry.rows() + 2), -1);
  for (int point = 0; point < geometry.points(); ++point)
    points[place(geometry.CoordinatesOf(point))] = point;

  const bool square = geometry.shape() == Shape::kRectangle;
  std::vector<Window> windows;
  windows.reserve(geometry.points());
  for (int point = 0; point < geometry.points(); ++point) {
    const Coordinates at = geometry.CoordinatesOf(point);
    Window window{.off_board = static_cast<uint16_t>(UnseenCorners(square))};
    window.starts[1] = static_cast<uint8_t>(point - 1);
    for (const Coordinates step :
         square ? std::span<const Coordinates>(kSquareRing) : kTriangularRing) {
      const int other = points[place({at.x + step.x, at.y + step.y})];
      if (other < 0) {
        window.off_board |= CodeOf(step, kOffBoard);
      } else {
        window.starts[step.y + 1] = static_cast<uint8_t>(other - step.x - 1);
        window.points |= Bit<Word128>(other);
      }
    }
    windows.push_back(window);
  }
  return windows;
}

}  // namespace microgo
