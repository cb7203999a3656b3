// Guesses the work of proving and of refuting an aim in a zone. It reads neighbourhoods, chains and
// spaces, and nothing of where they lie, so one set of weights serves every board.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>

#include "solver/lemma/prospect.h"
#include "solver/lemma/zone.h"
#include "solver/lemma/zone_network.h"
#include "solver/system/fast_math.h"
#include "solver/system/instructions.h"

namespace microgo {

template <class Word>
class ZoneGuide {
 public:
  ZoneGuide(const ZoneRules<Word>& rules, const ZoneNetwork& network, Instructions instructions)
      : rules_(rules), network_(network), instructions_(instructions) {
    const Grid<Word>& grid = rules.grid();
    int most = 0;
    for (const int point : Points(grid.all())) most = std::max(most, Count(grid.Neighbours(point)));
    six_neighbours_ = most > 4;
    for (const int point : Points(grid.all())) {
      neighbours_[point].fill(kBits<Word>);
      int count = 0;
      for (const int next : Points(grid.Neighbours(point))) neighbours_[point][count++] = next;
      edge_ |= Only(count < most, Bit<Word>(point));
    }
    bytes_ = (Count(grid.all()) + 7) / 8;
  }

  // One copy of it, however many callers are compiled whole.
  [[gnu::noinline]] Prospect Guess(const Zone<Word>& zone, Aim aim, bool owner_moves) const {
    ZoneNetwork::Activity activity;
    RunWith(instructions_, [&] {
      ZoneInput input;
      Read(zone, aim, owner_moves, input);
      network_.Run(input, activity);
    });
    const auto size = [&](int k) {
      return Exp2(std::clamp(activity.logs[k], 0.0F, ZoneNetwork::kHopeless));
    };
    return {size(0), size(1)};
  }

