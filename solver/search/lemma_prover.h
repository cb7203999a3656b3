// Turns a lemma about the root into records that hold under the real history. A lemma may stand as
// a leaf only where its move lengthens the wall past the owner's largest loss, so the moves before
// that are played on the real line, against every real reply.
#pragma once

#include <optional>
#include <vector>

#include "solver/endgame/endgames.h"
#include "solver/search/ledger.h"
#include "solver/search/lemma_method.h"
#include "solver/search/lemma_search.h"

namespace microgo {

// For one thread.
template <class B>
class LemmaProver {
 public:
  using Word = ZoneWord<B>;

  // `walls` is null if there is no static rule.
  LemmaProver(const Context<B>& context, const ZoneRules<Word>& rules, BusyTable* busy,
              Instructions instructions, Endgames<typename B::Word>* walls)
      : query_(context.query),
        records_(context.tables.records()),
        rules_(rules),
        walls_(walls),
        search_(context, rules, busy, instructions),
        line_(context),
        ledger_(context, line_) {
    ledger_.WatchTop();
  }

  LemmaSearch<Word>& search() { return search_; }

  // What is known or guessed of a zone of the root.
  Prospect Judge(Side owner, const Zone<Word>& zone, Aim aim) {
    return MoverIs(owner) ? search_.Judge(zone, aim, true) : search_.Divide(zone, aim).Sum();
  }

  // Searches until it pauses. Without a finding, `prospect` says how the attempt stands.
  std::optional<Finding> Prove(Side owner, const Zone<Word>& zone, Aim aim, Prospect& prospect) {
    owner_ = owner;
    if (MoverIs(owner)) {
      prospect = search_.SearchMoves(zone, aim, kNoLimits, LegalMoves(zone));
      if (!prospect.proved()) return std::nullopt;
    } else {
      const Division<Word> division = search_.SearchParts(zone, aim, kNoLimits);
      prospect = division.Sum();
      if (!division.proved()) return std::nullopt;
    }
    const std::optional<Finding> finding = Unfold(zone, aim);
    if (!finding && !search_.paused()) prospect = {};
    return finding;
  }

 private:
  static constexpr Numbers kNoLimits = LemmaSearch<Word>::kNoLimits;
  static constexpr int kMostPlies = 16;

  bool MoverIs(Side side) const { return query_.SideOf(line_.top().position.mover) == side; }

  // A lemma knows no bans, but its first move may meet one.
  typename LemmaSearch<Word>::Moves LegalMoves(const Zone<Word>& zone) {
    line_.Generate([](size_t, const Successor<B>&) {});
    Word banned = line_.top().position.ko;
    for (const Successor<B>& each : line_.recurring())
      banned |= each.move.is_pass() ? 0 : Bit<Word>(each.move.point);
    return {.points = ~(banned & zone.points)};
  }

  // The owner's win at the line's end, where the real board agrees with `zone`. Empty if the search
  // has paused, or if the history is in the way.
  std::optional<Finding> Unfold(const Zone<Word>& zone, Aim aim) {
    const auto& top = line_.top();
    const auto known = top.position.over ? ledger_.Judge(top.position)
                                         : ledger_.Find(top.position, records_.Newest(top.key),
                                                        line_.ply(), top.losses);
    if (known) return known->winner == owner_ ? known : std::nullopt;
    if (line_.ply() > kMostPlies || !search_.Spend()) return std::nullopt;
    return MoverIs(owner_) ? UnfoldMove(zone, aim) : UnfoldReplies(zone, aim);
  }

