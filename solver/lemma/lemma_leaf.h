// Writes the leaves that rest on lemmas, with each lemma once, where a leaf first needs it.
// docs/proof-formats.md specifies the tokens.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "solver/lemma/division.h"
#include "solver/lemma/lemma.h"
#include "solver/proof/strategy.h"

namespace microgo {

template <class Word>
class LemmaLeaf final : public LeafKind {
 public:
  LemmaLeaf(const Geometry& geometry, const ZoneRules<Word>& rules, const RecordStore& records)
      : geometry_(geometry), rules_(rules), records_(records) {}

  // Of a leaf that is the lemma `id`, which `symmetry` carries onto the real board.
  static Word128 Marks(RecordId id, int symmetry) { return uint64_t{id} << 8 | symmetry; }

  std::string_view name() const override { return "lemmas"; }
  LeafWriter MakeWriter() const override { return Writer(*this); }

 private:
  class Writer {
   public:
    explicit Writer(const LemmaLeaf& kind) : kind_(kind), rules_(kind.rules_) {}

    void operator()(const WideBoard& board, Colour owner, Word128 marks, PutToken put) {
      const Grid<Word>& grid = rules_.grid();
      symmetry_ = static_cast<int>(marks & 0xFF);
      const Lemma<Word>& lemma = At(static_cast<RecordId>(marks >> 8));
      const Zone<Word> zone = Turned(lemma.zone);
      // The lemma names only the wall's stones beside the zone. The others hold those together.
      const Word inner = grid.Flood(zone.Wall(), static_cast<Word>(board.stones[owner])) &
                         ~grid.Around(zone.points);
      WritePoints(grid.all() & ~(zone.points | zone.Wall() | inner), put);
      const int point = Turned(lemma.move.point);
      put(point);
      WriteParts(*rules_.OwnerPlays(zone, point), lemma, put);
    }

   private:
    enum : uint8_t { kWithTheRest, kConceded, kAlone };

    struct ZoneHash {
      size_t operator()(const Zone<Word>& zone) const { return zone.Hash(); }
    };

    const Lemma<Word>& At(RecordId id) const { return LemmaStore<Word>::At(kind_.records_, id); }
    int Turned(int point) const { return kind_.geometry_.Image(symmetry_, point); }
    Zone<Word> Turned(const Zone<Word>& zone) const {
      const auto image = [this](Word points) { return rules_.grid().Image(symmetry_, points); };
      return symmetry_ == 0 ? zone
                            : Zone<Word>{image(zone.points), image(zone.own), image(zone.other)};
    }

    static void WritePoints(Word points, PutToken put) {
      put(Count(points));
      for (const int point : Points(points)) put(point);
    }

    // `zone` is as the move of `lemma` leaves it.
    void WriteParts(const Zone<Word>& zone, const Lemma<Word>& lemma, PutToken put) {
      const auto points = [this](RecordId id) { return Turned(At(id).zone).points; };
      RecordId together = kNoRecord;
      Word components = 0;
      for (Word rest = zone.points; rest != 0;) {
        const Word component = rules_.grid().Flood(rest & -rest, rest);
        rest &= ~component;
        const auto part = std::find_if(lemma.below().begin(), lemma.below().end(),
                                       [&](RecordId id) { return (points(id) & component) != 0; });
        if (part == lemma.below().end()) {
          put(kConceded);
        } else if (points(*part) == component) {
          put(kAlone);
          WriteLemma(*part, put);
        } else {
          put(kWithTheRest);
          together = *part;
          components |= component;
        }
      }
      if (together == kNoRecord) return;
      WritePoints(components & ~points(together), put);
      WriteLemma(together, put);
    }

    void WriteLemma(RecordId id, PutToken put) {
      const Lemma<Word>& lemma = At(id);
      const Zone<Word> zone = Turned(lemma.zone);
      // Any lemma about this zone will do that is at least as strong.
      if (const auto alike = written_.find(zone); alike != written_.end()) {
        for (size_t i = 0; i < alike->second.size(); ++i) {
          const Lemma<Word>& old = At(alike->second[i]);
          if (old.shortfall <= lemma.shortfall && old.eyes >= lemma.eyes) return put(i + 1);
        }
      }
      put(0);
      std::array<RecordId, kBits<Word>> answers{};
      const RecordId* next = lemma.below().data();
      for (const int point : Points(lemma.zone.Empty())) {
        if (rules_.OtherPlays(lemma.zone, point).legal) answers[Turned(point)] = *next++;
      }
      for (const int point : Points(zone.Empty())) {
        if (answers[point] != kNoRecord) WriteAnswer(At(answers[point]), 0, put);
      }
      *next == kNoRecord ? put(0) : WriteAnswer(At(*next), 1, put);
      written_[zone].push_back(id);
    }

    void WriteAnswer(const Lemma<Word>& answer, int first_token, PutToken put) {
      Zone<Word> zone = Turned(answer.zone);
      put(first_token + (answer.move.is_pass() ? 0 : 1 + Turned(answer.move.point)));
      if (!answer.move.is_pass()) zone = *rules_.OwnerPlays(zone, Turned(answer.move.point));
      const bool raises = answer.raised != Division<Word>::kNoWallRaised;
      if (zone.Wall() == 0) put(raises ? 1 + Turned(answer.raised) : 0);
      WriteParts(raises ? rules_.RaiseWall(zone, Turned(answer.raised)) : zone, answer, put);
    }

    const LemmaLeaf& kind_;
    const ZoneRules<Word>& rules_;
    int symmetry_ = 0;
    absl::flat_hash_map<Zone<Word>, absl::InlinedVector<RecordId, 2>, ZoneHash> written_;
  };

  const Geometry& geometry_;
  const ZoneRules<Word>& rules_;
  const RecordStore& records_;
};

}  // namespace microgo
