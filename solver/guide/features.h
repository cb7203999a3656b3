// What the guide sees of a position, from the mover's side. None of it names a point, so the same
// weights serve every board, whichever way up it lies.
//
//   each empty point   its pattern
//   each chain         its size, its liberties and where they lead, its eyes, its weak neighbours
//   each region        that one side's stones leave: its size, its contents, how solid its wall is
//   the whole board    counts of stones, liberties and territory, and the score that is needed
//
// Stored guides depend on every detail here: a change needs a new version of their format.
#pragma once

#include <algorithm>
#include <initializer_list>

#include "solver/guide/network.h"
#include "solver/guide/patterns.h"
#include "solver/guide/view.h"

namespace microgo {

// Sorts counts into classes, given the least count of each class but the first.
class Classes {
 public:
  constexpr Classes(std::initializer_list<int> starts) {
    for (const int start : starts) {
      for (int count = start; count <= kMaxPoints; ++count) ++of_count_[count];
    }
  }

  constexpr int operator()(int count) const { return of_count_[count]; }
  constexpr int size() const { return of_count_.back() + 1; }

 private:
  std::array<uint8_t, kMaxPoints + 1> of_count_{};
};

inline constexpr Classes kChainSizes = {2, 3, 5, 8, 13};
inline constexpr Classes kEmptiesInRegion = {2, 3, 4, 5, 6, 7, 9, 12, 16, 24};
inline constexpr Classes kFoesInRegion = {1, 2, 3, 5, 8};
inline constexpr Classes kInteriors = {1, 2, 3, 4, 6, 9, 14};
inline constexpr Classes kSlacks = {1, 2, 3, 5, 7, 10, 14, 19};

// Where each kind of feature has its rows, after those of the counts.
inline constexpr int kPatternRows = kCounts;
inline constexpr int kChainLifeRows = kPatternRows + kPatterns;
inline constexpr int kChainFightRows = kChainLifeRows + 2 * 6 * kChainSizes.size() * 3;
inline constexpr int kRegionSizeRows = kChainFightRows + 2 * 4 * 3 * 4 * 3 * 2;
inline constexpr int kRegionShapeRows =
    kRegionSizeRows + 2 * 2 * kEmptiesInRegion.size() * kFoesInRegion.size();
inline constexpr int kBoardRows = kRegionShapeRows + 2 * 2 * kInteriors.size() * 4 * 3;
inline constexpr int kKoRows = kBoardRows + 2 * 8;
inline constexpr int kOpenRows = kKoRows + 2 * 2;
inline constexpr int kReserveRows = kOpenRows + 24;
inline constexpr int kLeadRows = kReserveRows + 2 * 13;
inline constexpr int kSlackRows = kLeadRows + 2 * 12;
inline constexpr int kFeatureRows = kSlackRows + 2 * kSlacks.size();

template <class Word>
class FeatureReader {
 public:
  // `grid` must outlive it.
  FeatureReader(const Geometry& geometry, const Grid<Word>& grid, const Rules& rules)
      : grid_(grid),
        rules_(rules),
        points_(geometry.points()),
        numbers_(PatternNumbers(geometry.shape())),
        windows_(WindowsOf(geometry)) {
    const bool square = geometry.shape() == Shape::kRectangle;
    board_row_ =
        kBoardRows + (square ? 0 : 8) + std::min({geometry.columns(), geometry.rows(), 8}) - 1;
    for (int point = 0; point < points_; ++point)
      first_line_ |= Only(Count(grid.Neighbours(point)) < (square ? 4 : 6), Bit<Word>(point));
    second_line_ = grid.Around(first_line_) & ~first_line_;
  }

  // All of a position.
  void Read(const View<Word>& view, Features& features) const {
    features.added_count = features.removed_count = 0;
    for (const int point : Points(grid_.all() & ~(view.stones[0] | view.stones[1])))
      features.added[features.added_count++] = PatternRow(view, point);
    ReadGroups(view, features);
  }

  // The patterns alone, which change little from one move to the next.
  void ReadBase(const View<Word>& view, Features& features) {
    base_ = view.stones;
    int count = 0;
    for (const int point : Points(grid_.all() & ~(base_[0] | base_[1])))
      features.added[count++] = pattern_rows_[point] = PatternRow(view, point);
    features.added_count = count;
    for (int side = 0; side < 2; ++side) {
      base_regions_[side].count = 0;
      AddRegions(grid_.all() & ~base_[side], base_regions_[side]);
    }
  }

  // The patterns that differ from those of the base, and all the other features.
  void ReadChange(const View<Word>& view, Features& features) const {
    const Word changed = (view.stones[0] ^ base_[0]) | (view.stones[1] ^ base_[1]);
    Word stale = changed;
    for (const int point : Points(changed)) stale |= static_cast<Word>(windows_[point].points);
    int count = 0;
    for (const int point : Points(stale & ~(base_[0] | base_[1])))
      features.removed[count++] = pattern_rows_[point];
    features.removed_count = count;
    count = 0;
    for (const int point : Points(stale & ~(view.stones[0] | view.stones[1])))
      features.added[count++] = PatternRow(view, point);
    features.added_count = count;
    ReadGroups(view, features);
  }