  void Read(const Zone<Word>& zone, Aim aim, bool owner_moves, ZoneInput& input) const {
    const Grid<Word>& grid = rules_.grid();
    const Word empty = zone.Empty();
    const Word own = zone.own & zone.points;
    const Word by_wall = grid.Around(zone.Wall()) & empty;
    const Word held = grid.Around(zone.own);
    const Word by_other = grid.Around(zone.other);
    const Word border = rules_.Border(zone);
    const Word deep = zone.points & ~zone.own & ~held;
    const auto few = [](Word points, int most) { return std::min(Count(points), most); };
    const int more_liberties = rules_.rules().liberties - 1;  // than Go asks of a chain
    input.count = 0;
    const auto add = [&input](uint32_t type, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
      const uint32_t feature = (type << 28 | a << 21 | b << 14 | c << 7 | d) * 0x9E3779B1U;
      input.Add((feature ^ feature >> 15) * 0x85EBCA6BU);
    };
    const auto each_component = [&grid](Word set, auto use) {
      while (set != 0) {
        const Word component = grid.Flood(set & -set, set);
        use(component);
        set &= ~component;
      }
    };

    // The bits of each point's kind: see kKinds.
    std::array<Word, 5> planes = {
        (empty & ((by_wall & ~border) | (edge_ & ~held & ~border))) | zone.Wall(), empty & held,
        empty & by_other & ~border, (empty & ~border) | zone.other, own | zone.other | zone.Wall()};
    planes[0] |= empty & border;
    planes[1] |= zone.Wall();
    planes[2] |= zone.Wall();
    each_component(own, [&](Word chain) {
      const Word liberties = grid.Around(chain) & empty;
      const int links = few(liberties & by_wall, 2);
      const int count = std::min(Count(liberties) - more_liberties, 4);
      planes[0] |= Only(count >= 2 && links < 2, chain);
      planes[1] |= Only(count >= 3 && links < 2, chain);
      planes[2] |= Only(links == 2 || (links == 1 && count < 3), chain);
      planes[1] |= Only(links == 2, chain);
      add(0, few(chain, 4), count, links, (chain & border) != 0);
    });
    each_component(zone.other, [&](Word chain) {
      const Word liberties = grid.Around(chain) & empty;
      const int count = std::min(Count(liberties) - more_liberties, 6);
      planes[0] |= Only(count >= 2, chain);
      planes[1] |= Only(count >= 3, chain);
      add(1, few(chain, 5), count, few(liberties & deep, 4), (liberties & border) != 0);
    });
    // Where the other side could live, and the eyes that he could have there.
    each_component(zone.points & ~zone.own, [&](Word space) {
      const int size = Count(space);
      add(2, size < 8 ? size : std::min(6 + size / 4, 14), few(space & deep, 10),
          few(space & zone.other, 2), (space & border) != 0);
    });
    each_component(deep, [&](Word core) {
      add(3, few(core & empty, 12), few(core & zone.other, 3), few(core & empty & by_other, 4),
          few(core & ~edge_, 3));
    });
    add(4, std::clamp(aim.slack, -63, 63) & 127, 0, 0, 0);
    add(5, aim.eyes, few(by_wall, 6), zone.Wall() != 0,
        rules_.rules().removal == Removal::kSimultaneous);
    if (rules_.scored()) {
      add(6, std::min(aim.slack, 8), few(border & empty, 5), owner_moves, 0);
    } else {
      // Near the end it is a matter of who gets the last point.
      add(6, std::clamp(aim.slack, -4, 4) & 127, few(empty, 12), owner_moves, 0);
    }
    if ((border & empty) != 0) {
      // The slack that is left if each side gets the points that it is nearer to.
      const Word reach = Reach(grid, zone.own, grid.all() & ~(zone.points | zone.own), 0);
      const int surplus = aim.slack - kConcededPoint * Count(zone.points & ~reach);
      add(7, std::clamp(surplus + 8, 0, 24), few(border & empty & held, 3), owner_moves, 0);
    }

    std::array<uint8_t, kBits<Word> + 8> kinds;
    for (size_t byte = 0; byte < sizeof(Word) && byte < bytes_; ++byte) {
      uint64_t eight = 0;
      for (int bit = 0; bit < 5; ++bit)
        eight |= kSpread[static_cast<uint8_t>(planes[bit] >> 8 * byte)] << bit;
      std::memcpy(&kinds[8 * byte], &eight, 8);
    }
    kinds[kBits<Word>] = kKinds;
    for (const int point : Points(zone.points)) {
      uint32_t pattern = kCodes[kinds[point]] * 0x2545F491U;
      const auto& next = neighbours_[point];
      for (int i = 0; i < 4; ++i) pattern += kCodes[kinds[next[i]]];
      if (six_neighbours_) pattern += kCodes[kinds[next[4]]] + kCodes[kinds[next[5]]];
      input.Add(pattern);
    }
    input.slack = static_cast<float>(aim.slack) / 4;
    input.owner_moves = owner_moves;
  }

 private:
  // 0 is conceded, 1 and 3 are empty points beside that, 8 to 15 other empty points by what they
  // touch, 16 to 22 the owner's stones and 24 to 27 the other side's, by their liberties and their
  // ways to join the wall, and 23 is the wall.
  static constexpr int kKinds = 32;
  // The last is for a neighbour that is off the board.
  static constexpr std::array<uint32_t, kKinds + 1> kCodes = [] {
    std::array<uint32_t, kKinds + 1> codes{};
    for (int kind = 0; kind < kKinds; ++kind) codes[kind] = Scramble(kind + 1) >> 32;
    return codes;
  }();
  // Each bit of a byte, in a byte of its own.
  static constexpr std::array<uint64_t, 256> kSpread = [] {
    std::array<uint64_t, 256> spread{};
    for (uint64_t byte = 0; byte < 256; ++byte) {
      for (int bit = 0; bit < 8; ++bit) spread[byte] |= (byte >> bit & 1) << 8 * bit;
    }
    return spread;
  }();

  const ZoneRules<Word>& rules_;
  const ZoneNetwork& network_;
  Instructions instructions_;
  std::array<std::array<uint8_t, 6>, kBits<Word>> neighbours_;
  bool six_neighbours_;
  size_t bytes_;
  Word edge_ = 0;
};

}  // namespace microgo
