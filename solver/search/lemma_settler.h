// Ends a line of the whole board's search with a lemma, where that looks cheaper than going on.
#pragma once

#include "solver/lemma/where_lemmas_pay.h"
#include "solver/lemma/zone_choice.h"
#include "solver/search/lemma_method.h"
#include "solver/search/lemma_search.h"

namespace microgo {

template <class B>
class LemmaSettler final : public LemmaMethod<B>::Settler {
 public:
  using Word = ZoneWord<B>;
  using Turn = typename LemmaMethod<B>::Turn;

  // Under the area goal it tries nothing unless `wanted`, which may change between rounds.
  LemmaSettler(const Context<B>& context, const ZoneRules<Word>& rules, BusyTable* busy,
               Instructions instructions, const bool& wanted)
      : context_(context),
        rules_(rules),
        busy_(rules.scored() ? nullptr : busy),
        instructions_(instructions),
        wanted_(wanted),
        eager_(context.tuning.nodes_before_lemmas == 0),
        take_over_(LemmasTakeOver(rules.rules(), context.generator.geometry())) {}

  bool Wants(float cost) const override {
    return rules_.scored() ? wanted_ && cost >= kSmallestCost : eager_ || (cost >= 2 && take_over_);
  }

  Turn Settle(const B& stones, const Demand& demand, float cost) override {
    if (!search_) search_.emplace(context_, rules_, busy_, instructions_);
    const Zone<Word> board{rules_.grid().all(), stones.stones[demand.owner],
                           stones.stones[Opponent(demand.owner)]};
    return rules_.scored() ? TryClaims(board, demand, cost) : Pursue(board, demand);
  }

  uint64_t nodes() const override { return search_ ? search_->nodes() : 0; }
  int64_t numbers_kept() const override { return search_ ? search_->numbers_kept() : 0; }

 private:
  static constexpr float kSmallestCost = 8;
  // A lemma may look so much dearer, since other boards will use it too.
  static constexpr float kDearer = 4;
  static constexpr float kLeastOdds = 8;
  static constexpr float kOddsToBegin = 32;
  static constexpr float kOddsToGoOn = 4;
  static constexpr int kMostIdleTurns = 16;
  // So that the limits are soon looked at again.
  static constexpr float kMostNodes = 4096;
  static constexpr uint64_t kNodesATurn = 1024;

  // Under last-move the lemma takes the node's place for as long as it looks safe. The other
  // search's limits do not bind it, since their guides do not measure alike.
  Turn Pursue(const Zone<Word>& board, const Demand& demand) {
    const auto [point, length] = rules_.LongestChain(board);
    if (length < std::max(eager_ ? 1 : 2, demand.smallest_chain)) return {};
    const Zone<Word> zone = rules_.RaiseWall(board, point);
    const Aim aim{0, rules_.EyesForLife()};
    const auto safe = [this](const Prospect& prospect, float odds) {
      return !prospect.lost() && (eager_ || prospect.to_lose >= odds * prospect.to_win);
    };
    if (!safe(search_->Judge(zone, aim, true), kOddsToBegin)) return {};
    const auto search = [&](uint64_t nodes) {
      search_->Allow(nodes);
      return search_->SearchMoves(zone, aim, LemmaSearch<Word>::kNoLimits,
                                  {rules_.WallLiberties(zone), false});
    };
    // The guess was for any move, and his first must lengthen the wall.
    const uint64_t lemmas = search_->store().added();
    Prospect result = search(1);
    if (!result.proved() && safe(result, kOddsToGoOn)) result = search(kNodesATurn);
    if (result.proved()) return Settled(result.lemma, aim, board, demand);
    if (search_->out_of_room()) return {Turn::kOutOfRoom};
    // Only a new lemma is sure to be remembered, so without any it might never end.
    idle_turns_ = search_->store().added() == lemmas ? idle_turns_ + 1 : 0;
    if (idle_turns_ < kMostIdleTurns && safe(result, kOddsToGoOn)) return {Turn::kPaused};
    idle_turns_ = 0;
    return {};
  }

  Turn Settled(RecordId id, Aim aim, const Zone<Word>& board, const Demand& demand) const {
    return {Turn::kSettled, search_->template LeafOf<typename B::Word>(id, aim, board.own, demand)};
  }

  // Under the area goal there is one short try, in the zone that looks cheapest.
  Turn TryClaims(const Zone<Word>& board, const Demand& demand, float cost) {
    const Word all = rules_.grid().all();
    std::optional<std::pair<Zone<Word>, Aim>> best;
    float least = kDearer * cost;
    for (const Word points : {Reach(rules_.grid(), board.own, board.other, 0), all}) {
      const Zone<Word> zone = rules_.Concede(board, ~points);
      const auto [point, length] = rules_.LongestChain(zone);
      // A stone that joins this wall must make a chain longer than any that he has lost.
      if (length < std::max(1, demand.smallest_chain)) continue;
      const Claim<Word> claim{zone.points, rules_.RaiseWall(zone, point)};
      const Aim aim{Count(all) - demand.least - claim.Shortfall(all), 2};
      if (aim.slack < 0) continue;
      const Prospect prospect = search_->Judge(claim.zone, aim, true);
      if (prospect.to_win >= least || prospect.to_lose < kLeastOdds * prospect.to_win) continue;
      least = prospect.to_win;
      best = {claim.zone, aim};
    }
    if (!best) return {};
    const auto& [zone, aim] = *best;
    search_->Allow(static_cast<uint64_t>(std::min(kMostNodes, 20 + 8 * least)));
    const Prospect result = search_->SearchMoves(zone, aim, {4 * kDearer * cost, kNever},
                                                 {rules_.WallLiberties(zone), false});
    return result.proved() ? Settled(result.lemma, aim, board, demand) : Turn{};
  }

  const Context<B>& context_;
  const ZoneRules<Word>& rules_;
  BusyTable* busy_;
  Instructions instructions_;
  const bool& wanted_;
  bool eager_;
  bool take_over_;
  std::optional<LemmaSearch<Word>> search_;  // most small solves never need it
  int idle_turns_ = 0;
};

}  // namespace microgo
