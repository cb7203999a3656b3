// A proved result about a zone. It is free of history and of colour, so every thread, query and
// board may use it. Lemmas lie among the records, and like them never change.
#pragma once

#include <algorithm>
#include <span>

#include "solver/lemma/zone.h"
#include "solver/proof/record_store.h"

namespace microgo {

template <class Word>
struct Lemma {
  Zone<Word> zone;
  RecordId older;
  int16_t shortfall;
  uint8_t eyes;
  bool owner_moves;
  Move move;       // the owner's
  uint8_t raised;  // a point of the chain that then becomes the wall, as in Division
  uint8_t count;

  bool Meets(Aim aim) const { return shortfall <= aim.slack && eyes >= aim.eyes; }

  // After the owner's move, the parts. Otherwise his answers to each legal stone in order, and
  // last to a pass, which is kNoRecord if he is content with the count.
  std::span<const RecordId> below() const {
    return {reinterpret_cast<const RecordId*>(this + 1), count};
  }
};

// One thread's access to the lemmas.
template <class Word>
class LemmaStore {
 public:
  // A test may keep only so many top bits of the keys.
  explicit LemmaStore(RecordStore& records, int hash_bits = 64)
      : records_(records), key_mask_(~uint64_t{0} << (64 - hash_bits)) {}

  static uint64_t Key(const Zone<Word>& zone, bool owner_moves) {
    return zone.Hash() + (owner_moves ? 0x9E3779B97F4A7C15 : 0);
  }
  static const Lemma<Word>& At(const RecordStore& records, RecordId id) {
    return *reinterpret_cast<const Lemma<Word>*>(records.Address(id));
  }
  const Lemma<Word>& At(RecordId id) const { return At(records_, id); }

  void Prefetch(uint64_t key) const { records_.Prefetch(key & key_mask_); }

  // A lemma that does at least what is aimed at. The stones decide what is the same zone.
  template <class Wanted>
  RecordId Find(uint64_t key, const Zone<Word>& zone, bool owner_moves, Aim aim,
                Wanted wanted) const {
    for (RecordId id = records_.Newest(key & key_mask_, Shelf::kLemmas); id != kNoRecord;
         id = At(id).older) {
      const Lemma<Word>& lemma = At(id);
      if (lemma.zone == zone && lemma.owner_moves == owner_moves && lemma.Meets(aim) &&
          wanted(lemma)) {
        return id;
      }
    }
    return kNoRecord;
  }

  uint64_t added() const { return added_; }
  // kNoRecord if there is no room.
  RecordId Add(Lemma<Word> lemma, std::span<const RecordId> below) {
    const RecordId id = records_.Allocate(ration_, sizeof lemma + below.size_bytes());
    if (id == kNoRecord) return id;
    ++added_;
    lemma.count = below.size();
    auto* const stored = new (records_.Address(id)) Lemma<Word>(lemma);
    std::copy(below.begin(), below.end(), reinterpret_cast<RecordId*>(stored + 1));
    records_.Publish(ration_, Key(lemma.zone, lemma.owner_moves) & key_mask_, id, stored->older,
                     Shelf::kLemmas);
    return id;
  }

 private:
  RecordStore& records_;
  uint64_t key_mask_;
  uint64_t added_ = 0;
  RecordStore::Ration ration_;
};

}  // namespace microgo
