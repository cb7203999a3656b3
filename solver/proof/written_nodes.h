// The finished nodes of a proof that is being written, by board. It shares the memory with the
// records that the proof is made from, so it is kept dense, and grows a part at a time.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/bits.h"
#include "solver/system/memory.h"

namespace microgo {

template <class B>
class WrittenNodes {
 public:
  struct Node {
    B least_image;
    uint32_t id;
    uint16_t turn;
    uint8_t symmetry;   // under which it was first met
    bool taken = true;  // false in a fresh page
  };

  WrittenNodes() {
    for (Part& part : parts_) part.pages = Pages(kPageBytes);
  }

  void Prefetch(const B& least_image) const {
    const uint64_t hash = Hash(least_image);
    const Part& part = parts_[hash % kParts];
    __builtin_prefetch(&part.slots()[part.Home(hash)]);
  }

  // In the order in which they were added.
  template <class Visit>
  void ForEachAlike(const B& least_image, uint16_t turn, Visit visit) const {
    const uint64_t hash = Hash(least_image);
    const Part& part = parts_[hash % kParts];
    for (size_t i = part.Home(hash); part.slots()[i].taken; i = part.Next(i)) {
      const Node& node = part.slots()[i];
      if (node.least_image == least_image && node.turn == turn) visit(node);
    }
  }

  void Add(const Node& node) {
    const uint64_t hash = Hash(node.least_image);
    Part& part = parts_[hash % kParts];
    if (5 * part.count >= 4 * part.slots().size()) part = part.Grown();
    part.Add(node, hash);
  }

 private:
  static constexpr size_t kParts = 16;
  static constexpr size_t kPageBytes = 4096;

  static uint64_t Hash(const B& board) { return Scramble(board.Fingerprint()); }

  // Linear probing, so a node lies after the older ones with its board.
  struct Part {
    Pages pages;
    size_t count = 0;

    std::span<Node> slots() const { return {pages.As<Node>(), pages.bytes() / sizeof(Node)}; }
    size_t Home(uint64_t hash) const { return (hash >> 32) * slots().size() >> 32; }
    size_t Next(size_t i) const { return i + 1 == slots().size() ? 0 : i + 1; }

    void Add(const Node& node, uint64_t hash) {
      size_t i = Home(hash);
      while (slots()[i].taken) i = Next(i);
      slots()[i] = node;
      ++count;
    }

    // It copies from a gap onwards, so that a run which wraps round keeps its order.
    Part Grown() const {
      Part grown{Pages(pages.bytes() + std::max(pages.bytes() / 2, kPageBytes))};
      size_t gap = 0;
      while (slots()[gap].taken) ++gap;
      for (size_t i = Next(gap); i != gap; i = Next(i)) {
        if (slots()[i].taken) grown.Add(slots()[i], Hash(slots()[i].least_image));
      }
      return grown;
    }
  };

  std::array<Part, kParts> parts_;
};

}  // namespace microgo
