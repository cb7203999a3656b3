// What a guide in the first format sees of a position: a four-bit code for each point of its board,
// from the mover's side.
//
//             bit 3   bit 2                    bit 1                  bit 0
//   a stone   1       the opponent's           its chain's spare liberties, 0 to 3 or more
//   empty     0       no empty neighbour       closed to the mover    closed to the opponent
#pragma once

#include <algorithm>

#include "solver/guide/network.h"
#include "solver/guide/view.h"

namespace microgo {

inline constexpr int kCodeBits = 4;
inline constexpr int kCodes = 1 << kCodeBits;

// Their rows follow those of the points. Under the area goal the context is the score that the
// mover needs, and whether a pass would end the game. Other goals have one context.
inline int CountContexts(int points, const Rules& rules) {
  return rules.scored() ? 2 * (2 * points + 2) : 1;
}

template <class Word>
class PointCodeReader {
 public:
  PointCodeReader(const Geometry& geometry, const Grid<Word>& grid, const Rules& rules)
      : grid_(grid), rules_(rules), points_(geometry.points()) {}

  void ReadBase(const View<Word>& view, Features& features) {
    base_ = PlanesOf(view);
    for (int point = 0; point < points_; ++point)
      features.added[point] = rows_[point] = RowOf(base_, point);
    features.added_count = points_;
  }

  void ReadChange(const View<Word>& view, Features& features) const {
    const Planes planes = PlanesOf(view);
    Word changed = 0;
    for (int b = 0; b < kCodeBits; ++b) changed |= planes[b] ^ base_[b];
    int count = 0;
    for (const int point : Points(changed)) {
      features.removed[count] = rows_[point];
      features.added[count++] = RowOf(planes, point);
    }
    features.removed_count = count;
    features.added[count] = points_ * kCodes + Context(view);
    features.added_count = count + 1;
  }

 private:
  using Planes = std::array<Word, kCodeBits>;

  static uint16_t RowOf(const Planes& planes, int point) {
    int row = point;
    for (int b = kCodeBits - 1; b >= 0; --b) row = 2 * row + Has(planes[b], point);
    return row;
  }

  // Chains that have since been removed or merged into `joined` are masked out at the end.
  Planes PlanesOf(const View<Word>& view) const {
    const Word stones = view.stones[0] | view.stones[1];
    const Word empty = grid_.all() & ~stones;
    Word low = 0;
    Word high = 0;
    const auto grade = [&](const Chain<Word>& chain) {
      const int spare = std::min(Count(chain.halo & empty) - rules_.liberties, 3);
      low |= Only((spare & 1) != 0, chain.stones);
      high |= Only((spare & 2) != 0, chain.stones);
    };
    for (const ChainList<Word>* list : view.chains) {
      for (const auto& chain : *list) grade(chain);
    }
    low &= ~view.joined.stones;
    high &= ~view.joined.stones;
    grade(view.joined);

    const Word sturdy = (low | high) & stones;
    const Word beside_empty = grid_.Around(empty);
    const auto closed_to = [&](Word player) {
      const Word joins = grid_.Around(player & sturdy);
      const Word captures = grid_.Around(stones & ~player & ~sturdy);
      const Word breathes = beside_empty | joins;
      return empty &
             ~(rules_.goal != Goal::kNoCapture ? breathes | captures : breathes & ~captures);
    };
    return {(low & stones) | closed_to(view.stones[1]),
            (high & stones) | closed_to(view.stones[0]) | view.ko,
            view.stones[1] | (empty & ~beside_empty), stones};
  }

  int Context(const View<Word>& view) const {
    if (!rules_.scored()) return 0;
    return 2 * (std::clamp(view.needed, -points_, points_ + 1) + points_) + view.passed;
  }

  const Grid<Word>& grid_;
  Rules rules_;
  int points_;
  Planes base_;
  std::array<uint16_t, kBits<Word>> rows_;
};

}  // namespace microgo
