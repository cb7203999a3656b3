// Ends a line of the whole board's search with a lemma, where that looks cheaper than going on.
#pragma once

#include "solver/lemma/zone_choice.h"
#include "solver/search/lemma_method.h"
#include "solver/search/lemma_search.h"

namespace microgo {

template <class B>
class LemmaSettler final : public LemmaMethod<B>::Settler {
 public:
  using Word = ZoneWord<B>;

  // It tries nothing unless `wanted`, which may change between rounds.
  LemmaSettler(const Context<B>& context, const ZoneRules<Word>& rules, const ZoneNetwork& network,
               Instructions instructions, const bool& wanted)
      : rules_(rules),
        wanted_(wanted),
        search_(rules, network, context.tables, context.history_heuristic, nullptr, instructions) {}

  std::optional<Settlement<typename B::Word>> Settle(const B& stones, const Demand& demand,
                                                     float cost) override {
    if (!wanted_ || cost < kSmallestCost) return std::nullopt;
    const Word all = rules_.grid().all();
    const Zone<Word> board{all, stones.stones[demand.owner], stones.stones[Opponent(demand.owner)]};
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
      const Prospect prospect = search_.Judge(claim.zone, aim, true);
      if (prospect.to_win >= least || prospect.to_lose < kLeastOdds * prospect.to_win) continue;
      least = prospect.to_win;
      best = {claim.zone, aim};
    }
    if (!best) return std::nullopt;
    const auto& [zone, aim] = *best;
    search_.Allow(static_cast<uint64_t>(std::min(kMostNodes, 20 + 8 * least)));
    const Prospect result = search_.SearchMoves(zone, aim, {4 * kDearer * cost, kNever},
                                                {rules_.WallLiberties(zone), false});
    if (!result.proved()) return std::nullopt;
    return search_.template LeafOf<typename B::Word>(result.lemma, aim, board.own, demand);
  }

  uint64_t nodes() const override { return search_.nodes(); }
  int64_t numbers_kept() const override { return search_.numbers_kept(); }

 private:
  static constexpr float kSmallestCost = 8;
  // A lemma may look so much dearer, since other boards will use it too.
  static constexpr float kDearer = 4;
  static constexpr float kLeastOdds = 8;
  static constexpr float kMostNodes = 4096;  // so that the limits are soon looked at again

  const ZoneRules<Word>& rules_;
  const bool& wanted_;
  LemmaSearch<Word> search_;
};

}  // namespace microgo
