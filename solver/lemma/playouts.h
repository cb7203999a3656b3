// Random games from a position, which guess who will own each point. They only choose the zones
// that are tried.
#pragma once

#include <array>

#include "solver/lemma/zone.h"

namespace microgo {

// By point, from -1 if the other side always got it to 1 if the owner did.
template <class Word>
using Ownership = std::array<float, kBits<Word>>;

template <class Word>
class Playouts {
 public:
  struct Result {
    std::array<Word, 2> area;          // by side
    std::array<Word, 2> played_first;  // the points on which each was the first to play
  };

  Playouts(const Grid<Word>& grid, uint64_t seed)
      : rules_(grid, {.goal = Goal::kArea}), counter_(Scramble(seed)) {}

  uint32_t Below(uint32_t limit) { return (Scramble(++counter_) >> 32) * limit >> 32; }

  // Nobody fills his own eye, or retakes a ko at once. `stones` are by side.
  Result Play(std::array<Word, 2> stones, int mover) {
    const Grid<Word>& grid = rules_.grid();
    Result result{};
    Word ko = 0;
    for (int passes = 0, left = 3 * Count(grid.all()); passes < 2 && left > 0; --left, mover ^= 1) {
      const Zone<Word> board{grid.all(), stones[mover], stones[mover ^ 1]};
      ++passes;
      for (Word choices = board.Empty() & ~std::exchange(ko, 0); choices != 0;) {
        const int point = AnyOf(choices);
        choices &= ~Bit<Word>(point);
        const std::optional<Zone<Word>> after = rules_.OwnerPlays(board, point);
        if (!after || IsWasteful(board, *after, point)) continue;
        if (const Word taken = board.other & ~after->other; Count(taken) == 1) ko = taken;
        stones[mover] = after->own;
        stones[mover ^ 1] = after->other;
        result.played_first[mover] |= Bit<Word>(point) & ~result.played_first[mover ^ 1];
        passes = 0;
        break;
      }
    }
    const Word empty = grid.all() & ~(stones[0] | stones[1]);
    for (const int side : {0, 1})
      result.area[side] = stones[side] | (empty & ~grid.Around(stones[side ^ 1]));
    return result;
  }

  // For side 0.
  Ownership<Word> Guess(std::array<Word, 2> stones, int mover, int games) {
    Ownership<Word> ownership{};
    for (int game = 0; game < games; ++game) {
      const Result result = Play(stones, mover);
      for (const int point : Points(result.area[0])) ownership[point] += 1.0F / games;
      for (const int point : Points(result.area[1])) ownership[point] -= 1.0F / games;
    }
    return ownership;
  }

  int AnyOf(Word points) {
    for (int skipped = Below(Count(points)); skipped > 0; --skipped) points &= points - 1;
    return Lowest(points);
  }

 private:
  // It fills an eye whose chains are all out of atari, or puts four stones or more in atari.
  bool IsWasteful(const Zone<Word>& before, const Zone<Word>& after, int point) const {
    const Grid<Word>& grid = rules_.grid();
    const Word around = grid.Neighbours(point);
    if (after.other != before.other || Count(around & after.Empty()) >= 2) return false;
    const auto liberties = [&](Word seed, const Zone<Word>& board) {
      return Count(grid.Around(grid.Flood(seed, board.own)) & board.Empty());
    };
    if ((around & ~before.own) == 0) {
      bool connects = false;
      for (const int next : Points(around)) connects |= liberties(Bit<Word>(next), before) == 1;
      return !connects;
    }
    const Word chain = grid.Flood(Bit<Word>(point), after.own);
    return Count(chain) >= 4 && Count(grid.Around(chain) & after.Empty()) == 1;
  }

  ZoneRules<Word> rules_;
  uint64_t counter_;
};

}  // namespace microgo
