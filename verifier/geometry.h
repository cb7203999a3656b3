// The points of a board, their names and their neighbours.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace microgo::verifier {

// A set of points. They are numbered from 0, row by row from the bottom, left to right.
using Points = __uint128_t;

// A point's number, or kPass.
using Move = uint8_t;
inline constexpr int kMaxPoints = 128;
inline constexpr Move kPass = kMaxPoints;

inline Points Only(int point) { return Points{1} << point; }

inline int Count(Points set) {
  return std::popcount(static_cast<uint64_t>(set)) +
         std::popcount(static_cast<uint64_t>(set >> 64));
}

// The lowest point of a set that is not empty.
inline Move Lowest(Points set) {
  const auto low = static_cast<uint64_t>(set);
  return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<uint64_t>(set >> 64));
}

class Geometry {
 public:
  // Takes "4x3", "4", "rhombus:3x3", "triangle:4" or "hexagon:3", and refuses anything else.
  explicit Geometry(std::string_view text);

  const std::string& name() const { return name_; }
  int size() const { return static_cast<int>(coordinates_.size()); }
  Points all() const { return all_; }

  // The points next to any point of `set`.
  Points Around(Points set) const {
    return all_ >> 64 == 0 ? AroundIn(static_cast<uint64_t>(set)) : AroundIn(set);
  }

  // All of `within` that is connected to `seed`, which lies inside it.
  Points Connected(Points seed, Points within) const {
    while (const Points more = Around(seed) & within & ~seed) seed |= more;
    return seed;
  }

  // The points of each row, top row first, as a position is written.
  std::vector<std::vector<Move>> Rows() const;

  std::string MoveName(Move move) const;
  std::optional<Move> FindMove(std::string_view text) const;

 private:
  // Each point p of `from` is a neighbour of p + shift.
  struct Direction {
    Points from = 0;
    int shift = 0;
  };

  // One word is much faster than two, where it holds the board.
  template <typename Word>
  Word AroundIn(Word set) const {
    Word around = 0;
    for (const Direction& d : directions_) {
      const auto from = static_cast<Word>(d.from);
      around |= (set & from) << d.shift | (set >> d.shift & from);
    }
    return around;
  }

  void Join(bool triangular);

  std::string name_;
  std::vector<std::pair<int, int>> coordinates_;
  std::vector<Direction> directions_;
  Points all_ = 0;
};

// Lower case without white space: the spelling in which names and moves are compared.
std::string Folded(std::string_view text);

}  // namespace microgo::verifier
