// The adding rule, as the search uses it. After the owner's move the wall may have cut the zone up.
// A component that he can take whole becomes a lemma of its own, and the rest stay together, since
// to add the worst cases of two open fights would lose both.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "solver/lemma/prospect.h"
#include "solver/lemma/zone.h"

namespace microgo {

template <class Word>
class Division {
 public:
  static constexpr int kNoWallRaised = 255;

  struct Part {
    Zone<Word> zone;
    Aim aim;
    Prospect prospect;
  };

  // Call it once. `judge(zone, aim)` gives the prospect of a part, with the other side to move.
  template <class Judge>
  void Plan(const ZoneRules<Word>& rules, Zone<Word> zone, Aim aim, Judge judge) {
    if (aim.eyes == 0 && kConcededPoint * Count(zone.points) <= aim.slack) {
      conceded_ = Count(zone.points);
      return;
    }
    if (zone.Wall() == 0 && aim.eyes == 0) {
      if (const auto [point, length] = rules.LongestChain(zone); length >= kShortestNewWall) {
        zone = rules.RaiseWall(zone, point);
        raised_ = point;
        aim.eyes = 2;
      }
    }
    lost_ = !Divide(rules, zone, aim, judge);
  }

  std::span<const Part> parts() const { return {parts_.data(), count_}; }
  int conceded() const { return conceded_; }
  int raised() const { return raised_; }

  bool lost() const { return lost_; }
  bool proved() const { return !lost_ && NextOpen() == nullptr; }
  // Null if all are proved. The part in most doubt comes first.
  const Part* NextOpen() const {
    const Part* next = nullptr;
    for (const Part& part : parts()) {
      if (!part.prospect.proved() &&
          (next == nullptr || part.prospect.to_lose < next->prospect.to_lose)) {
        next = &part;
      }
    }
    return next;
  }

  // Of all the parts together.
  Prospect Sum() const {
    if (lost_) return {};
    Prospect sum{0, Prospect::kLost};
    for (const Part& part : parts()) {
      if (part.prospect.proved()) continue;
      sum.to_win += part.prospect.to_win;
      sum.to_lose = std::min(sum.to_lose, part.prospect.to_lose);
    }
    return sum;
  }

 private:
  static constexpr int kShortestNewWall = 3;
  // How many times dearer a lemma may look, and still be preferred.
  static constexpr float kTakingAllIsWorth = 8;
  static constexpr float kConcedingIsWorth = 4;
  static constexpr size_t kMostParts = 8;

  template <class Judge>
  bool Divide(const ZoneRules<Word>& rules, const Zone<Word>& zone, Aim aim, Judge judge) {
    const Grid<Word>& grid = rules.grid();
    const Word open = rules.Border(zone) & zone.Empty();
    const Word held = zone.own | grid.Around(zone.own);
    std::array<Word, kMostParts> closed;
    size_t closed_count = 0;
    Word joint = 0;
    for (Word rest = zone.points; rest != 0;) {
      const Word component = grid.Flood(rest & -rest, rest);
      rest &= ~component;
      if ((component & held) == 0) {
        conceded_ += Count(component);
      } else if ((component & open) != 0 || closed_count + 1 == kMostParts) {
        joint |= component;
      } else {
        size_t i = closed_count++;
        for (; i > 0 && Count(closed[i - 1]) > Count(component); --i) closed[i] = closed[i - 1];
        closed[i] = component;
      }
    }
    aim.slack -= kConcededPoint * conceded_;
    if (aim.slack < 0) return false;
    for (size_t i = 0; i < closed_count; ++i) {
      // The largest is left to do what the others have not.
      const bool last = joint == 0 && i + 1 == closed_count;
      if (last || !Peel(rules, rules.Within(zone, closed[i]), aim, judge)) joint |= closed[i];
      if (lost_) return false;
    }
    if (joint == 0) return aim.eyes == 0;
    if (aim.eyes == 0 && kConcededPoint * Count(joint) <= aim.slack) {
      conceded_ += Count(joint);
      return true;
    }
    const Zone<Word> rest = rules.Within(zone, joint);
    if (aim.eyes > 0 && rules.WallLiberties(rest) == 0) return false;
    parts_[count_] = {rest, aim, judge(rest, aim)};
    if (aim.slack > 0 && !parts_[count_].prospect.proved())
      SpendSlack(rules, parts_[count_], judge);
    return !parts_[count_++].prospect.lost();
  }

  // With points to spare the owner has a choice of lemmas to prove.
  template <class Judge>
  void SpendSlack(const ZoneRules<Word>& rules, Part& part, Judge judge) {
    const Word open = rules.Border(part.zone) & part.zone.Empty();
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
    const Part whole = part;
    float dearest = kConcedingIsWorth * whole.prospect.to_win;
    for (const Word points : Concessions(rules.grid(), whole.zone, open)) {
      if (points == 0 || kConcededPoint * Count(points) > whole.aim.slack) continue;
      const Zone<Word> narrow = rules.Concede(whole.zone, points);
      const Aim aim{whole.aim.slack - kConcededPoint * Count(whole.zone.points & ~narrow.points),
                    whole.aim.eyes};
      if (aim.slack < 0 || narrow.points == 0) continue;
      const Prospect prospect = judge(narrow, aim);
      if (prospect.lost() || prospect.to_win >= dearest) continue;
      if (!prospect.hopeful() && !whole.prospect.lost()) continue;
      dearest = prospect.to_win;
      part = {narrow, aim, prospect};
    }
    conceded_ += Count(whole.zone.points & ~part.zone.points);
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
  bool Peel(const ZoneRules<Word>& rules, const Zone<Word>& component, Aim& aim, Judge judge) {
    const int most = rules.WallLiberties(component) == 0 ? 0 : Count(component.points) < 3 ? 1 : 2;
    for (int eyes = std::min(most, aim.eyes); eyes >= std::min({most, aim.eyes, 1}); --eyes) {
      const Prospect prospect = judge(component, Aim{0, eyes});
      const bool must = eyes == 0 && aim.slack == 0;
      if (prospect.lost()) {
        lost_ = must;
      } else if (must || prospect.hopeful()) {
        parts_[count_++] = {component, {0, eyes}, prospect};
        aim.eyes = std::max(0, aim.eyes - std::max(eyes, prospect.eyes));
        return true;
      }
    }
    return false;
  }

  std::array<Part, kMostParts> parts_;
  size_t count_ = 0;
  int conceded_ = 0;
  int raised_ = kNoWallRaised;
  bool lost_ = false;
};

}  // namespace microgo
