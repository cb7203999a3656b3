#include "solver/guide/proof_samples.h"

#include <algorithm>
#include <cmath>

#include "absl/container/flat_hash_map.h"
#include "solver/guide/features.h"
#include "solver/guide/kernel_choice.h"

namespace microgo {
namespace {

constexpr size_t kMostProofSamples = 1'000'000;

struct Sharing {
  uint32_t parents = 0;
  float share = 0;  // of each parent; 0 until it is known
};

absl::flat_hash_map<uint32_t, Sharing> CountParents(const Strategy& strategy, StrategyNode root) {
  absl::flat_hash_map<uint32_t, Sharing> nodes = {{root.id, {.parents = 1}}};
  for (std::vector<StrategyNode> stack = {root}; !stack.empty();) {
    const StrategyNode node = stack.back();
    stack.pop_back();
    for (const StrategyEdge& edge : strategy.Edges(node)) {
      if (nodes[edge.child.id].parents++ == 0) stack.push_back(edge.child);
    }
  }
  return nodes;
}

}  // namespace

ProofSamples::ProofSamples(const Game& game, const Strategy& strategy, const Theorem& theorem)
    : generator_(std::make_unique<MoveGenerator<Board128>>(game.geometry(), game.rules())),
      reader_(std::make_shared<FeatureReader<Word128>>(game.geometry(), generator_->grid(),
                                                       game.rules())),
      black_target_(game.rules().WinningLead(kBlack)) {
  struct Frame {
    uint32_t id;
    Position<WideBoard> position;
    Chains<WideBoard> chains;
    std::vector<StrategyEdge> edges;  // still to be added
    float cost = 1;
  };
  const MoveGenerator<WideBoard>& generator = game.generator();
  auto nodes = CountParents(strategy, theorem.root);
  std::vector<Frame> stack;
  const auto open = [&](StrategyNode node, const Position<WideBoard>& position) {
    stack.push_back(
        {node.id, position, generator.FindChains(position.board), strategy.Edges(node)});
  };
  for (open(theorem.root, game.position()); !stack.empty();) {
    Frame& frame = stack.back();
    if (frame.edges.empty()) {
      Sharing& node = nodes[frame.id];
      node.share = frame.cost / static_cast<float>(node.parents);
      // Large nodes are few, but a wrong choice there costs the most.
      Offer({ConvertPosition<Board128>(frame.position), std::log2(std::max(node.share, 1.0F)),
             theorem.Includes(frame.position.mover)},
            1 + std::sqrt(frame.cost));
      stack.pop_back();
    } else if (const auto [move, child] = frame.edges.back(); nodes[child.id].share > 0) {
      frame.cost += nodes[child.id].share;
      frame.edges.pop_back();
    } else {
      open(child, move.is_pass() ? generator.Pass(frame.position)
                                 : generator.Place(frame.position, frame.chains, move.point).next);
    }
  }
}

// Once the list is full, every copy that has been offered is as likely as any other to be in it.
void ProofSamples::Offer(const Sample& sample, float weight) {
  for (int copies = static_cast<int>(weight); copies > 0; --copies) {
    ++offered_;
    if (samples_.size() < kMostProofSamples) {
      samples_.push_back(sample);
    } else if (const uint64_t place = Scramble(offered_) % offered_; place < samples_.size()) {
      samples_[place] = sample;
    }
  }
}

float ProofSamples::Teach(int count, Learner& learner, int shard, Instructions instructions,
                          uint64_t seed) const {
  const PatternLayers::Network network = learner.rounded()->On(generator_->geometry());
  Features features;
  float error = 0;
  for (uint64_t dice = Scramble(seed); count > 0; --count) {
    const Sample& sample = samples_[Scramble(++dice) % samples_.size()];
    const Chains<Board128> chains = generator_->FindChains(sample.position.board);
    reader_->Read(ViewOf(sample.position, chains, black_target_), features);
    const Guess guess = KernelsFor(instructions).patterns.evaluate(network, {}, features);
    // Of the loser's proof nothing is known, but that there is none.
    const float other =
        std::max(sample.mover_wins ? guess.lose : guess.win, sample.size + kClearGap + 0.1F);
    error += learner.Observe(
        shard, features, sample.mover_wins ? Guess{sample.size, other} : Guess{other, sample.size},
        network.hopeless);
  }
  return error;
}

}  // namespace microgo
