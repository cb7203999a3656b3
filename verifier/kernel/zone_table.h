// What has been proved of each zone, in as few words as the board needs: a large proof is mostly
// lemmas, and is limited by the checker's memory.
#pragma once

#include <algorithm>
#include <span>

#include "verifier/kernel/huge_pages.h"
#include "verifier/kernel/zone.h"

namespace microgo::verifier {

class ZoneTable {
 public:
  static constexpr int kMostEyes = 3;
  static constexpr int16_t kUnproved = INT16_MAX;
  // The least shortfall that is known with at least so many eyes.
  using Shortfalls = std::array<int16_t, kMostEyes + 1>;

  explicit ZoneTable(const Geometry& geometry) : words_each_((geometry.size() + 31) / 32) {}

  int16_t Find(const Zone& zone, int eyes, Budget& budget) const {
    const uint32_t entry = slots_[SlotOf(KeyOf(zone), budget)];
    return entry == 0 ? kUnproved : shortfalls_[entry - 1][eyes];
  }

  void Add(const Zone& zone, int16_t shortfall, int eyes, Budget& budget) {
    if (2 * shortfalls_.size() >= slots_.size()) Grow(budget);
    const Key key = KeyOf(zone);
    uint32_t& entry = slots_[SlotOf(key, budget)];
    if (entry == 0) {
      keys_.insert(keys_.end(), key.begin(), key.begin() + words_each_);
      shortfalls_.emplace_back().fill(kUnproved);
      entry = shortfalls_.size();
    }
    for (int16_t& least : std::span(shortfalls_[entry - 1]).first(eyes + 1))
      least = std::min(least, shortfall);
  }

 private:
  using Word = std::array<uint32_t, 4>;  // 32 points of each of a zone's sets
  using Key = std::array<Word, kMaxPoints / 32>;

  // The wall is what he has outside the zone, so one set holds both.
  Key KeyOf(const Zone& zone) const {
    Key key{};
    for (size_t i = 0; i < words_each_; ++i) {
      const auto word = [i](Points points) { return static_cast<uint32_t>(points >> 32 * i); };
      key[i] = {word(zone.points), word(zone.own | zone.wall), word(zone.other), word(zone.barred)};
    }
    return key;
  }

  size_t SlotOf(std::span<const Word> key, Budget& budget) const {
    uint64_t slot = 0;
    for (const Word& word : key.first(words_each_))
      slot = Hash({Points{word[0]} << 32 | word[1], Points{word[2]} << 32 | word[3]}, slot);
    // A file can choose zones that collide.
    for (;; ++slot, budget.Step()) {
      const uint32_t entry = slots_[slot &= slots_.size() - 1];
      if (entry == 0 ||
          std::equal(key.begin(), key.begin() + words_each_, KeyAt(entry - 1).begin()))
        return slot;
    }
  }
  std::span<const Word> KeyAt(size_t index) const {
    return std::span(keys_).subspan(index * words_each_);
  }

  void Grow(Budget& budget) {
    const size_t most = slots_.size();
    Require(most < size_t{1} << 31, Flaw::kTooManyNodes);
    // What it held before has been paid for, and the old keys last until they have been copied.
    budget.Allocate(
        most / 2 *
        (2 * sizeof(uint32_t) + sizeof(Shortfalls) + 3 * words_each_ * sizeof(Word) / 2));
    slots_ = {};
    ReserveHugePages(keys_, most * words_each_);
    ReserveHugePages(shortfalls_, most);
    ReserveHugePages(slots_, 2 * most);
    slots_.resize(2 * most);
    for (size_t i = 0; i < shortfalls_.size(); ++i) slots_[SlotOf(KeyAt(i), budget)] = i + 1;
  }

  size_t words_each_;
  std::vector<uint32_t> slots_ = std::vector<uint32_t>(2);  // one more than an index, or 0
  std::vector<Word> keys_;
  std::vector<Shortfalls> shortfalls_;
};

}  // namespace microgo::verifier
