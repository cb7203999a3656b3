// The local game that a lemma is about. Its owner plays inside a zone, leans on one chain of his,
// the wall, and concedes everything else. docs/lemmas.md shows why the real board agrees with it.
#pragma once

#include <optional>
#include <utility>

#include "core/grid.h"
#include "core/rules.h"

namespace microgo {

// A point beside the zone is a stone of the wall or is conceded: it may hold anything. No stone of
// the owner's in the zone touches the wall, and none of the other side's touches a conceded point.
template <class Word>
struct Zone {
  Word points = 0;
  Word own = 0;  // in the zone, and the wall's stones beside it
  Word other = 0;

  Word Wall() const { return own & ~points; }
  Word Empty() const { return points & ~(own | other); }

  uint64_t Hash() const {
    uint64_t hash = 0;
    for (const Word word : {points, own, other}) {
      hash = (hash ^ hash >> 29 ^ static_cast<uint64_t>(word)) * 0x9E3779B97F4A7C15;
      if constexpr (kBits < Word >> 64)
        hash += static_cast<uint64_t>(word >> 64) * 0xBF58476D1CE4E5B9;
    }
    return Scramble(hash);
  }
  bool operator==(const Zone&) const = default;
};

// What the owner must do in a zone. His shortfall is twice the points that the other side gets, and
// once those that nobody does.
struct Aim {
  int slack;  // the most that he may fall short
  // 1: the wall has a liberty here whenever the other side is to move. 2: it never lacks one.
  int eyes;

  bool operator==(const Aim&) const = default;
};

inline constexpr int kConcededPoint = 2;

template <class Word>
class ZoneRules {
 public:
  // What a stone of the other side does.
  struct Intrusion {
    bool legal;
    bool smothers;  // it takes the wall's last liberty in the zone, even if it is no legal move
    int shortfall;  // of the points that it makes the owner concede
    Zone<Word> zone;
  };

  // The owner must be able to end the game by passing, and needs Go's own rule of capture.
  static bool ApplyTo(const Rules& rules) {
    return rules.players == 2 && rules.scored() && rules.liberties == 1 &&
           rules.removal == Removal::kOpponentFirst && (rules.superko() || !rules.may_remove_own());
  }

  ZoneRules(const Grid<Word>& grid, bool suicide) : grid_(grid), suicide_(suicide) {}

  const Grid<Word>& grid() const { return grid_; }

  // The points of the zone that touch a conceded one.
  Word Border(const Zone<Word>& zone) const {
    return zone.points & grid_.Around(grid_.all() & ~(zone.points | zone.own));
  }
  Word WallLiberties(const Zone<Word>& zone) const {
    return grid_.Around(zone.Wall()) & zone.Empty();
  }

  // For whole components of the zone, which leave no chain short.
  Zone<Word> Within(const Zone<Word>& zone, Word points) const {
    return {points, zone.own & (points | (zone.Wall() & grid_.Around(points))),
            zone.other & points};
  }

  // With those points go the chains whose fate they could decide.
  Zone<Word> Concede(const Zone<Word>& zone, Word conceded) const {
    Zone<Word> rest = Within(zone, zone.points & ~conceded);
    const Word own = rest.own & rest.points;
    const Word breathing = grid_.Flood(own & grid_.Around(rest.Empty()), own);
    rest = Within(rest, rest.points & ~(own & ~breathing));
    return Within(rest, rest.points & ~grid_.Flood(rest.other & Border(rest), rest.other));
  }

  // The owner's chain through `point` becomes the wall, or part of it.
  Zone<Word> RaiseWall(Zone<Word> zone, int point) const {
    zone.points &= ~grid_.Flood(Bit<Word>(point), zone.own & zone.points);
    return Within(zone, zone.points);
  }

  // Empty if the stone would have no liberty in the zone.
  std::optional<Zone<Word>> OwnerPlays(Zone<Word> zone, int point) const {
    const Word stone = Bit<Word>(point);
    const bool joins = (grid_.Neighbours(point) & zone.Wall()) != 0;
    zone.own |= stone;
    zone.other &= ~Smothered(grid_.Neighbours(point), zone.other, zone.Empty());
    if (joins) return RaiseWall(zone, point);
    if (Smothered(stone, zone.own & zone.points, zone.Empty()) != 0) return std::nullopt;
    return zone;
  }

  Intrusion OtherPlays(const Zone<Word>& before, int point) const {
    const Word stone = Bit<Word>(point);
    const Word border = Border(before);
    Zone<Word> zone = before;
    zone.other |= stone;
    Intrusion result{true, WallLiberties(zone) == 0, 0, {}};
    const Word smothered = Smothered(grid_.Neighbours(point), zone.own & zone.points, zone.Empty());
    // A chain on the border may have a liberty beyond it, so nobody knows whether it is taken.
    const Word doubtful = grid_.Flood(smothered & border, smothered);
    zone.own &= ~(smothered & ~doubtful);
    if (const Word conceded = doubtful | (stone & border); conceded != 0) {
      zone = Within(zone, zone.points & ~(conceded | grid_.Flood(stone, zone.other)));
      if (doubtful != 0) zone = Concede(zone, 0);
      result.shortfall = kConcededPoint * Count(before.points & ~zone.points);
    } else if (const Word lost = Smothered(stone, zone.other, zone.Empty()); lost != 0) {
      result.legal = suicide_ && lost != stone;
      zone.other &= ~lost;
    }
    result.zone = zone;
    return result;
  }

  // If the game ended now.
  int Shortfall(const Zone<Word>& zone) const {
    const Word empty = zone.Empty();
    const Word owned = grid_.Flood(grid_.Around(zone.own) & empty, empty);
    const Word disputed = grid_.Flood((grid_.Around(zone.other) | Border(zone)) & empty, empty);
    return kConcededPoint * Count(zone.other) + Count(empty & ~owned) + Count(disputed);
  }

  // A point of the owner's longest chain in the zone, and its length, which is 0 if he has none.
  std::pair<int, int> LongestChain(const Zone<Word>& zone) const {
    std::pair<int, int> longest = {0, 0};
    for (Word rest = zone.own & zone.points; rest != 0;) {
      const Word chain = grid_.Flood(rest & -rest, rest);
      if (Count(chain) > longest.second) longest = {Lowest(chain), Count(chain)};
      rest &= ~chain;
    }
    return longest;
  }

 private:
  // The chains of `stones` through a point of `seeds` that touch nothing in `empty`.
  Word Smothered(Word seeds, Word stones, Word empty) const {
    const Word breathing = grid_.Around(empty);
    Word smothered = 0;
    for (Word rest = seeds & stones & ~breathing; rest != 0;) {
      const Word chain = grid_.Flood(rest & -rest, stones);
      smothered |= Only((chain & breathing) == 0, chain);
      rest &= ~chain;
    }
    return smothered;
  }

  const Grid<Word>& grid_;
  bool suicide_;
};

// The points that `mine` reaches, going round `theirs`, at most `lead` steps after they do.
template <class Word>
Word Reach(const Grid<Word>& grid, Word mine, Word theirs, int lead) {
  const Word open = grid.all() & ~(mine | theirs);
  Word nearer = mine;
  for (int step = 1;; ++step) {
    const Word fresh = grid.Around(mine) & open & ~mine;
    if (fresh == 0) return nearer;
    if (step > lead + 1) theirs |= grid.Around(theirs) & open;
    nearer |= fresh & ~theirs;
    mine |= fresh;
  }
}

}  // namespace microgo
