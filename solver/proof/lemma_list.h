// Lemmas one after another, each resting only on earlier ones. The pieces of a long run keep theirs
// in this form, so that they can be passed on, and joined with none twice.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/container/flat_hash_map.h"
#include "absl/functional/function_ref.h"
#include "core/bits.h"

namespace microgo {

// By eyes, the least shortfall of the lemmas about one zone that have at least so many.
class BestFigures {
 public:
  static constexpr int kMostEyes = 3;

  bool Meets(int shortfall, int eyes) const { return least_[eyes] <= shortfall; }
  void Add(int shortfall, int eyes) {
    for (; eyes >= 0 && !Meets(shortfall, eyes); --eyes)
      least_[eyes] = static_cast<int16_t>(shortfall);
  }

 private:
  std::array<int16_t, kMostEyes + 1> least_ = {INT16_MAX, INT16_MAX, INT16_MAX, INT16_MAX};
};

struct ListedLemma {
  std::array<Word128, 4> zone;  // its points, the owner's stones, the others, and what is barred
  int shortfall;
  int eyes;
  std::string_view answers;  // their tokens
};

class LemmaList {
 public:
  enum Form : uint8_t {
    kWithFigures,  // which ForEachLemma() reads
    kOfALibrary,   // in a joined proof, whose checker works the figures out
  };

  explicit LemmaList(Form form = kWithFigures) : form_(form) {}

  void Add(const ListedLemma& lemma);
  uint64_t size() const { return size_; }
  std::string& bytes() { return bytes_; }

 private:
  Form form_;
  std::array<Word128, 4> last_zone_{};
  uint64_t size_ = 0;
  std::string bytes_;
};

// It stops when `use` returns false.
void ForEachLemma(std::string_view list, absl::FunctionRef<bool(const ListedLemma&)> use);

// Lets through only what says more than all that it has let through before.
class LemmaSieve {
 public:
  // A lemma's zone holds those of all that it rests on, so a limit on points leaves none short.
  LemmaList Sift(std::string_view list, LemmaList::Form form, int most_points = kMaxPoints);

 private:
  // By a 128-bit hash of the zone. A collision could only leave a lemma out, never make one up.
  absl::flat_hash_map<std::pair<uint64_t, uint64_t>, BestFigures> seen_;
};

}  // namespace microgo
