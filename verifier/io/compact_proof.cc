#include "verifier/io/compact_proof.h"

#include "verifier/io/file_hints.h"
#include "verifier/io/reasons.h"
#include "verifier/io/token_reader.h"
#include "verifier/kernel/holding.h"

namespace microgo::verifier {
namespace {

void ExpectCount(uint64_t found, uint64_t stated, const std::string& what) {
  if (found == stated) return;
  Malformed(std::string("the proof has ") + (found > stated ? "more " : "fewer ") + what +
            " than its header says");
}

}  // namespace

Checked CompactProof::Check(const Shelf& shelf, size_t citable, Onlooker* onlooker) {
  if (header_.lemmas > 0) Malformed("a library belongs before the pieces of a joined proof");
  // On a copy, only so that a proof which cannot fit is refused at once.
  Budget(budget_).Allocate(header_.states * HoldingSets::kBytesPerState);
  FileHints hints(header_, payload_, shelf, citable, budget_);
  TokenReader graph(header_, payload_, hints, budget_);
  std::optional<HoldingSets> sets;
  std::vector<RootedTheorem> rooted;
  for (const ListedBound& listed : header_.bounds) {
    const Start start = header_.StartOf(listed);
    budget_.Allocate(2 * start.history().size_bytes());
    hints.Serve(listed.bound);
    if (listed.by_set && !sets) sets.emplace(start.game(), header_.symmetries, budget_);
    try {
      rooted.push_back(listed.by_set ? RootedTheorem{sets->Prove(start, listed.bound, hints), {}}
                                     : graph.Prove(start, listed));
    } catch (Rejection& rejection) {
      if (listed.after) rejection.line.insert(rejection.line.begin(), *listed.after);
      Explain(header_.start, listed.bound, rejection);
    }
  }
  payload_.ExpectEnd();
  Checked checked{.counts = graph.counts()};
  ExpectCount(checked.counts.nodes, header_.nodes, "nodes");
  ExpectCount(sets ? sets->states() : 0, header_.states, "states");
  for (const auto& kind : graph.graph().leaf_kinds()) checked.counts.lemmas += kind->lemmas();
  checked.counts.nodes += header_.states + checked.counts.lemmas;
  if (onlooker != nullptr) onlooker->See(graph.graph(), rooted);
  for (RootedTheorem& each : rooted) checked.theorems.push_back(std::move(each.theorem));
  return checked;
}

NodeCounts CompactProof::CheckLibrary(Shelf& shelf, Budget& lasting) try {
  if (!header_.bounds.empty() || header_.nodes + header_.states > 0)
    Malformed("a library has claims or nodes");
  const Game& game = header_.start.game();
  LemmaBook& library = shelf.OpenLibrary({game, Symmetries(game, header_.symmetries), 0, lasting});
  const uint64_t before = library.size();
  FileHints hints(header_, payload_, shelf, 0, budget_);
  // Each set of a zone is given by the points in which it differs from the last zone's.
  std::array<Points, 4> sets = {};
  for (uint32_t left = header_.lemmas; left > 0; --left) {
    for (Points& set : sets) {
      for (uint64_t points = hints.Token(); points > 0; --points, budget_.Step())
        set ^= library.ReadPoint(hints);
    }
    library.Prove({sets[1], sets[2]}, sets[0], sets[3], hints);
  }
  payload_.ExpectEnd();
  return {.nodes = library.size() - before, .lemmas = library.size() - before};
} catch (const Rejection& rejection) {
  if (rejection.flaw != Flaw::kBadHint && rejection.flaw != Flaw::kNotSettled) throw;
  Malformed("a lemma of the library does not hold");
}

}  // namespace microgo::verifier