 private:
  static constexpr int kMostParts = kBits<Word> / 2 + 2;

  struct Regions {
    int count;
    std::array<Word, kMostParts> points;
  };

  // One side's chains, and what they add up to.
  struct Army {
    int count;
    std::array<Word, kMostParts> stones;
    std::array<Word, kMostParts> liberties;
    Chain<Word> largest;
    Word beside;
    Word links;      // liberties of two chains or more
    Word weakest;    // stones with no liberty to spare
    Word weak;       // and with one at most
    Word captures;   // the liberties of the weakest
    Word breathes;   // and of the others
    Word territory;  // the regions with no stone of the other side
    Word enclosed;   // those with no empty point but liberties
    Regions rooms;   // the empty points of each of those
  };

  uint16_t PatternRow(const View<Word>& view, int point) const {
    return kPatternRows + numbers_[PatternCode(windows_[point], view.stones[0], view.stones[1])];
  }

  void AddRegions(Word rest, Regions& regions) const {
    while (rest != 0) {
      const Word region = grid_.Flood(rest & -rest, rest);
      regions.points[regions.count++] = region;
      rest &= ~region;
    }
  }

  void Muster(const View<Word>& view, int side, Word empty, Army& army) const {
    int count = 0;
    int most = 0;
    Chain<Word> largest{};
    Word once = 0;
    Word links = 0;
    Word weakest = 0;
    Word weak = 0;
    Word captures = 0;
    Word breathes = 0;
    const auto add = [&](const Chain<Word>& chain, Word standing) {
      const Word stones = chain.stones & standing;
      const Word liberties = Only(stones != 0, chain.halo & empty);
      army.stones[count] = stones;
      army.liberties[count] = liberties;
      count += stones != 0;
      const int spare = Count(liberties) - rules_.liberties;
      // Equal chains must not be told apart by their order, which depends on the moves made.
      const int rank = Count(stones) * 256 + Count(liberties);
      const bool larger = rank > most;
      const bool equal = rank == most;
      largest.stones = Only(!larger, largest.stones) | Only(larger || equal, stones);
      largest.halo = Only(!larger, largest.halo) | Only(larger, chain.halo);
      largest.halo &= ~Only(equal, ~chain.halo);
      most = std::max(most, rank);
      links |= once & liberties;
      once |= liberties;
      weakest |= Only(spare == 0, stones);
      weak |= Only(spare <= 1, stones);
      captures |= Only(spare == 0, liberties);
      breathes |= Only(spare != 0, liberties);
    };
    for (const Chain<Word>& chain : *view.chains[side])
      add(chain, view.stones[side] & ~view.joined.stones);
    if (side == 1) add(view.joined, view.stones[side]);
    army.count = count;
    army.largest = largest;
    army.beside = grid_.Around(view.stones[side]);
    army.links = links;
    army.weakest = weakest;
    army.weak = weak;
    army.captures = captures;
    army.breathes = breathes;
  }

  uint16_t* ReadRegions(const View<Word>& view, int side, Word empty, Word foes_eyes, Army& army,
                        uint16_t* rows) const {
    const Word own = view.stones[side];
    const Word foes = view.stones[1 - side];
    const Regions* regions = &base_regions_[side];
    Regions fresh;
    if (own != base_[side]) {
      const Word touched = (own ^ base_[side]) | grid_.Around(base_[side] & ~own);
      Word rest = grid_.all() & ~own;
      int count = 0;
      for (int i = 0; i < regions->count; ++i) {
        const Word region = regions->points[i];
        const bool kept = (region & touched) == 0;
        fresh.points[count] = region;
        count += kept;
        rest &= ~Only(kept, region);
      }
      fresh.count = count;
      AddRegions(rest, fresh);
      regions = &fresh;
    }
    Word territory = 0;
    Word enclosed = 0;
    int rooms = 0;
    for (int i = 0; i < regions->count; ++i) {
      const Word region = regions->points[i];
      const Word interior = region & ~army.beside;
      const int open_interior = Count(interior & empty);
      const int kind = 2 * side + ((region & army.beside & ~army.largest.halo) == 0);
      *rows++ = kRegionSizeRows +
                (kind * kEmptiesInRegion.size() + kEmptiesInRegion(Count(region & empty))) *
                    kFoesInRegion.size() +
                kFoesInRegion(Count(region & foes));
      *rows++ = kRegionShapeRows +
                ((kind * kInteriors.size() + kInteriors(Count(interior))) * 4 +
                 std::min(open_interior, 3)) *
                    3 +
                std::min(Count(region & foes_eyes), 2);
      territory |= Only((region & foes) == 0, region);
      enclosed |= Only(open_interior == 0, region);
      army.rooms.points[rooms] = region & empty;
      rooms += open_interior == 0;
    }
    army.territory = Only(own != 0, territory);
    army.enclosed = enclosed;
    army.rooms.count = rooms;
    return rows;
  }

