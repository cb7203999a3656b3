// The attempts to answer one query by lemmas about its root.
#pragma once

#include <atomic>
#include <cmath>
#include <vector>

#include "absl/algorithm/container.h"
#include "solver/lemma/zone_choice.h"
#include "solver/search/lemma_method.h"
#include "solver/search/lemma_prover.h"
#include "solver/system/parallel.h"

namespace microgo {

// What lasts from one query to the next.
template <class Word>
struct LemmaMemory {
  // By colour, the claim that won last. Later positions of the same game find its lemmas again.
  std::array<std::optional<Claim<Word>>, 2> claims;
  bool won_last = false;
  bool at_leaves = false;  // whether the other search should try lemmas too
};

// Either side may be right, and in any of several zones, so each round goes to the attempt that
// looks cheapest. All threads work on that one.
template <class B>
class LemmaAttempts final : public LemmaMethod<B>::Rounds {
 public:
  using Word = ZoneWord<B>;

  LemmaAttempts(const Context<B>& context, const ZoneRules<Word>& rules, Instructions instructions,
                std::span<Endgames<typename B::Word>* const> walls, LemmaMemory<Word>& memory)
      : context_(context),
        rules_(rules),
        instructions_(instructions),
        walls_(walls.begin(), walls.end()),
        memory_(memory),
        wait_(std::exchange(memory.won_last, false) ? 0 : context.tuning.nodes_before_lemmas) {}

  bool AreDue(uint64_t tree_nodes) override {
    if (tree_nodes < wait_) return false;
    if (provers_.empty()) ListAttempts();
    if (attempts_.empty()) return false;
    if (wait_ == 0 && nodes() < kHeadStart) return true;
    return charged_ <= static_cast<float>(tree_nodes);
  }

  std::optional<Finding> Run() override {
    const auto chosen = absl::c_min_element(
        attempts_, [](const Attempt& a, const Attempt& b) { return a.Cost() < b.Cost(); });
    Attempt& attempt = *chosen;
    const uint64_t before = nodes();
    const size_t threads = attempt.spent < context_.tuning.solo_nodes / 4 ? 1 : walls_.size();
    while (provers_.size() < threads) AddProver();
    const uint64_t nodes_each = std::clamp<uint64_t>(before / 8 / threads, 200, kLongestRound);
    std::vector<std::optional<Finding>> findings(threads);
    std::vector<Prospect> prospects(threads);
    std::atomic<bool> over = false;
    RunInParallel(static_cast<int>(threads), [&](int i) {
      provers_[i]->search().Allow(nodes_each, &over);
      findings[i] =
          provers_[i]->Prove(attempt.owner, attempt.claim.zone, attempt.aim, prospects[i]);
      over = true;
    });
    attempt.spent += nodes() - before;
    charged_ += static_cast<float>(nodes() - before) / attempt.share;
    attempt.prospect = *absl::c_max_element(
        prospects, [](const Prospect& a, const Prospect& b) { return a.to_win < b.to_win; });
    for (const std::optional<Finding>& finding : findings) {
      if (!finding) continue;
      memory_.claims[attempt.colour] = attempt.claim;
      memory_.won_last = true;
      return finding;
    }
    if (attempt.prospect.lost()) attempts_.erase(chosen);
    return std::nullopt;
  }

  uint64_t nodes() const override {
    uint64_t nodes = 0;
    for (const auto& prover : provers_) nodes += prover->search().nodes();
    return nodes;
  }
  int64_t numbers_kept() const override {
    int64_t kept = 0;
    for (const auto& prover : provers_) kept += prover->search().numbers_kept();
    return kept;
  }

 private:
  // A few hundredths of a second, after which the limits are looked at.
  static constexpr uint64_t kLongestRound = 1 << 12;
  static constexpr int kPlayouts = 128;
  static constexpr uint64_t kHeadStart = 2000;

  struct Attempt {
    Side owner = kProver;
    Colour colour;
    Claim<Word> claim;
    Aim aim = {};
    Prospect prospect = {};
    bool familiar = false;
    float handicap = 1;
    float share;  // the nodes that it may have for each of the other search's, which are quicker
    uint64_t spent = 0;

