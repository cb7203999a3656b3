#include "solver/proof/lemma_list.h"

#include <xxhash.h>

#include "solver/proof/tokens.h"

namespace microgo {
namespace {

constexpr int kEyeFigures = BestFigures::kMostEyes + 1;
constexpr int kLeastShortfall = -4 * kMaxPoints;

}  // namespace

// docs/formats.md specifies it.
void LemmaList::Add(const ListedLemma& lemma) {
  for (size_t i = 0; i < last_zone_.size(); ++i) {
    const Word128 changed = last_zone_[i] ^ lemma.zone[i];
    AppendToken(bytes_, Count(changed));
    for (const int point : Points(changed)) AppendToken(bytes_, point);
  }
  last_zone_ = lemma.zone;
  if (form_ == kWithFigures) {
    AppendToken(bytes_, (lemma.shortfall - kLeastShortfall) * kEyeFigures + lemma.eyes);
    AppendToken(bytes_, lemma.answers.size());
  }
  bytes_ += lemma.answers;
  ++size_;
}

void ForEachLemma(std::string_view list, absl::FunctionRef<bool(const ListedLemma&)> use) {
  for (ListedLemma lemma{}; !list.empty();) {
    for (Word128& set : lemma.zone) {
      for (uint32_t left = TakeToken(list); left > 0 && !list.empty(); --left)
        set ^= Bit<Word128>(static_cast<int>(TakeToken(list) % kMaxPoints));
    }
    const auto figures = static_cast<uint16_t>(TakeToken(list));
    lemma.shortfall = kLeastShortfall + figures / kEyeFigures;
    lemma.eyes = figures % kEyeFigures;
    const uint32_t length = TakeToken(list);
    lemma.answers = list.substr(0, length);
    list.remove_prefix(lemma.answers.size());
    if (!use(lemma)) return;
  }
}

LemmaList LemmaSieve::Sift(std::string_view list, LemmaList::Form form, int most_points) {
  LemmaList fresh(form);
  ForEachLemma(list, [&](const ListedLemma& lemma) {
    if (Count(lemma.zone[0]) > most_points) return true;
    const XXH128_hash_t hash = XXH3_128bits(lemma.zone.data(), sizeof lemma.zone);
    BestFigures& best = seen_[{hash.low64, hash.high64}];
    if (!best.Meets(lemma.shortfall, lemma.eyes)) fresh.Add(lemma);
    best.Add(lemma.shortfall, lemma.eyes);
    return true;
  });
  return fresh;
}

}  // namespace microgo
