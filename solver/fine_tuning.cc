#include "solver/fine_tuning.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "core/status_macros.h"
#include "solver/guide/proof_samples.h"

namespace microgo {
namespace {

constexpr double kNodesOfAnExercise = 150'000;
constexpr uint64_t kSamplesOfARound = 1'500'000;

// Each move is the best of a few random ones, until the guide expects a search of that size.
Game Exercise(const Geometry& board, Rules rules, const Guide& guide, std::mt19937_64& random) {
  constexpr int kMovesTried = 4;
  // Mostly a usual komi, and sometimes any.
  const int spread = random() % 4 == 0 ? board.points() : 7;
  if (rules.scored()) rules.komi = static_cast<int>(random() % (spread + 1)) - 0.5;
  const int target = rules.WinningLead(kBlack);
  Game game = Game::Start(board, rules).value();
  while (!game.Finished() && static_cast<int>(game.moves().size()) < 2 * board.points() &&
         (game.moves().size() < 2 || guide.Nodes(game, target) > kNodesOfAnExercise)) {
    const std::vector<Move> moves = game.LegalMoves();
    std::pair<float, Move> best = {INFINITY, {}};
    for (int i = 0; i < kMovesTried; ++i) {
      const Move move = moves[random() % moves.size()];
      const float theirs = guide.Advantage(game.After(move), target);
      if (theirs < best.first) best = {theirs, move};
    }
    game.Play(best.second);
  }
  return game;
}

}  // namespace

absl::StatusOr<int> Practise(const Game& game, Options options, TrainingPlan plan, int count,
                             Guide& guide) {
  const std::atomic<bool>* const interrupt = options.interrupt;
  const auto interrupted = [interrupt] { return interrupt != nullptr && interrupt->load(); };
  // Nodes, and not the clock, end an exercise that is too hard, so that a run can be repeated.
  std::atomic<bool> enough = false;
  options.interrupt = &enough;
  options.progress = [&](const Progress& at) {
    enough = interrupted() || at.nodes > 4 * kNodesOfAnExercise;
  };
  options.tuning.techniques.lemmas = false;  // a leaf would hide what they cost
  plan.start = &guide;
  plan.samples = kSamplesOfARound;
  plan.keep_going = [&](const TrainingProgress&) { return !interrupted(); };
  std::mt19937_64 random(plan.seed);
  for (int done = 0; done < count; ++done) {
    options.guide = std::make_shared<Guide>(guide);
    std::vector<ProofSamples> proofs;
    for (const Geometry& board : plan.boards) {
      const Game exercise = Exercise(board, game.rules(), guide, random);
      enough = interrupted();
      MICROGO_ASSIGN_OR_RETURN(const Answer answer, Solve(exercise, {}, options));
      const std::vector<Theorem>& theorems = answer.verdict.theorems;
      if (answer.proved() && !theorems.empty() && !theorems.front().holds && !exercise.Finished())
        proofs.emplace_back(exercise, *answer.strategy, theorems.front());
    }
    ++plan.seed;
    plan.proofs = proofs;
    guide = Train(game, plan);
    if (interrupted()) return done;
  }
  return count;
}

absl::StatusOr<int> FineTune(const Game& game, Options options, TrainingPlan plan, int count,
                             Guide& guide) {
  Game start = game;
  while (!start.moves().empty()) start.Undo();
  options.tuning.techniques.lemmas = false;  // as in Practise()
  plan.start = &guide;
  plan.keep_going = [&options](const TrainingProgress&) {
    return options.interrupt == nullptr || !options.interrupt->load();
  };
  options.guide = std::make_shared<Guide>(guide);
  std::optional<ProofSamples> proof;
  uint64_t fewest_nodes = UINT64_MAX;
  for (int done = 0;; ++done, ++plan.seed) {
    MICROGO_ASSIGN_OR_RETURN(Answer answer, Solve(game, {}, options));
    const std::vector<Theorem>& theorems = answer.verdict.theorems;
    if (!answer.proved() || theorems.empty() || theorems.front().holds)
      return std::max(done - 1, 0);
    if (answer.nodes < fewest_nodes) {
      fewest_nodes = answer.nodes;
      guide = *options.guide;
      plan.proofs = {&proof.emplace(game, *answer.strategy, theorems.front()), 1};
    }
    if (done == count) return done;
    answer.strategy = nullptr;
    plan.samples =
        std::max(std::clamp<uint64_t>(8 * fewest_nodes, 100'000, 3'000'000), fewest_nodes / 6);
    options.guide = std::make_shared<Guide>(Train(start, plan));
  }
}

}  // namespace microgo
