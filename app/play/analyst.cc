#include "app/play/analyst.h"

#include <algorithm>
#include <tuple>

namespace microgo::play {
namespace {

// Where every game ends, White succeeds exactly where Black fails, so both use Black's records.
Side SideOf(const Rules& rules, Colour colour) {
  return colour == kWhite && !rules.endless() ? kRefuter : kProver;
}

}  // namespace

std::vector<Move> MovesWith(Outcome outcome, const std::vector<RatedMove>& rated) {
  std::vector<Move> moves;
  for (const RatedMove& each : rated) {
    if (each.outcome == outcome) moves.push_back(each.move);
  }
  return moves;
}

std::optional<Decision> Analyst::Decide(const Game& game, Colour colour, int lead,
                                        const Budget& budget) {
  const Query query = SideOf(game.rules(), colour) == kProver
                          ? Query{.prover = colour, .target = lead}
                          : Query{.prover = kBlack, .target = game.rules().scored() ? 1 - lead : 0};
  return session_.Decide(game, query, budget);
}

std::optional<Analyst::Attempt> Analyst::Force(const Game& game, Colour colour, int lead,
                                               const Budget& budget) {
  if (lead > game.geometry().points()) return Attempt{.bound = game.geometry().points()};
  if (const auto own = LookUp(game, colour); own && !own->holds && own->lead >= lead) {
    if (colour != game.to_move()) return Attempt{.succeeds = true, .bound = own->lead};
    if (own->move) return Attempt{.succeeds = true, .bound = own->lead, .move = own->move};
  }
  if (const auto other = LookUp(game, Opponent(colour));
      other && (!game.rules().scored() || -other->lead < lead)) {
    return Attempt{.bound = -other->lead};
  }
  const std::optional<Decision> decision = Decide(game, colour, lead, budget);
  if (!decision) return std::nullopt;
  const Finding& finding = decision->finding;
  if (finding.winner != SideOf(game.rules(), colour)) return Attempt{.bound = -finding.bound};
  Attempt attempt{.succeeds = true, .bound = finding.bound};
  if (colour == game.to_move()) {
    const std::vector<StrategyEdge> edges = decision->proof.lock()->Edges(decision->finding.root());
    if (!edges.empty()) attempt.move = edges.front().move;
  }
  return attempt;
}

std::optional<Promise> Analyst::LookUp(const Game& game, Colour colour) const {
  std::optional<Promise> best;
  if (book_ == nullptr) return best;
  const auto worth = [&](const Promise& promise) {
    return std::tuple(promise.Wins(game.rules()), promise.lead, !promise.holds,
                      promise.move.has_value());
  };
  for (const Promise& each : book_->Follow(game)) {
    if (each.colour == colour && each.kept && (!best || worth(each) > worth(*best))) best = each;
  }
  return best;
}

std::optional<Winner> Analyst::FindWinner(const Game& game, const Budget& budget) {
  if (const std::optional<Winner> result = game.Result()) return result;
  for (const Colour colour : {kBlack, kWhite}) {
    const std::optional<Promise> promise = LookUp(game, colour);
    if (promise && promise->Wins(game.rules())) return WinnerOf(colour);
  }
  // Showing that the loser cannot win is a second proof, so the last winner is tried first.
  for (const Colour colour : {favourite_, Opponent(favourite_)}) {
    const auto attempt = Force(game, colour, game.rules().WinningLead(colour), budget);
    if (!attempt) return std::nullopt;
    if (!attempt->succeeds) continue;
    favourite_ = colour;
    return WinnerOf(colour);
  }
  return Winner::kDraw;
}

Outcome Analyst::Rate(const Game& game, Move move, const Budget& budget) {
  return OutcomeFor(game.to_move(), FindWinner(game.After(move), budget));
}

std::vector<RatedMove> Analyst::RateMoves(const Game& game, const Budget& budget) {
  std::vector<RatedMove> rated;
  for (const Move move : game.LegalMoves()) rated.push_back({move});
  // In rounds, so that one hard move does not keep the time from the easy ones.
  for (uint64_t nodes = 1 << 12;; nodes *= 16) {
    for (RatedMove& each : rated) {
      if (each.outcome == Outcome::kUnknown && !budget.Spent())
        each.outcome = Rate(game, each.move, budget.WithNodes(nodes));
    }
    const bool last_round = nodes >= budget.nodes || nodes > uint64_t{1} << 40;
    if (last_round || budget.Spent() || MovesWith(Outcome::kUnknown, rated).empty()) return rated;
  }
}

std::optional<bool> Analyst::WinsWithin(const Game& game, Colour colour, int plies,
                                        const Budget& budget) {
  if (const std::optional<Winner> result = game.Result()) return result == WinnerOf(colour);
  const auto decision = session_.Decide(game, {.prover = colour, .plies = plies}, budget);
  if (!decision) return std::nullopt;
  return decision->finding.winner == kProver;
}

std::optional<Move> Analyst::QuickWin(const Game& game, int plies, const Budget& budget) {
  const auto decision = session_.Decide(game, {.prover = game.to_move(), .plies = plies}, budget);
  if (!decision || decision->finding.winner != kProver) return std::nullopt;
  const std::vector<StrategyEdge> edges = decision->proof.lock()->Edges(decision->finding.root());
  return edges.empty() ? std::nullopt : std::optional(edges.front().move);
}

std::optional<Move> Analyst::WinningMove(const Game& game, const Budget& budget,
                                         std::optional<int> lead) {
  const Colour mover = game.to_move();
  const int wanted = lead.value_or(game.rules().WinningLead(mover));
  if (const auto own = LookUp(game, mover); own && own->move && !own->holds && own->lead >= wanted)
    return own->move;
  if (const std::optional<Move> move = FollowPlan(game, wanted)) return move;
  const auto decision = Decide(game, mover, wanted, budget);
  if (!decision || decision->finding.winner != SideOf(game.rules(), mover)) return std::nullopt;
  return AdoptPlan(game, decision->proof.lock(), decision->finding.root(), wanted);
}

// Where play can be endless, moves from different proofs could lead round in a circle. There a win
// holds under any history, so one proof is followed until another gets more. Under superko each
// move is decided afresh.
std::optional<Move> Analyst::FollowPlan(const Game& game, int lead) {
  const size_t played = game.moves().size();
  if (!plan_ || plan_->lead < lead || played == 0 || game.positions()[played - 1] != plan_->after ||
      !session_.Covers(game))
    return std::nullopt;
  const std::shared_ptr<const Strategy> proof = plan_->proof.lock();
  if (!proof) return std::nullopt;
  for (const StrategyEdge& reply : proof->Edges(plan_->node)) {
    if (reply.move == game.moves().back()) return AdoptPlan(game, proof, reply.child, plan_->lead);
  }
  return std::nullopt;
}

std::optional<Move> Analyst::AdoptPlan(const Game& game,
                                       const std::shared_ptr<const Strategy>& proof,
                                       StrategyNode node, int lead) {
  plan_.reset();
  const std::vector<StrategyEdge> edges = proof->Edges(node);
  if (edges.empty()) return std::nullopt;
  const StrategyEdge& edge = edges.front();
  if (game.rules().endless()) plan_ = {game.After(edge.move).position(), proof, edge.child, lead};
  return edge.move;
}

}  // namespace microgo::play
