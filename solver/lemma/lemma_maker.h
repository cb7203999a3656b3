// Works out a new lemma's figures. They come from the lemmas below it alone, so no slip in a search
// or in a list can make them false.
#pragma once

#include <vector>

#include "solver/lemma/division.h"
#include "solver/lemma/lemma.h"

namespace microgo {

// For one thread. Both functions return kNoRecord if there is no room.
template <class Word>
class LemmaMaker {
 public:
  static constexpr int kNoBound = 1000;  // a shortfall that no aim allows

  // By point, and last for a pass.
  using Answers = std::array<RecordId, kBits<Word> + 1>;

  LemmaMaker(const ZoneRules<Word>& rules, LemmaStore<Word>& store)
      : rules_(rules), store_(store) {}

  // The move leaves `after`, and `division` of that is proved. Shortfalls add, and so do eyes. A
  // new wall uses its own up.
  RecordId AddMove(const Zone<Word>& zone, Move move, const Zone<Word>& after,
                   const Division<Word>& division) {
    int shortfall = division.conceded + (move.is_pass() && !rules_.scored() ? 1 : 0);
    int eyes = 0;
    below_.clear();
    for (const auto& part : division.parts()) {
      below_.push_back(part.prospect.lemma);
      shortfall += store_.At(below_.back()).shortfall;
      eyes += store_.At(below_.back()).eyes;
    }
    const bool raised = division.raised != Division<Word>::kNoWallRaised;
    if (raised && eyes < rules_.EyesForLife()) shortfall = kNoBound;
    eyes = raised ? 0 : std::min(eyes, rules_.EyesDuring(zone, after));
    const auto alike = [move](const Lemma<Word>& lemma) { return lemma.move == move; };
    const RecordId known =
        store_.Find(LemmaStore<Word>::Key(zone, true), zone, true, {shortfall, eyes}, alike);
    if (known != kNoRecord) return known;
    return store_.Add({.zone = zone,
                       .shortfall = static_cast<int16_t>(std::min(shortfall, kNoBound)),
                       .eyes = static_cast<uint8_t>(eyes),
                       .owner_moves = true,
                       .move = move,
                       .raised = static_cast<uint8_t>(division.raised)},
                      below_);
  }

  // The worst of the answers. With none to a pass he is content.
  RecordId AddReplies(const Zone<Word>& zone, const Answers& answers) {
    int shortfall = -kNoBound;
    int eyes = rules_.Eyes(zone);
    below_.clear();
    const auto add = [&](RecordId id) -> int {
      below_.push_back(id);
      if (id == kNoRecord) return kNoBound;
      eyes = std::min<int>(eyes, store_.At(id).eyes);
      return store_.At(id).shortfall;
    };
    for (const int point : Points(zone.Empty())) {
      if (const auto intrusion = rules_.OtherPlays(zone, point); intrusion.legal)
        shortfall = std::max(shortfall, intrusion.shortfall + add(answers[point]));
    }
    const int first = add(answers.back());
    if (rules_.scored()) {
      shortfall = std::max(shortfall, answers.back() == kNoRecord ? rules_.Shortfall(zone) : first);
    } else {
      // Moving first, he must be able to do what the figure would ask of him.
      shortfall = std::max(shortfall, std::min(first - kWholeMove, 0));
      while (rules_.AfterAPass(zone, {shortfall, eyes}).value_or(Aim{first, eyes}).slack < first)
        ++shortfall;
    }
    return store_.Add({.zone = zone,
                       .shortfall = static_cast<int16_t>(std::min(shortfall, kNoBound)),
                       .eyes = static_cast<uint8_t>(eyes)},
                      below_);
  }

 private:
  const ZoneRules<Word>& rules_;
  LemmaStore<Word>& store_;
  std::vector<RecordId> below_;
};

}  // namespace microgo
