#include "solver/guide/rehearsal.h"

#include "core/status_macros.h"
#include "solver/guide/proof_samples.h"

namespace microgo {

absl::StatusOr<bool> Rehearse(const Game& game, Options options, TrainingPlan plan, Guide& guide) {
  options.guide = std::make_shared<Guide>(guide);
  MICROGO_ASSIGN_OR_RETURN(Answer answer, Solve(game, {}, options));
  if (!answer.proved() || answer.verdict.claims.empty() || answer.verdict.claims.front().holds)
    return false;
  const ProofSamples proof(game, *answer.strategy, answer.verdict.claims.front());
  answer.strategy = nullptr;

  const auto interrupted = [&] {
    return options.interrupt != nullptr && options.interrupt->load();
  };
  plan.samples = std::clamp<uint64_t>(8 * answer.nodes, 100'000, 3'000'000);
  plan.start = &guide;
  plan.proof = &proof;
  plan.keep_going = [&](const TrainingProgress&) { return !interrupted(); };
  Game start = game;
  while (!start.moves().empty()) start.Undo();
  Guide fitted = Train(start, plan);
  if (interrupted()) return false;
  guide = std::move(fitted);
  return true;
}

}  // namespace microgo
