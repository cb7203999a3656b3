// The local game that a lemma is about. Its owner plays inside a zone, leans on one chain of his,
// the wall, and concedes everything else. docs/lemmas.md shows why the real board agrees with it.
#pragma once

#include <algorithm>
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
  // Under last-move, where he has lost a stone since the wall last grew. To play there again might
  // remake a board, unless that stone joins the wall.
  Word barred = 0;

  Word Wall() const { return own & ~points; }
  Word Empty() const { return points & ~(own | other); }

  uint64_t Hash() const {
    uint64_t hash = static_cast<uint64_t>(barred) * 0xBF58476D1CE4E5B9;
    for (const Word word : {points, own, other}) {
      hash = (hash ^ hash >> 29 ^ static_cast<uint64_t>(word)) * 0x9E3779B97F4A7C15;
      if constexpr (kBits < Word >> 64)
        hash += static_cast<uint64_t>(word >> 64) * 0xBF58476D1CE4E5B9;
    }
    return Scramble(hash);
  }
  bool operator==(const Zone&) const = default;
};

// What the owner must do in a zone. Under the area goal his shortfall is twice the points that the
// other side gets, and once those that nobody does. Under last-move it is the spare moves that he
// needs from elsewhere, in halves, and below zero if he has some to give.
struct Aim {
  int slack;  // the most that he may fall short
  int eyes;   // the liberties that the wall has here whenever the other side is to move

  bool operator==(const Aim&) const = default;
};

inline constexpr int kConcededPoint = 2;
inline constexpr int kWholeMove = 2;

template <class Word>
class ZoneRules {
 public:
  // What a stone of the other side does.
  struct Intrusion {
    bool legal;
    int shortfall;  // of the points that it makes the owner concede
    Zone<Word> zone;
  };

  // Under the area goal they need Go's own rule of capture, and another side that runs out of
  // stones to play.
  static bool ApplyTo(const Rules& rules) {
    if (rules.players != 2) return false;
    if (!rules.scored()) return rules.goal == Goal::kLastMove && rules.liberties <= 2;
    return rules.liberties == 1 && rules.removal == Removal::kOpponentFirst &&
           (rules.superko() || !rules.may_remove_own());
  }

  ZoneRules(const Grid<Word>& grid, const Rules& rules) : grid_(grid), rules_(rules) {}

  bool scored() const { return rules_.scored(); }
  const Rules& rules() const { return rules_; }
  // A power of two, up to `most`. A small board is solved sooner than a large cache is cleared.
  size_t CacheSize(size_t most) const {
    return std::min(most, size_t{4} << std::min(Count(grid_.all()) / 2, 20));
  }
  // With so many no stone can make the wall short.
  int EyesForLife() const { return rules_.liberties + 1; }
  const Grid<Word>& grid() const { return grid_; }

  // The points of the zone that touch a conceded one.
  Word Border(const Zone<Word>& zone) const {
    return zone.points & grid_.Around(grid_.all() & ~(zone.points | zone.own));
  }
  Word WallLiberties(const Zone<Word>& zone) const {
    return grid_.Around(zone.Wall()) & zone.Empty();
  }

  int Eyes(const Zone<Word>& zone) const {
    return std::min(Count(WallLiberties(zone)), EyesForLife());
  }
  // The most that the owner's move may count on. Under simultaneous removal the wall must stand
  // before his captures give it more.
  int EyesDuring(const Zone<Word>& before, const Zone<Word>& after) const {
    if (rules_.removal == Removal::kOpponentFirst) return EyesForLife();
    return std::min(Count(WallLiberties(after) & before.Empty()) + 1, EyesForLife());
  }

  Zone<Word> Image(int symmetry, const Zone<Word>& zone) const {
    if (symmetry == 0) return zone;
    const auto image = [&](Word set) { return set == 0 ? set : grid_.Image(symmetry, set); };
    return {image(zone.points), image(zone.own), image(zone.other), image(zone.barred)};
  }

  // For whole components of the zone, which leave no chain short.
  Zone<Word> Within(const Zone<Word>& zone, Word points) const {
    return {points, zone.own & (points | (zone.Wall() & grid_.Around(points))), zone.other & points,
            zone.barred & points};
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
    zone.barred = 0;
    return Within(zone, zone.points);
  }