  uint16_t* ReadChains(int side, Word empty, const Army& army, const Army& foes,
                       uint16_t* rows) const {
    const Word beside_weakest = grid_.Around(foes.weakest);
    const Word beside_weak = grid_.Around(foes.weak);
    for (int i = 0; i < army.count; ++i) {
      const Word stones = army.stones[i];
      const Word liberties = army.liberties[i];
      const int size = Count(stones);
      const int spare = std::max(Count(liberties) - rules_.liberties, 0);
      int vital = 0;  // in Benson's sense
      for (int r = 0; r < army.rooms.count; ++r) vital += (army.rooms.points[r] & ~liberties) == 0;
      *rows++ = kChainLifeRows +
                ((side * 6 + std::min(spare, 5)) * kChainSizes.size() + kChainSizes(size)) * 3 +
                std::min(vital, 2);
      const int links = std::min(Count(liberties & army.links), 2);
      const int ways_out = std::min(Count(grid_.Around(liberties) & empty & ~liberties), 3);
      const int prey = ((stones & beside_weak) != 0) + ((stones & beside_weakest) != 0);
      *rows++ = kChainFightRows +
                ((((side * 4 + std::min(spare, 3)) * 3 + links) * 4 + ways_out) * 3 + prey) * 2 +
                (size > 1);
    }
    return rows;
  }

  // Adds the rows of chains, regions and the whole board, and fills in the counts.
  void ReadGroups(const View<Word>& view, Features& features) const {
    const Word empty = grid_.all() & ~(view.stones[0] | view.stones[1]);
    const Word beside_empty = grid_.Around(empty);
    std::array<Army, 2> armies;
    Muster(view, 0, empty, armies[0]);
    Muster(view, 1, empty, armies[1]);
    // The points that are nearer to one side's stones, up to three steps away.
    std::array<Word, 2> reach = {armies[0].beside & empty, armies[1].beside & empty};
    const Word contested = reach[0] & reach[1];
    for (int step = 0; step < 2; ++step) {
      const Word free = empty & ~(reach[0] | reach[1]);
      for (Word& each : reach) each |= grid_.Around(each) & free;
    }

    uint16_t* rows = features.added + features.added_count;
    int16_t* counts = features.counts;
    const auto count = [&counts](Word set) { *counts++ = static_cast<int16_t>(Count(set)); };
    std::array<Word, 2> open;
#pragma GCC unroll 2
    for (int side = 0; side < 2; ++side) {
      Army& army = armies[side];
      const Army& foes = armies[1 - side];
      rows = ReadRegions(view, side, empty, empty & ~beside_empty & ~army.beside, army, rows);
      rows = ReadChains(side, empty, army, foes, rows);
      // Exact for Go's own capture rule, and a fair hint under the others.
      const Word breathes = empty & (beside_empty | army.breathes);
      open[side] =
          rules_.goal == Goal::kNoCapture ? breathes & ~foes.captures : breathes | foes.captures;
      count(view.stones[side]);
      count(view.stones[side] & first_line_);
      count(view.stones[side] & second_line_);
      count(army.beside & empty & ~contested);
      count(reach[side] & ~reach[1 - side]);
      count(army.weakest);
      count(army.weak);
      count(empty & ~open[side]);
      count(army.territory);
      count(army.enclosed);
      count(army.largest.stones);
      count(army.largest.halo & empty);
    }
    count(empty);
    const int needed = rules_.scored() ? std::clamp(view.needed, -points_, points_ + 1) : 0;
    *counts = static_cast<int16_t>(needed);

    open[0] &= ~view.ko;
    const int shared = Count(open[0] & open[1]);
    *rows++ = board_row_;
    *rows++ = kKoRows + 2 * (rules_.suicide == Suicide::kMulti) + (view.ko != 0);
    *rows++ = kOpenRows + std::min(shared, 23);
    *rows++ =
        kReserveRows + 2 * (std::clamp(Count(open[0]) - Count(open[1]), -6, 6) + 6) + shared % 2;
    if (rules_.scored()) {
      const int lead =
          Count(view.stones[0] | armies[0].territory) - Count(view.stones[1] | armies[1].territory);
      *rows++ = kLeadRows + 2 * (std::clamp(lead - needed, -6, 5) + 6) + view.passed;
      // How far the harder of the two tasks is from taking the whole board.
      const int slack = points_ - std::max(needed, 1 - needed);
      *rows++ = kSlackRows + 2 * kSlacks(std::max(slack, 0)) + (needed > 0);
    }
    features.added_count = static_cast<int>(rows - features.added);
  }

  const Grid<Word>& grid_;
  Rules rules_;
  int points_;
  const uint16_t* numbers_;
  std::vector<Window> windows_;
  int board_row_;
  Word first_line_ = 0;
  Word second_line_ = 0;

  // Until there is a base, it is one that has no regions.
  std::array<Word, 2> base_ = {grid_.all(), grid_.all()};
  std::array<Regions, 2> base_regions_{};
  std::array<uint16_t, kBits<Word>> pattern_rows_{};
};

}  // namespace microgo
