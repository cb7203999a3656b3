// train-zone-guide MILLIONS FILE RULES...: makes a zone guide from nothing, for
// scripts/train-guides.
#include <cstdio>

#include "formats/files.h"
#include "formats/rule_names.h"
#include "formats/text.h"
#include "solver/lemma/zone.h"
#include "solver/lemma/zone_file.h"
#include "solver/lemma/zone_training.h"

namespace microgo {
namespace {

int TrainZoneGuide(int count, char** arguments) {
  const auto fail = [](const absl::Status& status) {
    std::fprintf(stderr, "%s\n", std::string(status.message()).c_str());
    return 2;
  };
  if (count < 4)
    return fail(absl::InvalidArgumentError("usage: train-zone-guide MILLIONS FILE RULES..."));
  const auto millions = ParseInteger(arguments[1], "MILLIONS", 1, 1000);
  if (!millions.ok()) return fail(millions.status());
  if (const absl::Status status = CheckWritable(arguments[2]); !status.ok()) return fail(status);
  std::vector<Rules> family;
  for (int i = 3; i < count; ++i) {
    const absl::StatusOr<Rules> rules = ParseRules(arguments[i]);
    if (!rules.ok()) return fail(rules.status());
    if (!ZoneRules<uint64_t>::ApplyTo(*rules))
      return fail(absl::InvalidArgumentError("there are no lemmas under these rules"));
    family.push_back(*rules);
  }
  const auto network =
      TrainZoneNetwork(family, *millions * 1'000'000, 1, [](uint64_t done, float error) {
        std::fprintf(stderr, "%.1f million positions, error %.2f\n", done / 1e6, error);
      });
  const absl::Status status = WriteFileAtomically(arguments[2], ZoneNetworkFile(*network));
  return status.ok() ? 0 : fail(status);
}

}  // namespace
}  // namespace microgo

int main(int count, char** arguments) { return microgo::TrainZoneGuide(count, arguments); }
