// The adding rule under the area goal, as the search uses it. After the owner's move the wall may
// have cut the zone up. A component that he can take whole becomes a lemma of its own, and the rest
// stay together, since to add the worst cases of two open fights would lose both.
#pragma once

#include "solver/lemma/division.h"

namespace microgo {

template <class Word>
class AreaDivider {
 public:
  explicit AreaDivider(const ZoneRules<Word>& rules) : rules_(rules) {}

  // `judge(zone, aim)` gives the prospect of a part, with the other side to move.
  template <class Judge>
  void Plan(Zone<Word> zone, Aim aim, Judge judge, Division<Word>& division) const {
    if (aim.eyes == 0 && kConcededPoint * Count(zone.points) <= aim.slack) {
      division.conceded = kConcededPoint * Count(zone.points);
      return;
    }
    if (zone.Wall() == 0 && aim.eyes == 0) {
      if (const auto [point, length] = rules_.LongestChain(zone); length >= kShortestNewWall) {
        zone = rules_.RaiseWall(zone, point);
        division.raised = point;
        aim.eyes = 2;
      }
    }
    if (!Divide(zone, aim, judge, division)) division.lost = true;
  }

 private:
  static constexpr int kShortestNewWall = 3;
  // How many times dearer a lemma may look, and still be preferred.
  static constexpr float kTakingAllIsWorth = 8;
  static constexpr float kConcedingIsWorth = 4;

  template <class Judge>
  bool Divide(const Zone<Word>& zone, Aim aim, Judge judge, Division<Word>& division) const {
    const Grid<Word>& grid = rules_.grid();
    const Word open = rules_.Border(zone) & zone.Empty();
    const Word held = zone.own | grid.Around(zone.own);
    Components<Word> closed;
    Word joint = 0;
    for (Word rest = zone.points; rest != 0;) {
      const Word component = grid.Flood(rest & -rest, rest);
      rest &= ~component;
      if ((component & held) == 0) {
        division.conceded += kConcededPoint * Count(component);
      } else if ((component & open) != 0 || closed.full()) {
        joint |= component;
      } else {
        closed.Add(component);
      }
    }
    aim.slack -= division.conceded;
    if (aim.slack < 0) return false;
    for (size_t i = 0; i < closed.count; ++i) {
      // The largest is left to do what the others have not.
      const bool last = joint == 0 && i + 1 == closed.count;
      if (last || !Peel(rules_.Within(zone, closed.points[i]), aim, judge, division))
        joint |= closed.points[i];
      if (division.lost) return false;
    }
    if (joint == 0) return aim.eyes == 0;
    if (aim.eyes == 0 && kConcededPoint * Count(joint) <= aim.slack) {
      division.conceded += kConcededPoint * Count(joint);
      return true;
    }
    const Zone<Word> rest = rules_.Within(zone, joint);
    if (rules_.Eyes(rest) < aim.eyes) return false;
    Part<Word> part{rest, aim, judge(rest, aim)};
    if (aim.slack > 0 && !part.prospect.proved()) SpendSlack(part, judge);
    division.conceded += kConcededPoint * Count(joint & ~part.zone.points);
    division.Add(part);
    return true;
  }

  // With points to spare the owner has a choice of lemmas to prove.
  template <class Judge>
  void SpendSlack(Part<Word>& part, Judge judge) const {
    const Word open = rules_.Border(part.zone) & part.zone.Empty();
    if (open == 0) {
      // One that takes all of a closed zone serves every aim, so it is likeliest to be met again.
      const Aim all{0, part.aim.eyes};
      const Prospect prospect = judge(part.zone, all);
      if (prospect.hopeful() && prospect.to_win < kTakingAllIsWorth * part.prospect.to_win) {
        part = {part.zone, all, prospect};
        return;
      }
    }
    // If he concedes more, all moves out there are one move.
    const Part<Word> whole = part;
    float dearest = kConcedingIsWorth * whole.prospect.to_win;
    for (const Word points : Concessions(rules_.grid(), whole.zone, open)) {
      if (points == 0 || kConcededPoint * Count(points) > whole.aim.slack) continue;
      const Zone<Word> narrow = rules_.Concede(whole.zone, points);
      const Aim aim{whole.aim.slack - kConcededPoint * Count(whole.zone.points & ~narrow.points),
                    whole.aim.eyes};
      if (aim.slack < 0 || narrow.points == 0) continue;
      const Prospect prospect = judge(narrow, aim);
      if (prospect.lost() || prospect.to_win >= dearest) continue;
      if (!prospect.hopeful() && !whole.prospect.lost()) continue;
      dearest = prospect.to_win;
      part = {narrow, aim, prospect};
    }
  }

  // What is nearer to the outside than to his stones; or to the other side's chains that have room
  // of their own; and all the spaces that lie open.
  static std::array<Word, 3> Concessions(const Grid<Word>& grid, const Zone<Word>& zone,
                                         Word open) {
    const Word outside = grid.all() & ~(zone.points | zone.own);
    const Word near = grid.Around(zone.own | (grid.Around(zone.own) & zone.Empty()));
    const Word strong = grid.Flood(grid.Around(zone.Empty() & ~near) & zone.other, zone.other);
    const auto beyond = [&](Word theirs) {
      return zone.points & ~Reach(grid, zone.own, theirs, 0);
    };
    return {beyond(outside), strong == 0 ? 0 : beyond(outside | strong),
            grid.Flood(open, zone.points & ~zone.own)};
  }

  // Makes a part of a component if it promises all its points, and an eye while one is wanted.
  // Without that eye it may still be half of one, which is miai with another half.
  template <class Judge>
  bool Peel(const Zone<Word>& component, Aim& aim, Judge judge, Division<Word>& division) const {
    const int most = MostEyes(rules_, component);
    for (int eyes = std::min(most, aim.eyes); eyes >= std::min({most, aim.eyes, 1}); --eyes) {
      const Prospect prospect = judge(component, Aim{0, eyes});
      const bool must = eyes == 0 && aim.slack == 0;
      if (prospect.lost()) {
        division.lost = must;
      } else if (must || prospect.hopeful()) {
        division.Add({component, {0, eyes}, prospect});
        aim.eyes = std::max(0, aim.eyes - std::max(eyes, prospect.eyes));
        return true;
      }
    }
    return false;
  }

  const ZoneRules<Word>& rules_;
};

}  // namespace microgo