  std::optional<Finding> UnfoldMove(const Zone<Word>& zone, Aim aim) {
    const Position<B> position = line_.top().position;
    if (position.passes > 0 && rules_.Shortfall(zone) <= aim.slack)
      return Play(Move::Pass(), zone, aim);
    const Demand demand = ledger_.DemandOn(owner_);
    // A lemma is true of any board that has its zone, so this is all that a leaf takes on trust.
    const Word seen = zone.points | zone.own;
    if ((position.board.stones[demand.owner] & seen) != zone.own ||
        (position.board.stones[Opponent(demand.owner)] & seen) != zone.other) {
      return std::nullopt;
    }
    // The root needs a move of its own.
    const bool may_settle = line_.ply() > 0;
    if (may_settle && walls_ != nullptr) {
      if (const auto settlement = walls_->Settle(position, line_.top().chains, demand))
        return Stored(ledger_.Add(*settlement));
    }
    const auto length = [&](int point) {
      const Word stone = Bit<Word>(point);
      return Count(rules_.grid().Flood(stone, stone | position.board.stones[demand.owner]));
    };
    Word lengthening = 0;
    for (const int point : Points(Only(may_settle, rules_.WallLiberties(zone))))
      lengthening |= Only(length(point) > demand.smallest_chain, Bit<Word>(point));

    const Prospect any = search_.SearchMoves(zone, aim, kNoLimits, LegalMoves(zone));
    if (!any.proved()) return std::nullopt;
    // Each move on the real line multiplies the records, so a new proof grows ever more worthwhile.
    const Prospect leaf = search_.SearchMoves(zone, aim, {Exp2(2.0F * line_.ply() + 2), kNever},
                                              {lengthening, false});
    if (!leaf.proved()) {
      if (search_.paused()) return std::nullopt;
      const Move move = search_.store().At(any.lemma).move;
      return Play(move, move.is_pass() ? zone : *rules_.OwnerPlays(zone, move.point), aim);
    }
    return Stored(ledger_.Add(search_.template LeafOf<typename B::Word>(
        leaf.lemma, aim, position.board.stones[demand.owner], demand)));
  }

  std::optional<Finding> Play(Move move, const Zone<Word>& after, Aim aim) {
    line_.Generate([](size_t, const Successor<B>&) {});
    const auto is_it = [move](const Successor<B>& each) { return each.move == move; };
    if (std::none_of(line_.fresh().begin(), line_.fresh().end(), is_it)) return std::nullopt;
    const std::optional<Finding> child = Below(move, after, aim);
    return child ? Conclude({{move, *child}}, false) : std::nullopt;
  }

  std::optional<Finding> UnfoldReplies(const Zone<Word>& zone, Aim aim) {
    line_.Generate([](size_t, const Successor<B>&) {});
    const bool leans = !line_.recurring().empty();
    if (leans && line_.recurrence() == Recurrence::kEndless) return std::nullopt;
    std::vector<Answered> answers;
    for (const Successor<B>& each : line_.fresh()) answers.push_back({each.move, {}});
    for (auto& [move, finding] : answers) {
      auto intrusion = typename ZoneRules<Word>::Intrusion{.zone = zone};
      if (!move.is_pass() && Has(zone.points, move.point))
        intrusion = rules_.OtherPlays(zone, move.point);
      const auto child = Below(move, intrusion.zone, {aim.slack - intrusion.shortfall, aim.eyes});
      if (!child) return std::nullopt;
      finding = *child;
    }
    return Conclude(answers, leans);
  }

  std::optional<Finding> Below(Move move, const Zone<Word>& zone, Aim aim) {
    line_.Push(move);
    const std::optional<Finding> finding = Unfold(zone, aim);
    line_.Pop();
    return finding;
  }

  std::optional<Finding> Conclude(const std::vector<Answered>& answers, bool leans) {
    if (ledger_.ChildrenRemakeTop(owner_, answers)) return std::nullopt;
    return Stored(ledger_.Add(owner_, answers, leans));
  }

  // The records are given more room between rounds.
  std::optional<Finding> Stored(std::optional<Finding> finding) {
    if (!finding) search_.Allow(0);
    return finding;
  }

  Query query_;
  RecordStore& records_;
  const ZoneRules<Word>& rules_;
  Endgames<typename B::Word>* walls_;
  LemmaSearch<Word> search_;
  Line<B> line_;
  Ledger<B> ledger_;
  Side owner_ = kProver;
};

}  // namespace microgo
