#include "app/pieces/split_decider.h"

#include <algorithm>

#include "solver/guess.h"
#include "solver/guide/training.h"
#include "solver/resources.h"

namespace microgo::pieces {
namespace {

// So many pieces for each worker let them all finish at about the same time.
constexpr int kPiecesEach = 16;
constexpr double kFewestNodesASecond = 200'000;

}  // namespace

SplitDecider::SplitDecider(Brief brief, const Plan& plan, Checkpoint& checkpoint, Crew& crew)
    : brief_(std::move(brief)),
      plan_(plan),
      checkpoint_(checkpoint),
      crew_(crew),
      memory_(WithDefaults(brief_.options).memory) {
  std::shared_ptr<const Guide>& guide = brief_.options.guide;
  if (!guide) guide = checkpoint.guide();
  if (!guide) guide = Guide::Shipped(brief_.game.geometry(), brief_.game.rules());
  if (guide) guide = std::make_shared<Guide>(guide->TurnedTo(brief_.game.geometry()));
  // Whoever asks for large pieces accepts that a kill costs more.
  brief_.piece_seconds =
      std::max(brief_.piece_seconds, plan.piece_nodes.value_or(0) / kFewestNodesASecond);
  crew_.Prepare(brief_);
}

// An earlier run may have had less memory, or have been asked for less.
bool SplitDecider::StillCounts(const Piece& piece) const {
  if (!piece.solved) return piece.memory + piece.memory / 2 > memory_;
  if (piece.job.aim.plies) return true;
  return (piece.proof_nodes > 0 || !brief_.proofs) && (!piece.endgames || brief_.options.endgames);
}

TopTree SplitDecider::Resume(const Job& root) const {
  const Options options = WithDefaults(brief_.options);
  double nodes = LargestPiece(options);
  if (crew_.size() > 1 && options.guide) {
    const double whole =
        GuessNodes(*options.guide, GameAfter(brief_.game, root.line), root.aim.BlackTarget());
    nodes = std::min(nodes, std::max(whole / kPiecesEach / crew_.size(), 1e4));
  }
  TopTree tree(brief_.game, root, options.guide, SizeForNodes(plan_.piece_nodes.value_or(nodes)));
  for (size_t i = 0; i < checkpoint_.pieces().size(); ++i) {
    if (StillCounts(checkpoint_.pieces()[i])) tree.Apply(checkpoint_.pieces()[i], i);
  }
  return tree;
}

// A problem that fits one piece has no need of a guide here: its worker trains one as it goes.
bool SplitDecider::LacksGuide(const Job& root) const {
  const auto failed = [&](const Piece& piece) {
    return !piece.solved && StillCounts(piece) && piece.job.Asks(root.aim);
  };
  return !brief_.options.guide && brief_.options.tuning.guided &&
         brief_.game.rules().players == 2 &&
         std::any_of(checkpoint_.pieces().begin(), checkpoint_.pieces().end(), failed);
}

bool SplitDecider::TrainGuide(const Game& game, const Aim& aim, Meter& meter) {
  const Options options = WithDefaults(brief_.options);
  const Stopwatch lesson;
  const auto keep_going = [&meter](const TrainingProgress&) {
    meter.Report(true);
    return !meter.MustStop();
  };
  const Guide guide = Train(game, {.samples = plan_.training_samples,
                                   .threads = options.threads,
                                   .instructions = options.instructions,
                                   .targets = {aim.BlackTarget()},
                                   .endgames = options.endgames,
                                   .keep_going = keep_going});
  meter.training_seconds += lesson.Seconds();
  if (meter.stop != Stop::kNone) return false;
  status_ = checkpoint_.SetGuide(guide);
  brief_.options.guide = checkpoint_.guide();
  crew_.Prepare(brief_);
  return status_.ok();
}

std::optional<Finding> SplitDecider::Decide(const Game& game, const Aim& aim, Meter& meter) {
  const Job root{{game.moves().begin() + brief_.game.moves().size(), game.moves().end()}, aim};
  uint64_t ended_nodes = meter.nodes;
  const StopTest must_stop = [&] {
    meter.nodes = ended_nodes + crew_.nodes_under_way();
    meter.Report();
    return meter.MustStop();
  };
  TopTree tree = Resume(root);
  while (!tree.solved()) {
    if (LacksGuide(root)) {
      if (!TrainGuide(game, aim, meter)) return std::nullopt;
      tree = Resume(root);
    }
    for (std::optional<Job> job; crew_.HasIdleWorker() && (job = tree.NextJob());)
      crew_.Start(*job);
    std::optional<Piece> piece = crew_.Wait(must_stop);
    if (!piece) return std::nullopt;
    ended_nodes += piece->nodes;
    meter.nodes = ended_nodes;
    piece->memory = memory_;
    piece->endgames = brief_.options.endgames;
    // First, since a failure that cannot be split ends this run, and must not end the next.
    tree.Apply(*piece, checkpoint_.pieces().size());
    status_ = checkpoint_.Add(*std::move(piece));
    if (!status_.ok()) return std::nullopt;
    if (!tree.solved() && must_stop()) return std::nullopt;
  }
  return Conclude(game, aim, tree);
}

Finding SplitDecider::Conclude(Game game, const Aim& aim, const TopTree& tree) {
  const auto root = static_cast<uint32_t>(steps_.size());
  tree.ListPieces(steps_.emplace_back().pieces);
  for (const Move move : tree.Sample()) {
    const StrategyNode next{static_cast<uint32_t>(steps_.size())};
    for (const Move legal : game.LegalMoves()) {
      if (legal == move || aim.SideOf(game.to_move()) != tree.winner()) {
        steps_.back().edges.push_back({legal, legal == move ? next : StrategyNode{}});
      }
    }
    steps_.emplace_back();
    game.Play(move);
  }
  return {.id = root, .bound = static_cast<int16_t>(tree.bound()), .winner = tree.winner()};
}

std::vector<StrategyEdge> SplitDecider::Edges(StrategyNode node) const {
  return steps_.at(node.id).edges;
}

}  // namespace microgo::pieces
