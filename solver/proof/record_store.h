// Where records live: an append-only arena, and an index from a board's hash to all its records.
// Nothing is ever evicted, since other records, and other threads' checks, have relied on it.
// Any number of threads may read and add at once, without locks.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "solver/proof/record.h"
#include "solver/system/memory.h"

namespace microgo {

// The index keeps each type of record in lists of its own.
enum class Shelf : uint8_t { kPositions, kLemmas };

class RecordStore {
 public:
  // One thread's share of the arena and of the index, so that it seldom writes a shared counter.
  struct Ration {
    size_t next = 0;
    size_t end = 0;
    int slots = 0;
  };

  // Ids count units, so 32 bits reach 32 GiB with the smallest unit, which is 8 bytes.
  RecordStore(size_t most_bytes, size_t unit);

  template <class B>
  const Record<B>& At(RecordId id) const {
    return *reinterpret_cast<const Record<B>*>(Address(id));
  }
  char* Address(RecordId id) const { return arena_.As<char>() + (size_t{id} << unit_shift_); }

  // Room for one record, or kNoRecord if the arena or the index has reached its limit.
  RecordId Allocate(Ration& ration, size_t bytes) {
    bytes = (bytes + (size_t{1} << unit_shift_) - 1) >> unit_shift_ << unit_shift_;
    if ((ration.slots == 0 || ration.next + bytes > ration.end) && !Refill(ration, bytes)) {
      return kNoRecord;
    }
    ration.next += bytes;
    return static_cast<RecordId>((ration.next - bytes) >> unit_shift_);
  }

  // Makes a finished record visible. `older` is its field of that name.
  void Publish(Ration& ration, uint64_t key, RecordId id, RecordId& older,
               Shelf shelf = Shelf::kPositions) {
    const uint64_t tag = Tag(key, shelf);
    for (size_t i = Home(tag);;) {
      uint64_t slot = Slot(i).load(std::memory_order_acquire);
      if (slot != 0 && (slot & kTagMask) != tag) {
        i = (i + 1) & slot_mask_;
        continue;
      }
      older = static_cast<RecordId>(slot);
      if (Slot(i).compare_exchange_weak(slot, tag | id, std::memory_order_acq_rel)) break;
    }
    ration.slots -= static_cast<int>(older == kNoRecord);
  }

  // The head of the list of records whose keys share their top 31 bits with `key`.
  RecordId Newest(uint64_t key, Shelf shelf = Shelf::kPositions) const {
    const uint64_t tag = Tag(key, shelf);
    for (size_t i = Home(tag);; i = (i + 1) & slot_mask_) {
      const uint64_t slot = Slot(i).load(std::memory_order_acquire);
      if (slot == 0 || (slot & kTagMask) == tag) return static_cast<RecordId>(slot);
    }
  }

  void Prefetch(uint64_t key) const { __builtin_prefetch(&Slot(Home(key))); }

  // The rest may be called only while no thread is adding.
  size_t arena_bytes() const { return arena_used_; }
  size_t index_bytes() const { return index_.bytes(); }
  bool index_full() const { return slots_used_ + kSlotRation > slot_limit_; }
  // The arena size that a refused allocation asked for, if any has been refused since the limit
  // was last set.
  size_t arena_wanted() const { return arena_wanted_; }
  size_t arena_capacity() const { return arena_.bytes(); }
  void LimitArena(size_t bytes);
  void DoubleIndex(int threads);
  // Trades speed for room. False if it has been done already.
  bool CrowdIndex();
  // From now on records can be read by id, and neither found nor added.
  void DropIndex() { index_ = Pages(); }

 private:
  static constexpr uint64_t kTagMask = 0xFFFFFFFF00000000;
  static constexpr int kSlotRation = 128;

  static uint64_t Tag(uint64_t key, Shelf shelf) {
    return (key & kTagMask << 1) | uint64_t{static_cast<uint8_t>(shelf)} << 32;
  }
  // A slot is a tag, then a record's id. Homes follow the order of the keys, so
  // doubling the index is one pass through memory, and reads no record.
  size_t Home(uint64_t key) const { return key >> home_shift_; }
  std::atomic<uint64_t>& Slot(size_t i) const { return index_.As<std::atomic<uint64_t>>()[i]; }
  bool Refill(Ration& ration, size_t bytes);
  void SizeIndex(int bits, int threads);

  Pages arena_;
  Pages index_;
  int unit_shift_;
  int home_shift_ = 0;
  size_t slot_mask_ = 0;
  size_t slot_limit_ = 0;
  size_t arena_limit_ = 0;
  alignas(64) std::atomic<size_t> arena_used_;
  std::atomic<size_t> arena_wanted_ = 0;
  std::atomic<size_t> slots_used_ = 0;
};

}  // namespace microgo
