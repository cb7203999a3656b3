// The adding rule under last-move, as the search uses it. Each component but the largest is asked
// for the most that it seems to be worth, and the largest for the rest. If that is too much, the
// hot ones stay together, since to add the worst cases of two open fights would lose both.
#pragma once

#include <climits>
#include <vector>

#include "solver/lemma/division.h"
#include "solver/lemma/zone_turner.h"

namespace microgo {

template <class Word>
class MoveDivider {
 public:
  explicit MoveDivider(const ZoneRules<Word>& rules)
      : rules_(rules), turner_(rules), worths_(rules.scored() ? 0 : rules.CacheSize(1 << 13)) {}

  // `judge(zone, aim, owner_moves)` gives the prospect of a part.
  template <class Judge>
  void Plan(const Zone<Word>& zone, Aim aim, Judge judge, Division<Word>& division) {
    Components<Word> components;
    Word rest = zone.points;
    while (rest != 0 && !components.full()) {
      const Word component = rules_.grid().Flood(rest & -rest, rest);
      components.Add(component);
      rest &= ~component;
    }
    if (components.count < 2 || Concedes(zone, aim)) return Finish(zone, aim, judge, division);
    rest |= components.points[--components.count];
    if (!Split(zone, aim, components, rest, true, judge, division)) return;
    const Prospect apart = division.Sum();
    if (apart.to_lose > kClearOdds * apart.to_win) return;
    Division<Word> together;
    Split(zone, aim, components, rest, false, judge, together);
    const Prospect joint = together.Sum();
    if (apart.lost() || (!joint.lost() && kSplittingIsWorth * joint.to_win < apart.to_win))
      division = together;
  }

  Zone<Word> Turned(const Zone<Word>& zone) { return turner_.LeastImage(zone); }

 private:
  static constexpr float kClearOdds = 2;
  static constexpr float kSplittingIsWorth = 2;  // it may look so many times dearer
  static constexpr float kCheap = 16;

  // The most that a component seems to be worth, with as many of the wanted eyes as it can have.
  struct Worth {
    Part<Word> part;
    int wanted = -1;
    bool conceded;
    bool hot;  // the owner would do better if he moved first
  };

  bool Concedes(const Zone<Word>& zone, Aim aim) const {
    return aim.eyes == 0 && aim.slack >= 0 &&
           rules_.CostOfConceding(zone).value_or(INT_MAX) <= aim.slack;
  }

  template <class Judge>
  void Finish(const Zone<Word>& zone, Aim aim, Judge judge, Division<Word>& division) {
    if (Concedes(zone, aim)) {
      division.conceded += *rules_.CostOfConceding(zone);
    } else if (zone.points == 0 || rules_.Eyes(zone) < aim.eyes) {
      division.lost = true;
    } else {
      const Zone<Word> image = turner_.LeastImage(zone);
      division.Add({image, aim, judge(image, aim, false)});
    }
  }

  // Returns whether any of the components is hot.
  template <class Judge>
  bool Split(const Zone<Word>& zone, Aim aim, const Components<Word>& components, Word rest,
             bool hot_too, Judge judge, Division<Word>& division) {
    bool any_hot = false;
    for (const Word component : std::span(components.points).first(components.count)) {
      const Worth& worth =
          WorthOf(turner_.LeastImage(rules_.Within(zone, component)), aim.eyes, judge);
      any_hot |= worth.hot;
      if (worth.hot && !hot_too) {
        rest |= component;
        continue;
      }
      aim = {aim.slack - worth.part.aim.slack, std::max(0, aim.eyes - worth.part.aim.eyes)};
      if (worth.conceded) {
        division.conceded += worth.part.aim.slack;
      } else {
        division.Add(worth.part);
      }
    }
    const size_t peeled = division.count;
    Finish(rules_.Within(zone, rest), aim, judge, division);
    if (peeled > 0 && division.count > peeled && !division.lost)
      Balance(division.slots[peeled - 1], division.slots[peeled], judge);
    return any_hot;
  }

  // A part's best is dear to prove, and the last part may have moves to spare.
  template <class Judge>
  static void Balance(Part<Word>& dear, Part<Word>& last, Judge judge) {
    const auto shifted = [&](const Part<Word>& part, int by) {
      const Aim aim{part.aim.slack + by, part.aim.eyes};
      return Part<Word>{part.zone, aim, judge(part.zone, aim, false)};
    };
    while (dear.prospect.to_win > kCheap + 2 * last.prospect.to_win) {
      const Part<Word> harder = shifted(last, -kWholeMove);
      if (!harder.prospect.hopeful()) return;
      const Part<Word> easier = shifted(dear, kWholeMove);
      if (easier.prospect.to_win + harder.prospect.to_win >=
          0.8F * (dear.prospect.to_win + last.prospect.to_win))
        return;
      dear = easier;
      last = harder;
    }
  }

  template <class Judge>
  const Worth& WorthOf(const Zone<Word>& component, int wanted, Judge judge) {
    wanted = std::min(wanted, MostEyes(rules_, component));
    Worth& worth = worths_[(component.Hash() + wanted) & (worths_.size() - 1)];
    if (worth.wanted == wanted && worth.part.zone == component) {
      if (worth.conceded || worth.part.prospect.proved()) return worth;
      worth.part.prospect = judge(component, worth.part.aim, false);
      if (worth.part.prospect.hopeful()) return worth;
    }
    const std::optional<int> of_conceding = rules_.CostOfConceding(component);
    const int cost = of_conceding.value_or(kWholeMove * Count(component.points));
    worth = {{component, {cost, wanted}, {}}, wanted};
    auto& [zone, aim, prospect] = worth.part;
    while (!(prospect = judge(zone, aim, false)).hopeful() && aim.eyes > 0) --aim.eyes;
    for (int least = -kWholeMove * Count(zone.points); least < aim.slack;) {
      const int middle = least + (aim.slack - least) / 2;
      if (const Prospect guess = judge(zone, {middle, aim.eyes}, false); guess.hopeful()) {
        prospect = guess;
        aim.slack = middle;
      } else {
        least = middle + 1;
      }
    }
    worth.conceded = aim.eyes == 0 && aim.slack == of_conceding;
    worth.hot = judge(zone, aim, true).hopeful() ||
                (aim.eyes < wanted && judge(zone, {cost, aim.eyes + 1}, true).hopeful());
    return worth;
  }

  const ZoneRules<Word>& rules_;
  ZoneTurner<Word> turner_;
  std::vector<Worth> worths_;  // by hash; a new one takes the place of an old
};

}  // namespace microgo
