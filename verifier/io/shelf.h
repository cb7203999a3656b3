// The proofs that others may cite, by name, and the lemmas that they all may use. Threads share it.
#pragma once

#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "verifier/kernel/lemma_book.h"

namespace microgo::verifier {

// A proof is named for what it is about, as in ".../.../... black B2 A1": the set-up, who moves
// first there, and the moves. So the name does not depend on who made the proof, or how.
std::string ProofName(const Start& start);

class Shelf {
 public:
  // Proofs are numbered from 0 as they are added, which may be before they have been checked.
  void Add(const std::string& name, std::shared_future<std::vector<Theorem>> theorems);

  // A theorem of that name that implies `wanted`, from the first `citable` proofs. It waits for
  // their checks, and since a proof cites only earlier ones no two can wait for each other.
  std::optional<Theorem> Find(const std::string& name, const Bound& wanted, size_t citable,
                              Budget& budget) const;

  // Whether any proof has that name, or starts some moves further on.
  bool HasAnyFrom(const std::string& name) const;

  // Only until the first proof has been added. The first call decides its symmetries.
  LemmaBook& OpenLibrary(const LeafSetting& setting) {
    return library_ ? *library_ : library_.emplace(setting, nullptr);
  }
  const LemmaBook* library() const { return library_ ? &*library_ : nullptr; }

 private:
  struct Entry {
    size_t number;
    std::shared_future<std::vector<Theorem>> theorems;
  };

  mutable std::mutex mutex_;
  std::multimap<std::string, Entry> entries_;
  std::optional<LemmaBook> library_;
};

}  // namespace microgo::verifier
