#include "compact_check.h"

#include <algorithm>
#include <utility>

#include "last_points.h"
#include "reasons.h"

namespace microgo::verifier {
namespace {

// The token of an edge.
constexpr uint64_t kUsual = 0;  // the first reference if there is one, or else a new node
constexpr uint64_t kLeftOut = 1;
constexpr uint64_t kNewNode = 2;
constexpr uint64_t kFirstReference = 3;
constexpr uint64_t kSettled = 3;  // takes that reference's place in a proof with static rules

// Replaying a line takes time that grows as its square.
constexpr size_t kLongestReplay = 10'000;

}  // namespace

CompactCheck::CompactCheck(const Game& game, const Symmetries& symmetries, uint32_t nodes,
                           std::optional<int> endgames, Payload& tokens, Budget& budget)
    : game_(game),
      symmetries_(symmetries),
      tokens_(tokens),
      budget_(budget),
      graph_(game, symmetries, nodes, budget),
      endgames_(endgames),
      walls_(game, endgames.value_or(0), budget) {}

void CompactCheck::Check(const std::vector<State>& history, const Claim& claim) {
  claim_ = claim;
  states_ = history;
  line_.clear();
  if (claim.after) line_.push_back(*claim.after);
  history_size_ = history.size() - line_.size();
  ReadNode(tokens_.Number());
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (frame.placements == 0 && !frame.pass) {
      Close();
      continue;
    }
    const Move move = frame.placements != 0 ? Lowest(frame.placements) : kPass;
    frame.placements &= frame.placements - 1;
    if (move == kPass) frame.pass = false;
    if (const std::optional<State> next = game_.Play(states_.back(), move)) {
      ReadEdge(move, *next);
    } else if (PartyMoves(states_.back())) {
      Fail({move}, Illegal);
    }
  }
  // The boards inside the graph were tested as their nodes closed. These stood before it.
  for (const State& earlier : states_) RefuseRemaking(root_, earlier);
  for (size_t i = 1; i < states_.size(); ++i) RefuseLargeLoss(states_[i - 1], states_[i], root_);
}

void CompactCheck::ReadEdge(Move move, const State& next) {
  const uint64_t token = tokens_.Number();
  if (token == kLeftOut && !PartyMoves(states_.back())) {
    if (move == kPass) Fail({move}, Unanswered);
    AddNeed({.board = next.board, .to_move = next.to_move, .move = move});
    return;
  }
  states_.push_back(next);
  line_.push_back(move);
  ReadNode(token);
}

// Finds or opens the node for the last state of the line.
void CompactCheck::ReadNode(uint64_t token) {
  if (token == kLeftOut) Fail({}, "the proof stops here, before the game does");
  const State& state = states_.back();
  Symmetries::Images images;
  symmetries_.CarryByAll(state.board, images);
  const uint32_t bucket = graph_.Bucket(images);
  std::optional<Link> link;
  const bool settled = endgames_ && token == kSettled;
  if (token != kNewNode && !settled) {
    const uint64_t reference = token == kUsual ? 0 : token - kFirstReference;
    link = graph_.Find(state, claim_.party, images, bucket, reference / symmetries_.size(),
                       static_cast<int>(reference % symmetries_.size()));
    if (!link && token != kUsual) Fail({}, "the line leads to a node that does not exist");
  }
  if (link) {
    Arrive(*link);
  } else {
    Open(bucket, settled);
  }
}

void CompactCheck::Open(uint32_t bucket, bool settled) {
  if (frames_.size() == kLongestLine) {
    throw Refusal(Fault::kTooLarge, "too large: a line is longer than 100,000 moves");
  }
  const State& state = states_.back();
  Frame frame{.placements = game_.Empty(state.board),
              .pass = true,
              .bucket = bucket,
              .first_edge = edges_.size(),
              .first_need = needs_.size()};
  if (state.over) {
    frame.placements = 0;
    frame.pass = false;
    frame.summary.worst_margin = static_cast<int16_t>(game_.Margin(state, claim_.party));
  } else if (settled) {
    frame.placements = 0;
    frame.pass = false;
    frame.summary = Settle();
  } else if (PartyMoves(state)) {
    // His move is given by the number of empty points before it; a pass comes after them all.
    for (uint64_t before = tokens_.Number(); before > 0; --before) {
      if (frame.placements == 0) Fail({}, "the next move is not on the board");
      frame.placements &= frame.placements - 1;
    }
    frame.placements &= -frame.placements;
    frame.pass = frame.placements == 0;
  }
  frames_.push_back(frame);
}

// What a static rule proves of the last state of the line.
Summary CompactCheck::Settle() {
  const State& state = states_.back();
  Summary summary{.worst_margin = INT16_MIN};
  if (Walls::ApplyTo(game_.rules)) {
    if (const auto proved = walls_.Check(state, claim_.party.colour, tokens_)) {
      summary.worst_margin = static_cast<int16_t>(proved->margin);
      summary.shortest_wall = static_cast<uint8_t>(proved->shortest_chain);
    }
  } else if (LastPointsApplyTo(game_.rules)) {
    if (const auto wins = MoverWinsLastPoints(game_, state, *endgames_, budget_)) {
      summary.worst_margin = *wins == PartyMoves(state) ? 1 : -1;
    }
  }
  if (summary.worst_margin < claim_.margin) {
    Fail({}, "the proof stops here, and no static rule shows what it claims");
  }
  ++settled_;
  return summary;
}

