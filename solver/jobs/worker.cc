#include <algorithm>
#include <utility>

#include "solver/jobs/piece_proof.h"
#include "solver/jobs/worker_pool.h"
#include "solver/proof/proof_writer.h"

namespace microgo::jobs {
namespace {

std::vector<Move> SampleOf(Game game, const Strategy& strategy, StrategyNode node) {
  std::vector<Move> line;
  while (static_cast<int>(line.size()) < 4 * game.geometry().points()) {
    std::vector<StrategyEdge> edges = strategy.Edges(node);
    std::erase_if(edges, [&](const StrategyEdge& edge) { return game.Check(edge.move); });
    if (edges.empty()) break;
    line.push_back(edges.back().move);
    game.Play(line.back());
    node = edges.back().child;
  }
  return line;
}

}  // namespace

void Worker::Prepare(const Brief& brief) {
  brief_ = brief;
  Options& options = brief_->options;
  options.interrupt = nullptr;
  options.progress = [this](const Progress& progress) { nodes_under_way_ = progress.nodes; };
  solver_.emplace(options);
}

std::optional<Piece> Worker::Wait(const StopTest& must_stop) {
  Piece piece{std::exchange(job_, std::nullopt).value()};
  const Query& query = piece.job.query;
  const Game game = GameAfter(brief_->game, piece.job.line);
  const Budget budget{.seconds = brief_->piece_seconds, .cut_short = must_stop};
  Meter meter(brief_->options, budget);
  std::optional<Finding> finding;
  solver_->Consult(game, meter, [&](QuerySolver& solver) {
    if (std::exchange(learner_, solver_->current()).lock().get() != &solver) learnt_ = 0;
    while (learnt_ < lemma_lists_.size()) solver.Learn(lemma_lists_[learnt_++]);
    return (finding = solver.Decide(game, query, meter)).has_value();
  });
  if (!finding && must_stop()) return std::nullopt;
  nodes_under_way_ = 0;
  piece.nodes = meter.nodes + meter.played_out;
  if (finding) {
    const Theorem theorem = TheoremOf(game, query, *finding);
    const Answer answer{.verdict = {.theorems = {theorem}}, .strategy = solver_->current()};
    piece.solved = true;
    piece.winner = finding->winner;
    piece.bound = game.rules().scored() ? theorem.at_least : finding->bound;
    piece.sample = SampleOf(game, *answer.strategy, theorem.root);
    if (brief_->proofs && !query.plies) {
      solver_->MakeRoomForProof();
      // If memory runs out in the writing, smaller pieces may do.
      LemmaList lemmas;
      const auto proof = MakeProof(game, answer, ProofForm::kCompact, nullptr, &lemmas);
      auto packed = proof.ok() ? PackPieceProof(lemmas.bytes(), proof->bytes) : proof.status();
      piece.solved = packed.ok();
      if (packed.ok()) {
        piece.proof_nodes = proof->nodes;
        piece.proof = *std::move(packed);
      }
    }
  }
  piece.seconds = budget.since.Seconds();
  return piece;
}

}  // namespace microgo::jobs