    // The guessed size of its proof, and more if that is in doubt. What has been spent counts too,
    // so that no wrong guess holds the others up for ever.
    float Cost() const {
      if (familiar && spent < kHeadStart) return 0;
      return handicap * (prospect.to_win + 0.03F * static_cast<float>(spent)) *
             std::sqrt(1 + prospect.to_win / prospect.to_lose);
    }
  };

  void AddProver() {
    if (!busy_ && walls_.size() > 1) busy_ = std::make_unique<BusyTable>();
    provers_.push_back(std::make_unique<LemmaProver<B>>(context_, rules_, busy_.get(),
                                                        instructions_, walls_[provers_.size()]));
  }

  void ListAttempts() {
    AddProver();
    const Position<B> root = ConvertPosition<B>(context_.game.position());
    const Word all = rules_.grid().all();
    Ownership<Word> ownership;
    RunWith(instructions_, [&] {
      ownership =
          Playouts<Word>(rules_.grid(), 1)
              .Guess({root.board.stones[kBlack], root.board.stones[kWhite]}, root.mover, kPlayouts);
    });
    // Lemmas pay where random games agree on who owns what: 0.25 in an opening, 0.55 at the end.
    float agreement = 0;
    for (const float share : ownership)
      agreement += std::abs(share) / static_cast<float>(Count(all));
    memory_.at_leaves = agreement > 0.42F || context_.tuning.nodes_before_lemmas == 0;
    const float share = Exp2(std::clamp(24 * (agreement - 0.42F), -7.0F, 2.0F));
    for (const Colour colour : {kBlack, kWhite}) {
      const Zone<Word> board{all, root.board.stones[colour], root.board.stones[Opponent(colour)]};
      // The proof of a side that is content with endless play takes another form, with no leaves.
      if (!context_.generator.rules().endless() ||
          context_.query.SideOf(colour) != context_.query.endless_play_favours) {
        if (const auto& last = memory_.claims[colour]) {
          if (const auto again = ClaimAgain(rules_, board, *last))
            AddAttempts({.colour = colour, .claim = *again, .familiar = true, .share = share},
                        ownership);
        }
        for (const Claim<Word>& claim : ChooseClaims(rules_, board, ownership))
          AddAttempts({.colour = colour, .claim = claim, .share = share}, ownership);
      }
      for (float& owned : ownership) owned = -owned;
    }
  }

  // At the aim that the query sets, and at the highest that seems within reach.
  void AddAttempts(Attempt attempt, const Ownership<Word>& ownership) {
    const Zone<Word>& zone = attempt.claim.zone;
    const Word all = rules_.grid().all();
    attempt.owner = context_.query.SideOf(attempt.colour);
    const int slack =
        Count(all) - context_.query.RequiredBound(attempt.owner, 0) - attempt.claim.Shortfall(all);
    if (slack < 0) return;
    // The guide underrates what the other side's idle moves in his own ground will cost.
    float idle = 0;
    for (const int point : Points(zone.Empty())) idle += std::max(0.0F, -ownership[point]);
    attempt.handicap = Exp2(idle);
    // In an open fight the other search does as well, with lemmas at its leaves.
    const bool closed = (rules_.Border(zone) & zone.Empty()) == 0 && idle < 2;
    if (!closed) attempt.share = std::min(attempt.share, idle < 2 ? 0.25F : 0.06F);

    const auto judge = [&](int with) { return provers_[0]->Judge(attempt.owner, zone, {with, 2}); };
    const auto add = [&](int with) {
      attempt.aim = {with, 2};
      attempt.prospect = judge(with);
      if (!attempt.prospect.lost()) attempts_.push_back(attempt);
    };
    add(slack);
    // To take more costs little more, and answers the next queries of a score as well.
    int least = closed ? 0 : slack;
    while (least > 0 && judge(least - 1).to_lose > 4 * judge(least - 1).to_win) --least;
    attempt.handicap /= 8;
    if (least < slack) add(least);
  }

  const Context<B>& context_;
  const ZoneRules<Word>& rules_;
  Instructions instructions_;
  std::vector<Endgames<typename B::Word>*> walls_;
  LemmaMemory<Word>& memory_;
  uint64_t wait_;      // so that a small solve pays for no playouts
  float charged_ = 0;  // the nodes that the other search is owed
  std::unique_ptr<BusyTable> busy_;
  std::vector<std::unique_ptr<LemmaProver<B>>> provers_;
  std::vector<Attempt> attempts_;
};

}  // namespace microgo
