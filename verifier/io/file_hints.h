// The hints for the kernel, from the tokens of a compact proof or found on the spot.
#pragma once

#include <optional>

#include "verifier/io/compact_header.h"
#include "verifier/io/container.h"
#include "verifier/io/nogo_search.h"
#include "verifier/io/shelf.h"
#include "verifier/kernel/leaf.h"

namespace microgo::verifier {

class FileHints final : public Hints {
 public:
  FileHints(const CompactHeader& header, Payload& tokens, const Shelf& shelf, size_t citable,
            Budget& budget)
      : header_(header), tokens_(tokens), shelf_(shelf), citable_(citable), budget_(budget) {}

  // The bound whose tokens come next.
  void Serve(const Bound& bound) { bound_ = bound; }

  uint64_t Token() override { return tokens_.Number(); }

  // These moves would be far larger than the rest of the file, so they are found again.
  Move WinningMove(const State& state) override {
    if (!search_) {
      int size = 0;
      for (const ListedKind& kind : header_.leaf_kinds) size = std::max(size, kind.size);
      search_.emplace(header_.start.game(), size, budget_);
    }
    return search_->WinningMove(state);
  }

  const LemmaBook* Library() override { return shelf_.library(); }

  Theorem Cited() override {
    constexpr uint64_t kLongestName = 1 << 16;
    const uint64_t length = Token();
    Require(length <= kLongestName, Flaw::kBadHint);
    std::string name(length, '\0');
    for (char& c : name) {
      const uint64_t token = Token();
      Require(token < 0x80, Flaw::kBadHint);
      c = static_cast<char>(token);
    }
    budget_.Step(length);
    std::optional<Theorem> theorem = shelf_.Find(name, bound_, citable_, budget_);
    if (!theorem) throw Rejection{Flaw::kNotSettled};
    return *std::move(theorem);
  }

 private:
  const CompactHeader& header_;
  Payload& tokens_;
  const Shelf& shelf_;
  size_t citable_;
  Budget& budget_;
  Bound bound_;
  std::optional<NogoSearch> search_;
};

}  // namespace microgo::verifier
