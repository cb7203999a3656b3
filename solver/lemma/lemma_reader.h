// Takes in lemmas that another process has proved. It plays each one's answers and works its
// figures out again, so nothing is believed but the moves to try.
#pragma once

#include "solver/lemma/lemma_leaf.h"
#include "solver/lemma/lemma_maker.h"

namespace microgo {

template <class Word>
class LemmaReader {
 public:
  LemmaReader(const ZoneRules<Word>& rules, RecordStore& records)
      : rules_(rules), store_(records), maker_(rules, store_) {}

  // False if the records need more room. One that rests on a lemma which is not here is left out.
  bool Read(const ListedLemma& listed) {
    const auto set = [&](int i) { return static_cast<Word>(listed.zone[i]) & rules_.grid().all(); };
    const Zone<Word> zone{set(0), set(1), set(2), set(3)};
    if (const RecordId known = Best(zone, listed.eyes);
        known != kNoRecord && store_.At(known).shortfall <= listed.shortfall)
      return true;
    tokens_ = listed.answers;
    out_of_room_ = false;
    typename LemmaMaker<Word>::Answers answers{};
    for (const int point : Points(zone.Empty())) {
      const auto intrusion = rules_.OtherPlays(zone, point);
      if (!intrusion.legal) continue;
      answers[point] = Answer(intrusion.zone, TakeToken(tokens_));
      if (answers[point] == kNoRecord) return !out_of_room_;
    }
    if (const uint32_t token = TakeToken(tokens_); token > 0) {
      answers.back() = Answer(zone, token - 1);
      if (answers.back() == kNoRecord) return !out_of_room_;
    }
    return maker_.AddReplies(zone, answers) != kNoRecord;
  }

 private:
  RecordId Best(const Zone<Word>& zone, int eyes) const {
    const auto any = [](const Lemma<Word>&) { return true; };
    const uint64_t key = LemmaStore<Word>::Key(zone, false);
    RecordId best = kNoRecord;
    for (Aim aim{LemmaMaker<Word>::kNoBound - 1, eyes};;
         aim.slack = store_.At(best).shortfall - 1) {
      const RecordId better = store_.Find(key, zone, false, aim, any);
      if (better == kNoRecord) return best;
      best = better;
    }
  }

  // Of the point before `token`, if that is among `points`.
  static bool IsOneOf(Word points, uint32_t token) {
    return token - 1 < kBits<Word> && Has(points, static_cast<int>(token - 1));
  }

  RecordId Answer(const Zone<Word>& zone, uint32_t token) {
    if (token > 0 && !IsOneOf(zone.Empty(), token)) return kNoRecord;
    const Move move = token == 0 ? Move::Pass() : Move::At(static_cast<int>(token - 1));
    const std::optional<Zone<Word>> after = token == 0 ? zone : rules_.OwnerPlays(zone, move.point);
    if (!after) return kNoRecord;
    Division<Word> division;
    const uint32_t wall = rules_.scored() && after->Wall() == 0 ? TakeToken(tokens_) : 0;
    if (wall > 0 && !IsOneOf(after->own, wall)) return kNoRecord;
    if (wall > 0) division.raised = static_cast<int>(wall - 1);
    ReadSum(wall > 0 ? rules_.RaiseWall(*after, division.raised) : *after, division);
    if (division.lost) return kNoRecord;
    const RecordId id = maker_.AddMove(zone, move, *after, division);
    out_of_room_ = id == kNoRecord;
    return id;
  }

  void ReadSum(const Zone<Word>& zone, Division<Word>& division) {
    Word together = 0;
    for (Word rest = zone.points; rest != 0;) {
      const Zone<Word> component = rules_.Within(zone, rules_.grid().Flood(rest & -rest, rest));
      rest &= ~component.points;
      const uint32_t token = TakeToken(tokens_);
      if (token == kWithTheRest) {
        together |= component.points;
      } else if (token == kAlone) {
        ReadPart(component, division);
      } else {
        const std::optional<int> cost = rules_.CostOfConceding(component);
        division.conceded += cost.value_or(0);
        division.lost |= !cost;
      }
    }
    if (together == 0) return;
    Word conceded = 0;
    for (uint32_t left = rules_.scored() ? TakeToken(tokens_) % kBits<Word> : 0; left > 0; --left)
      conceded |= Bit<Word>(static_cast<int>(TakeToken(tokens_) % kBits<Word>));
    const Zone<Word> rest = rules_.Concede(rules_.Within(zone, together), conceded);
    division.conceded += kConcededPoint * Count(together & ~rest.points);
    ReadPart(rest, division);
  }

  void ReadPart(const Zone<Word>& zone, Division<Word>& division) {
    const uint16_t token = TakeToken(tokens_);
    // Under the area goal a part lies as its whole does.
    const int symmetry = rules_.scored() ? 0 : token / kLemmaTokens % rules_.grid().symmetries();
    const RecordId id = Best(rules_.Image(symmetry, zone), token % kLemmaTokens - 1);
    division.lost |= id == kNoRecord || division.count == division.kMostParts;
    if (!division.lost) division.Add({zone, {}, {0, Prospect::kLost, id}});
  }

  const ZoneRules<Word>& rules_;
  LemmaStore<Word> store_;
  LemmaMaker<Word> maker_;
  std::string_view tokens_;
  bool out_of_room_ = false;
};

}  // namespace microgo
