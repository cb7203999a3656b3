#include "verifier/io/any_proof.h"

#include <fstream>
#include <new>
#include <sstream>

#include "verifier/io/compact_proof.h"
#include "verifier/io/files.h"
#include "verifier/io/joined_proof.h"
#include "verifier/io/plain_proof.h"
#include "verifier/io/reasons.h"

namespace microgo::verifier {
namespace {

Verdict Failed(const Refusal& refusal) {
  Verdict verdict;
  verdict.fault = refusal.fault;
  verdict.reason = refusal.what();
  verdict.line = refusal.line;
  return verdict;
}

template <typename Check>
Verdict Judged(const Check& check) try {
  return check();
} catch (const Refusal& refusal) {
  return Failed(refusal);
} catch (const Rejection& rejection) {
  return Failed(RefusalFor(rejection.flaw));
} catch (const std::bad_alloc&) {
  return Failed({Fault::kTooLarge, "too large: the machine ran out of memory"});
}

}  // namespace

Verdict VerifyBytes(std::string_view bytes, const Limits& limits) {
  return Judged([&] {
    Budget budget = limits.budget();
    budget.Allocate(bytes.size());
    if (LooksJoined(bytes)) {
      std::istringstream in{std::string(bytes)};
      return VerifyJoined(in, limits);
    }
    if (!LooksCompact(bytes)) return VerifyPlain(bytes, budget, limits.onlooker);
    CompactProof proof(bytes, budget);
    const Checked checked = proof.Check(Shelf(), 0, limits.onlooker);
    return VerdictOn(proof.header().start, checked.theorems, checked.counts);
  });
}

Verdict VerifyFile(const std::filesystem::path& file, const Limits& limits) {
  return Judged([&] {
    // A joined proof may be larger than memory. A pipe cannot be looked at twice, so is read whole.
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
      std::ifstream in(file, std::ios::binary);
      std::string start(8, '\0');
      if (in.read(start.data(), 8) && LooksJoined(start) && in.seekg(0))
        return VerifyJoined(in, limits);
    }
    return VerifyBytes(ReadFile(file, limits), limits);
  });
}

}  // namespace microgo::verifier
