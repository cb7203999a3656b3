#include "solver/solve.h"

#include <new>

#include "absl/functional/function_ref.h"
#include "solver/judge.h"
#include "solver/resources.h"
#include "solver/retrograde/retrograde.h"
#include "solver/search/forward.h"

namespace microgo {
namespace {

// Frees the tables, and keeps the verdicts.
void ReleaseProofs(Answer& answer) {
  answer.strategy = nullptr;
  answer.verdict.claims.clear();
  for (MoveVerdict& each : answer.moves) each.verdict.claims.clear();
}

// Puts the whole question to one decider. False if it stopped.
bool Consult(absl::FunctionRef<std::shared_ptr<Decider>()> make, const Game& game,
             const Question& question, Meter& meter, Answer& answer) {
  try {
    const std::shared_ptr<Decider> decider = make();
    answer.strategy = decider;
    const bool finished = JudgeAll(*decider, meter, game, question, answer);
    decider->Retire();
    return finished;
  } catch (const std::bad_alloc&) {
    ListMoves(game, question, answer);
    meter.stop = Stop::kMemory;
    return false;
  }
}

Answer FindAnswer(const Game& game, const Question& question, const Options& options) {
  Meter meter(options);
  Answer answer;

  // The forward search finds a win far sooner than a table of every position can be built, but
  // only the table is quick to show that there is none. So the search gets a head start.
  const bool table_fits = RetrogradeFits(game, options.memory);
  const uint64_t head_start = options.tuning.nodes_before_retrograde.value_or(
      RetrogradeStates(game) / (game.rules().players == 2 ? 16 : 256));
  const auto forward = [&] {
    return MakeForwardDecider(game, options, table_fits ? head_start : UINT64_MAX);
  };
  const auto backward = [&] { return MakeRetrogradeDecider(game, options.memory); };
  if (!Consult(forward, game, question, meter, answer) && table_fits &&
      (meter.stop == Stop::kNone || meter.stop == Stop::kMemory)) {
    meter.stop = Stop::kNone;
    ReleaseProofs(answer);
    if (Answer tabled; Consult(backward, game, question, meter, tabled)) answer = tabled;
  }

  Tally(meter, options.threads, answer);
  return answer;
}

}  // namespace

absl::StatusOr<Answer> Solve(const Game& game, const Question& question, const Options& options) {
  if (absl::Status status = CheckQuestion(game, question, options); !status.ok()) return status;
  return FindAnswer(game, question, WithDefaults(options));
}

}  // namespace microgo