  // Empty if the stone is barred, or its chain would be short in the zone.
  std::optional<Zone<Word>> OwnerPlays(Zone<Word> zone, int point) const {
    const Word stone = Bit<Word>(point);
    const bool joins = (grid_.Neighbours(point) & zone.Wall()) != 0;
    zone.own |= stone;
    const Word empty = zone.Empty();
    const Word taken = Short(grid_.Neighbours(point), zone.other, empty);
    zone.other &= ~taken;
    if (joins) return RaiseWall(zone, point);
    if (((zone.barred & stone) | Short(stone, zone.own & zone.points, Room(empty, taken))) != 0)
      return std::nullopt;
    return zone;
  }

  Intrusion OtherPlays(const Zone<Word>& before, int point) const {
    const Word stone = Bit<Word>(point);
    const Word border = Border(before);
    Zone<Word> zone = before;
    zone.other |= stone;
    Intrusion result{true, 0, {}};
    const Word empty = zone.Empty();
    const Word smothered = Short(grid_.Neighbours(point), zone.own & zone.points, empty);
    // A chain on the border may have a liberty beyond it, so nobody knows whether it is taken.
    const Word doubtful = grid_.Flood(smothered & border, smothered);
    zone.own &= ~(smothered & ~doubtful);
    zone.barred |= Only(!scored(), smothered);
    if (const Word conceded = doubtful | (stone & border); conceded != 0) {
      zone = Within(zone, zone.points & ~(conceded | grid_.Flood(stone, zone.other)));
      if (doubtful != 0) zone = Concede(zone, 0);
      result.shortfall = kConcededPoint * Count(before.points & ~zone.points);
    } else if (const Word lost = Short(stone, zone.other, Room(empty, smothered)); lost != 0) {
      result.legal = (smothered != 0 && rules_.removal == Removal::kSimultaneous) ||
                     (rules_.suicide == Suicide::kMulti && (lost != stone || smothered != 0));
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

  // Of a whole zone. Under last-move the other side can fill all but one point of each component,
  // and it is empty if he could lose stones there, and so play there again.
  std::optional<int> CostOfConceding(const Zone<Word>& zone) const {
    if (scored() || zone.points == 0) return kConcededPoint * Count(zone.points);
    if (rules_.suicide == Suicide::kMulti ||
        (rules_.removal == Removal::kSimultaneous && (zone.own & zone.points) != 0)) {
      return std::nullopt;
    }
    int moves = Count(zone.points & ~zone.other);
    for (Word rest = zone.points; rest != 0; rest &= ~grid_.Flood(rest & -rest, rest)) --moves;
    return kWholeMove * moves;
  }

  // What he must do if the other side plays elsewhere. Empty if he need do nothing.
  std::optional<Aim> AfterAPass(const Zone<Word>& zone, Aim aim) const {
    if (scored()) return Shortfall(zone) <= aim.slack ? std::nullopt : std::optional(aim);
    if (aim.slack >= 0 && aim.slack % kWholeMove == 0) return std::nullopt;
    return Aim{(aim.slack + kWholeMove) & -kWholeMove, aim.eyes};
  }

  // The aim if he plays no stone. Empty if he would have to after a pass, and so may as well now.
  std::optional<Aim> ByWaiting(const Zone<Word>& zone, Aim aim) const {
    if (scored()) return Shortfall(zone) <= aim.slack ? std::optional(aim) : std::nullopt;
    if (aim.slack <= 0 && aim.slack % kWholeMove == 0) return std::nullopt;
    return Aim{(aim.slack - 1) & -kWholeMove, aim.eyes};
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
  // The chains of `stones` through a point of `seeds` that have too few liberties in `empty`.
  Word Short(Word seeds, Word stones, Word empty) const {
    Word found = 0;
    const Word plainly_safe = Only(rules_.liberties == 1, grid_.Around(empty));
    for (Word rest = seeds & stones & ~plainly_safe; rest != 0;) {
      const Word chain = grid_.Flood(rest & -rest, stones);
      found |= Only(Count(grid_.Around(chain) & empty) < rules_.liberties, chain);
      rest &= ~chain;
    }
    return found;
  }
  // In which the mover's chain may find its liberties.
  Word Room(Word empty, Word taken) const {
    return empty | Only(rules_.removal == Removal::kOpponentFirst, taken);
  }

  const Grid<Word>& grid_;
  Rules rules_;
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
