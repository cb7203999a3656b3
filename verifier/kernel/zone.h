// The local game of a lemma. Its owner plays in a zone, and leans on one chain of his, the wall.
// Every other point is conceded, and may hold anything. While the wall stands, the real board
// agrees with the zone whatever happens outside it: docs/lemmas.md has the argument.
#pragma once

#include "verifier/kernel/rejection.h"
#include "verifier/kernel/rules.h"

namespace microgo::verifier {

// No chain in the zone is short there. None of the owner's touches the wall, and none of the
// other side's touches a conceded point.
struct Zone {
  Points points;
  Points own;
  Points other;
  Points wall;  // those of its stones that are beside the zone
  // Under last-move, where he has lost a stone since the wall last grew.
  Points barred = 0;

  Points Empty() const { return points & ~own & ~other; }
  bool operator==(const Zone&) const = default;
};

class ZoneGame {
 public:
  explicit ZoneGame(const Game& game) : game_(game), geometry_(game.geometry) {}

  Points WallLiberties(const Zone& zone) const {
    return geometry_.Around(zone.wall) & zone.Empty();
  }

  // What is left of the zone within `points`, which are whole components of it.
  Zone Within(const Zone& zone, Points points) const {
    return {points, zone.own & points, zone.other & points, zone.wall & geometry_.Around(points),
            zone.barred & points};
  }

  // Gives up those points, then his chains that have no liberty left, and then the other side's
  // chains that touch anything given up.
  Zone Concede(Zone zone, Points points) const {
    zone = Within(zone, zone.points & ~points);
    zone = Within(zone, zone.points & ~game_.ShortChains(zone.own, zone.own, zone.Empty()));
    return Within(zone, zone.points & ~geometry_.Connected(Border(zone) & zone.other, zone.other));
  }

  // His chain through `stone` joins the wall, or is its start.
  Zone Raise(Zone zone, Points stone) const {
    const Points chain = geometry_.Connected(stone, zone.own);
    zone.wall |= chain;
    zone.barred = 0;
    return Within(zone, zone.points & ~chain);
  }

  Zone OwnerPlays(Zone zone, Points stone) const {
    Require((stone & zone.Empty()) != 0, Flaw::kNotSettled);
    zone.own |= stone;
    const Points empty = zone.Empty();
    const Points taken = game_.ShortChains(geometry_.Around(stone), zone.other, empty);
    zone.other &= ~taken;
    if ((geometry_.Around(stone) & zone.wall) != 0) return Raise(zone, stone);
    Require((stone & zone.barred) == 0, Flaw::kNotSettled);
    Require(game_.ShortChains(stone, zone.own, simultaneous_ ? empty : zone.Empty()) == 0,
            Flaw::kNotSettled);
    return zone;
  }

  // Nothing if the move is illegal on every board that has this zone, unless it takes the wall.
  std::optional<Zone> OtherPlays(Zone zone, Points stone) const {
    zone.other |= stone;
    const Points border = Border(zone);
    const Points empty = zone.Empty();
    const Points smothered = game_.ShortChains(geometry_.Around(stone), zone.own, empty);
    // A chain on the border may have a liberty beyond it, so nobody knows whether it is taken.
    const Points doubtful = geometry_.Connected(smothered & border, smothered);
    zone.own &= ~smothered | doubtful;
    if (game_.rules.goal == Goal::kLastMove) zone.barred |= smothered;
    if (doubtful != 0 || (stone & border) != 0) return Concede(zone, doubtful);
    const Points lost = game_.ShortChains(stone, zone.other, simultaneous_ ? empty : zone.Empty());
    if (lost == stone && smothered == 0) return {};
    if (lost != 0 && game_.rules.suicide == Suicide::kForbidden &&
        !(simultaneous_ && smothered != 0))
      return {};
    zone.other &= ~lost;
    return zone;
  }

  // The moves that the other side may have in a component, if the owner leaves it alone. He can
  // fill all of it but one point, provided that he never loses a stone there.
  int MostMoves(const Zone& component) const {
    Require(game_.rules.suicide == Suicide::kForbidden && !(simultaneous_ && component.own != 0),
            Flaw::kNotSettled);
    return Count(component.points & ~component.other) - 1;
  }

  // The most by which his lead in the zone is less than all its points, if the game ends now.
  int Shortfall(const Zone& zone) const {
    const Points empty = zone.Empty();
    const Points his = geometry_.Connected(geometry_.Around(zone.own | zone.wall) & empty, empty);
    const Points theirs =
        geometry_.Connected((geometry_.Around(zone.other) | Border(zone)) & empty, empty);
    return 2 * Count(zone.other) + Count(empty & ~his) + Count(theirs);
  }

 private:
  // The points of the zone that touch a conceded one.
  Points Border(const Zone& zone) const {
    return zone.points & geometry_.Around(geometry_.all() & ~zone.points & ~zone.wall);
  }

  const Game& game_;
  const Geometry& geometry_;
  const bool simultaneous_ = game_.rules.removal == Removal::kSimultaneous;
};

}  // namespace microgo::verifier