void CompactCheck::Close() {
  const Frame frame = frames_.back();
  frames_.pop_back();
  const Link link{graph_.Add(states_.back(), claim_.party, frame.bucket, frame.summary,
                             std::span(edges_).subspan(frame.first_edge),
                             std::span(needs_).subspan(frame.first_need))};
  edges_.resize(frame.first_edge);
  needs_.resize(frame.first_need);
  // Every pair of a node and a placement below it is tested here, so no path need be walked.
  RefuseRemaking(link, states_.back());
  Arrive(link);
}

// The last state of the line has the finished node `link`.
void CompactCheck::Arrive(Link link) {
  CheckAgainstLine(link);
  if (frames_.empty()) {
    root_ = link;
    return;
  }
  AddToParent(link);
  states_.pop_back();
  line_.pop_back();
}

void CompactCheck::CheckAgainstLine(Link link) const {
  const ProofGraph::Node& node = graph_[link.node];
  const int worst = node.summary.worst_margin;
  if (worst < claim_.margin) {
    Fail(graph_.LineToWorstMargin(link), FallsShort(game_, claim_.party, worst, claim_.margin));
  }
  for (uint32_t need = node.first_need; need < node.first_need + node.needs; ++need) {
    budget_.Step(1 + states_.size() / 8);
    if (!game_.Repeats(states_, NeedInPlay(link, need))) {
      Fail(graph_.LineToNeed(link, need), Unanswered);
    }
  }
  // The simple ban looks back one move only, so each edge into a node decides it.
  if (game_.rules.repetition == Repetition::kSimple && PartyMoves(states_.back()) &&
      node.edges > 0) {
    const Move move =
        symmetries_.Carry(symmetries_.Inverse(link.symmetry), graph_.edge(node.first_edge).move);
    if (!game_.PlayAfter(states_, move)) Fail({move}, Repeated);
  }
}

void CompactCheck::AddToParent(Link link) {
  const ProofGraph::Node& node = graph_[link.node];
  const State& parent = states_[states_.size() - 2];
  const Move move = line_.back();
  RefuseLargeLoss(parent, states_.back(), link);
  edges_.push_back({link.node, link.symmetry, move});

  Summary& summary = frames_.back().summary;
  summary.worst_margin = std::min(summary.worst_margin, node.summary.worst_margin);
  summary.fewest_stones = std::min(summary.fewest_stones, node.summary.fewest_stones);
  summary.shortest_wall = std::min(summary.shortest_wall, node.summary.shortest_wall);
  if (PartyMoves(parent) && move != kPass) {
    graph_.MarkMade(link.node);
    const int stones = Count(game_.Stones(states_.back().board, claim_.party));
    summary.fewest_stones = std::min<int>(summary.fewest_stones, stones);
  }

  // This line has the needs, but a later edge into the parent comes by another. Under the simple
  // ban only the parent can supply them, and it has.
  if (!game_.rules.superko()) return;
  for (uint32_t need = node.first_need; need < node.first_need + node.needs; ++need) {
    const State needed = NeedInPlay(link, need);
    if (game_.Twins(needed, parent)) continue;
    AddNeed({needed.board, needed.to_move, move, link.symmetry, need});
  }
}

void CompactCheck::AddNeed(const Need& need) {
  const auto known = std::span(needs_).subspan(frames_.back().first_need);
  budget_.Step(1 + known.size() / 8);
  for (const Need& other : known) {
    if (game_.Twins(other.state(), need.state())) return;
  }
  needs_.push_back(need);
  if (const size_t bytes = needs_.capacity() * sizeof(Need); bytes > most_open_bytes_) {
    budget_.Allocate(bytes - std::exchange(most_open_bytes_, bytes));
  }
}

void CompactCheck::RefuseRemaking(Link link, const State& state) {
  if (!game_.rules.superko()) return;
  if (const auto line = graph_.LineThatRemakes(link, claim_.party, state)) {
    Fail(*line, Repeated);
  }
}

// A wall's owner only lengthens its chains. A longer chain can have stood before only if he has
// lost it since, so no move that leads to a wall may take more stones than its shortest chain has.
void CompactCheck::RefuseLargeLoss(const State& before, const State& after, Link link) const {
  const int shortest = graph_[link.node].summary.shortest_wall;
  if (shortest == UINT8_MAX || !game_.rules.superko()) return;
  const Points lost = game_.Stones(before.board, claim_.party) & game_.Empty(after.board);
  if (Count(lost) > shortest) {
    Fail({}, "the proof goes on to a wall with a chain that is shorter than one already lost");
  }
}

State CompactCheck::NeedInPlay(Link link, uint32_t need) const {
  State state = graph_.need(need).state();
  state.board = symmetries_.Carry(symmetries_.Inverse(link.symmetry), state.board);
  return state;
}

void CompactCheck::Fail(const std::vector<Move>& further, std::string (*reason)(Player)) const {
  Fail(further, reason((states_.back().to_move + further.size() - 1) % game_.rules.players));
}

void CompactCheck::Fail(const std::vector<Move>& further, const std::string& reason) const {
  std::vector<Move> line = line_;
  line.insert(line.end(), further.begin(), further.end());
  // The path may have a repetition on the way, which was not yet tested or is the other player's.
  std::vector<State> history(states_.begin(), states_.begin() + history_size_);
  for (size_t i = 0; i < line.size() && i < kLongestReplay; ++i) {
    if (const std::optional<State> next = game_.PlayAfter(history, line[i])) {
      history.push_back(*next);
    } else if (!game_.Play(history.back(), line[i])) {
      break;
    } else if (PartyMoves(history.back())) {
      line.resize(i + 1);
      Broken(game_, line, Repeated(history.back().to_move));
    } else {
      Broken(game_, line,
             reason + " (move " + std::to_string(i + 1) +
                 " of the line repeats a board, but a compact proof must hold on all its paths)");
    }
  }
  Broken(game_, line, reason);
}

}  // namespace microgo::verifier
