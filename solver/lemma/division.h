// A sum that the search means to prove: the parts into which it has divided a zone, with the other
// side to move, and what it asks of each.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "solver/lemma/prospect.h"
#include "solver/lemma/zone.h"
#include "solver/system/fast_math.h"

namespace microgo {

template <class Word>
struct Part {
  Zone<Word> zone;
  Aim aim;
  Prospect prospect;
};

template <class Word>
struct Division {
  static constexpr int kNoWallRaised = 255;
  static constexpr size_t kMostParts = 8;

  std::span<const Part<Word>> parts() const { return {slots.data(), count}; }
  void Add(const Part<Word>& part) {
    slots[count++] = part;
    lost |= part.prospect.lost();
  }

  bool proved() const { return !lost && NextOpen() == nullptr; }
  // Null if all are proved. The part in most doubt comes first.
  const Part<Word>* NextOpen() const {
    const Part<Word>* next = nullptr;
    for (const Part<Word>& part : parts()) {
      if (!part.prospect.proved() &&
          (next == nullptr || part.prospect.to_lose < next->prospect.to_lose)) {
        next = &part;
      }
    }
    return next;
  }

  // Of all the parts together.
  Prospect Sum() const {
    if (lost) return {};
    Prospect sum{0, Prospect::kLost};
    for (const Part<Word>& part : parts()) {
      if (part.prospect.proved()) continue;
      sum.to_win += part.prospect.to_win;
      sum.to_lose = std::min(sum.to_lose, part.prospect.to_lose);
    }
    return sum;
  }

  // The same, for a move in a zone of so many points. A smaller zone comes up on more boards, which
  // share the cost of its lemma; so this steers the owner towards moves that cut.
  Prospect Amortised(int points) const {
    constexpr float kDoublingsAPoint = 0.25F;
    Prospect sum = Sum();
    if (sum.lost() || !sum.hopeful()) return sum;
    sum.to_win = 0;
    for (const Part<Word>& part : parts()) {
      const auto fewer = static_cast<float>(points - Count(part.zone.points));
      if (!part.prospect.proved())
        sum.to_win += 1 + (part.prospect.to_win - 1) * Exp2(-kDoublingsAPoint * fewer);
    }
    return sum;
  }

  std::array<Part<Word>, kMostParts> slots;
  size_t count = 0;
  int conceded = 0;            // the shortfall of what is in no part
  int raised = kNoWallRaised;  // a point of the chain that becomes the wall
  bool lost = false;
};

// Some of a zone's components, with the smallest first.
template <class Word>
struct Components {
  bool full() const { return count + 1 == points.size(); }
  void Add(Word component) {
    size_t i = count++;
    for (; i > 0 && Count(points[i - 1]) > Count(component); --i) points[i] = points[i - 1];
    points[i] = component;
  }

  std::array<Word, Division<Word>::kMostParts> points;
  size_t count = 0;
};

template <class Word>
int MostEyes(const ZoneRules<Word>& rules, const Zone<Word>& zone) {
  // In two points a stone of the other side's has room, unless it needs two liberties.
  const bool tiny = Count(zone.points) < 3 && rules.rules().liberties == 1;
  return std::min(rules.Eyes(zone), tiny ? 1 : rules.EyesForLife());
}

}  // namespace microgo
