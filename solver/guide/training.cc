#include "solver/guide/training.h"

#include <memory>
#include <numeric>

#include "solver/guide/kernel_choice.h"
#include "solver/guide/learner.h"
#include "solver/guide/proof_samples.h"
#include "solver/guide/self_play.h"
#include "solver/system/parallel.h"

namespace microgo {
namespace {

constexpr float kShareOfAProof = 0.7F;
constexpr int kFromOneProof = 16;
constexpr int kGamesAtOnce = 512;

using Playgrounds = std::vector<std::unique_ptr<Playground>>;

std::vector<Game> StartsOf(const Game& game, const TrainingPlan& plan) {
  if (plan.boards.empty()) return {game};
  std::vector<Game> starts;
  for (const Geometry& board : plan.boards) {
    Rules rules = game.rules();
    // Area scoring is commonly played both with suicide and without.
    if (rules.scored() && rules.liberties == 1 && starts.size() % 4 == 3)
      rules.suicide = rules.suicide == Suicide::kMulti ? Suicide::kForbidden : Suicide::kMulti;
    starts.push_back(Game::Start(board, rules).value());
  }
  return starts;
}

Playgrounds MakePlaygrounds(const std::vector<Game>& starts, const TrainingPlan& plan, int shard) {
  const int games = std::max(kGamesAtOnce / static_cast<int>(starts.size()), 1);
  Playgrounds playgrounds;
  for (const Game& start : starts) {
    const uint64_t seed = Scramble(Scramble(plan.seed) + shard) + playgrounds.size();
    if (start.geometry().points() <= 64) {
      playgrounds.push_back(std::make_unique<SelfPlay<Board64>>(start, plan, games, seed));
    } else {
      playgrounds.push_back(std::make_unique<SelfPlay<Board128>>(start, plan, games, seed));
    }
  }
  return playgrounds;
}

// A guide that knows the game already must not forget it, so a short lesson takes short steps.
float FirstRate(const Game& game, const TrainingPlan& plan) {
  constexpr float kFullRate = 0.004F;
  if (plan.start == nullptr || plan.unfamiliar || plan.start->borrowed() ||
      !plan.start->Suits(game.geometry(), game.rules())) {
    return kFullRate;
  }
  return kFullRate * std::min(1.0F, std::sqrt(static_cast<float>(plan.samples) / 2e7F));
}

}  // namespace

Guide Train(const Game& game, const TrainingPlan& plan) {
  const std::optional<Guide> start =
      plan.start != nullptr ? std::optional(plan.start->TurnedTo(game.geometry())) : std::nullopt;
  if (start && plan.samples == 0) return *start;
  // Short runs need many small steps; long ones gain more from less noise and less overhead.
  const int batch = static_cast<int>(std::clamp<uint64_t>(plan.samples / 20000, 256, 4096));
  // Threads wait for each other after every batch, which pays only if each has enough to do.
  const int shards = std::clamp(batch / 128, 1, plan.threads);
  // The weights of a guide in the first format cannot be taken over, so it teaches the built-in one
  // for the first half of the time.
  bool taught = start && start->points() != nullptr;
  const std::shared_ptr<const Guide> pupil = taught ? GeneralGuide(game.rules()) : nullptr;
  const PatternWeights* first = pupil ? pupil->patterns() : start ? start->patterns() : nullptr;
  Learner learner(first, game.rules(), KernelsFor(plan.instructions), shards, plan.seed);

  const std::vector<Game> starts = StartsOf(game, plan);
  std::vector<Playgrounds> playgrounds;
  playgrounds.reserve(shards);
  for (int i = 0; i < shards; ++i) playgrounds.push_back(MakePlaygrounds(starts, plan, i));
  const auto follow = [&](const Guide& guide) {
    for (const Playgrounds& of_shard : playgrounds) {
      for (const auto& playground : of_shard) playground->Follow(guide);
    }
  };
  follow(taught ? *start : learner.guide());

  const int each = batch / shards;
  const int from_proof = !plan.proofs.empty() ? static_cast<int>(each * kShareOfAProof) : 0;
  const int on_a_board = std::max((each - from_proof) / static_cast<int>(starts.size()), 1);
  const int step = shards * (from_proof + on_a_board * static_cast<int>(starts.size()));
  const float first_rate = FirstRate(game, plan);
  std::vector<float> errors(shards);
  for (TrainingProgress progress; progress.samples < plan.samples;) {
    RunInParallel(shards, [&](int i) {
      float error = 0;
      for (const auto& playground : playgrounds[i])
        error += playground->Play(on_a_board, learner, i);
      uint64_t dice = Scramble(Scramble(plan.seed) + progress.samples + i);
      for (int left = from_proof; left > 0; left -= kFromOneProof) {
        dice = Scramble(dice);
        error += plan.proofs[dice % plan.proofs.size()].Teach(std::min(left, kFromOneProof),
                                                              learner, i, plan.instructions, dice);
      }
      errors[i] = error;
    });
    const double left = 1 - static_cast<double>(progress.samples) / plan.samples;
    learner.Update(static_cast<float>(first_rate * (left + 0.005)));
    if (taught && left < 0.5) {
      taught = false;
      follow(learner.guide());
    }
    const double error = std::accumulate(errors.begin(), errors.end(), 0.0) / step;
    progress.error += (error - progress.error) * (progress.samples == 0 ? 1 : 0.01);
    progress.samples += step;
    if (plan.keep_going && !plan.keep_going(progress)) break;
  }
  return {plan.boards.empty() ? std::optional(game.geometry()) : std::nullopt, game.rules(),
          learner.rounded()};
}

}  // namespace microgo
