// In each question one party must force an end, and the other is content to go on for ever. Under
// the area goal the forcing party is the colour asked about, and otherwise it is all the others.
#include "solver/retrograde/many_colours.h"

#include <algorithm>
#include <new>

#include "absl/container/flat_hash_map.h"

namespace microgo {
namespace {

// The best end that the forcing party can force: the colour's area, or 1 for its loss.
using Outcome = int8_t;
constexpr Outcome kNoOutcome = -1;

class ManyColourTable final : public QuerySolver {
 public:
  ManyColourTable(const Game& game, uint64_t memory)
      : generator_(game.geometry(), game.rules()),
        scored_(game.rules().scored()),
        most_states_(std::min<uint64_t>(memory / kBytesPerState, UINT32_MAX / 16)) {
    Intern(game.position());
  }

  std::optional<Finding> Decide(const Game& game, const Query& query, Meter& meter) override {
    if (!Explore(meter) || !Label(query.prover, meter)) return std::nullopt;
    const uint32_t state = numbers_.at(game.position());
    const Outcome value = labels_[query.prover][state].value;
    const bool forced = value != kNoOutcome && (!scored_ || value >= query.target);
    return Finding{.id = IdOf({state, query.prover, forced}),
                   .bound = static_cast<int16_t>(forced ? value : -value),
                   .winner = forced == scored_ ? kProver : kRefuter};
  }

  std::vector<StrategyEdge> Edges(StrategyNode node) const override {
    const Node at = NodeOf(node.id);
    const std::vector<Labelled>& labels = labels_[at.colour];
    std::span<const Link> links = Links(at.state);
    if (!links.empty() && Forces(at.colour, at.state) == at.forced) {
      const auto lower = [&](Link a, Link b) {
        return labels[a.state].value < labels[b.state].value;
      };
      const size_t lowest = std::min_element(links.begin(), links.end(), lower) - links.begin();
      links = links.subspan(at.forced ? labels[at.state].choice : lowest, 1);
    }
    std::vector<StrategyEdge> edges;
    for (const Link link : links) {
      edges.push_back({link.move, {IdOf({link.state, at.colour, at.forced})}});
    }
    return edges;
  }

 private:
  using State = Position<WideBoard>;
  static constexpr uint64_t kBytesPerState = 500;

  struct StateHash {
    size_t operator()(const State& state) const {
      return Scramble(state.board.Fingerprint() + state.mover + 4 * state.passes);
    }
  };
  struct Link {
    uint32_t state;
    Move move;
  };
  struct Labelled {
    Outcome value = kNoOutcome;
    uint8_t choice = 0;  // among the state's links
  };
  struct Node {
    uint32_t state;
    Colour colour;
    bool forced;  // it is part of the forcing party's strategy
  };

  static uint32_t IdOf(Node node) { return 8 * (node.state + 1) + 2 * node.colour + node.forced; }
  static Node NodeOf(uint32_t id) {
    return {id / 8 - 1, static_cast<Colour>(id / 2 % 4), id % 2 != 0};
  }

  std::span<const Link> Links(uint32_t state) const {
    return {links_.data() + first_link_[state], links_.data() + first_link_[state + 1]};
  }
  bool Forces(Colour colour, uint32_t state) const {
    return (states_[state].mover == colour) == scored_;
  }

  uint32_t Intern(const State& state) {
    const auto [entry, added] = numbers_.try_emplace(state, states_.size());
    if (added) states_.push_back(state);
    if (states_.size() > most_states_) throw std::bad_alloc();
    return entry->second;
  }

  bool Explore(Meter& meter) {
    for (; first_link_.size() <= states_.size(); first_link_.push_back(links_.size())) {
      if (++meter.nodes % 4096 == 0) {
        meter.Report();
        if (meter.MustStop()) return false;
      }
      const State state = states_[first_link_.size() - 1];
      if (state.over) continue;
      const Chains<WideBoard> chains = generator_.FindChains(state.board);
      for (const int point : Points(generator_.Open(state))) {
        const Placement<WideBoard> placement = generator_.Place(state, chains, point);
        if (placement.ban == Ban::kNone)
          links_.push_back({Intern(placement.next), Move::At(point)});
      }
      if (generator_.rules().passing())
        links_.push_back({Intern(generator_.Pass(state)), Move::Pass()});
    }
    return true;
  }

  // A move is noted only when it raises the value, so the forcing strategy has no cycle.
  Labelled Raised(Colour colour, uint32_t state, const std::vector<Labelled>& labels) const {
    const std::span<const Link> links = Links(state);
    if (links.empty()) {
      if (scored_)
        return {static_cast<Outcome>(MarginOf(generator_, states_[state].board, colour))};
      return {states_[state].mover == colour ? Outcome{1} : kNoOutcome};
    }
    Labelled best = labels[state];
    Outcome least = INT8_MAX;
    for (size_t i = 0; i < links.size(); ++i) {
      const Outcome value = labels[links[i].state].value;
      least = std::min(least, value);
      if (value > best.value) best = {value, static_cast<uint8_t>(i)};
    }
    return Forces(colour, state) ? best : Labelled{least};
  }

  bool Label(Colour colour, Meter& meter) {
    if (!labels_[colour].empty()) return true;
    std::vector<Labelled> labels(states_.size());
    for (bool raised = true; raised;) {
      if (meter.MustStop()) return false;
      raised = false;
      for (uint32_t state = states_.size(); state-- > 0;) {
        const Labelled label = Raised(colour, state, labels);
        raised |= label.value != labels[state].value;
        labels[state] = label;
      }
    }
    labels_[colour] = std::move(labels);
    return true;
  }

  MoveGenerator<WideBoard> generator_;
  bool scored_;
  uint64_t most_states_;
  std::vector<State> states_;
  absl::flat_hash_map<State, uint32_t, StateHash> numbers_;
  std::vector<size_t> first_link_ = {0};
  std::vector<Link> links_;
  std::array<std::vector<Labelled>, WideBoard::kColours> labels_;  // by the colour asked about
};

}  // namespace

std::shared_ptr<QuerySolver> MakeManyColourTable(const Game& game, uint64_t memory) {
  return std::make_shared<ManyColourTable>(game, memory);
}

}  // namespace microgo
