// One thread's dealings with the records: which it may use on its line, and what a new one must
// say. Every answer's soundness rests on this file; a search only chooses the order of the work.
//
// A record holds under a history that has all that it NEEDS and nothing that it MAKES.
//  - Needs are few, and are checked at every look-up.
//  - What it makes is checked late. Before a node gets its record, the twin test asks whether the
//    proofs of its children make that node's own board. As the search unwinds to the root, each
//    board of the line is tested so. If one fails, it becomes WATCHED and its node is searched
//    again, using only records that do not make it. Boards from before the root are always watched.
//  - The boards that a static rule or a lemma makes are not listed. None of them can have stood if
//    the record's STURDINESS is at least the winner's largest loss, which is checked at every
//    look-up.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/endgame/settlement.h"
#include "solver/proof/remake_finder.h"
#include "solver/search/line.h"

namespace microgo {

// A move, and the result of the position that it leads to.
struct Answered {
  Move move;
  Finding finding;
};

template <class B>
class Ledger {
 public:
  Ledger(const Context<B>& context, Line<B>& line)
      : generator_(context.generator),
        records_(context.tables.records()),
        line_(line),
        query_(context.query),
        safeguards_(context.tuning.safeguards),
        superko_(line.recurrence() == Recurrence::kBanned),
        finder_(generator_, records_, query_, context.thread_bytes) {
    if (!superko_ || !safeguards_.watch_earlier) return;
    for (size_t i = 0; i < context.game.moves().size(); ++i) {
      const Position<B> earlier = ConvertPosition<B>(context.game.positions()[i]);
      Watch(earlier, line.KeyOf(context.zobrist.KeysOf(earlier.board)), -1);
    }
  }

  // Tells apart lines that watch different boards, whose proof numbers should not mix.
  uint64_t salt() const { return watches_.empty() ? 0 : watches_.back().salt; }

  void WatchTop() {
    if (superko_) Watch(line_.top().position, line_.top().key, line_.ply());
  }
  // Call it before the line's last move is taken back.
  void LeaveTop() {
    while (!watches_.empty() && watches_.back().ply == line_.ply()) watches_.pop_back();
  }

  // A stored result for the position `ply` moves from the root: the root, or a successor of the
  // line's end. `newest` is RecordStore::Newest of its key, and `losses` include the move to it.
  std::optional<Finding> Find(const Position<B>& position, RecordId newest, int ply,
                              Losses losses) {
    std::optional<Finding> leaning;  // a result with needs will do, but one without is reusable
    for (RecordId id = newest; id != kNoRecord; id = records_.At<B>(id).older) {
      const Record<B>& record = records_.At<B>(id);
      if (!Answers(record, position, ply) || (leaning && record.need_count != 0)) continue;
      if (!Withstands(record, losses)) continue;
      for (int s = 0; s < generator_.geometry().symmetries(); ++s) {
        // The hash only chose the list. The stones themselves decide what is the same position.
        if (safeguards_.compare_boards && generator_.Image(s, record.position()) != position)
          continue;
        const Finding finding = FindingOf(id, record, s);
        if (!NeedsAreMet(record, s) || MakesWatched(finding)) continue;
        if (!finding.has_needs) return finding;
        leaning = finding;
        break;
      }
    }
    return leaning;
  }

  // The result of a move that ends the game. A stone that could be a repetition under another
  // history is not judged here: it gets a record, like every other board that the winner makes.
  std::optional<Finding> Ending(const Successor<B>& successor) const {
    if (!successor.position().over || (superko_ && !successor.move.is_pass())) return std::nullopt;
    return Judge(successor.position());
  }

  // The result of a game that is over.
  Finding Judge(const Position<B>& position) const {
    if (!generator_.rules().scored()) {
      const Side winner = Other(query_.SideOf(position.mover));
      return Leaf(winner, BestBound(winner));
    }
    const int score = MarginOf(generator_, position.board, query_.prover);
    return score >= query_.target ? Leaf(kProver, score) : Leaf(kRefuter, -score);
  }

  // The result of a move that closes an endless cycle.
  Finding Cycle() const {
    return Leaf(query_.endless_play_favours, BestBound(query_.endless_play_favours));
  }

  // Whether the prover, who is to move and so has not won yet, has run out of moves.
  bool OutOfTime() const {
    return query_.plies && line_.ply() >= *query_.plies &&
           line_.top().position.mover == query_.prover;
  }

  // The twin test. True if a child's proof makes the board at the line's end again.
  bool ChildrenRemakeTop(Side winner, std::span<const Answered> children) {
    if (!superko_ || !safeguards_.twin_test || children.empty()) return false;
    const Target<B> target = TargetOf(line_.top().position, line_.top().key);
    if (!finder_.AnyMightMake(target, winner)) return false;
    return std::any_of(children.begin(), children.end(),
                       [&](const Answered& child) { return finder_.Makes(child.finding, target); });
  }

  // Records that `winner` wins at the line's end. `children` must have passed the twin test.
  // `leans` says that the result relies on moves that lead back into the line. Empty if there is
  // no room.
  std::optional<Finding> Add(Side winner, std::span<const Answered> children, bool leans) {
    int fewest_stones = kMakesNothing;
    int bound = OutOfTime() ? 1 : BestBound(winner);
    uint8_t sturdiness = kNoWall;
    bool inherits = false;
    for (const Answered& child : children) {
      fewest_stones = std::min<int>(fewest_stones, child.finding.fewest_stones);
      bound = std::min(bound, child.finding.bound + query_.BoundPerMove(winner));
      sturdiness = std::min(sturdiness, child.finding.sturdiness);
      inherits |= child.finding.has_needs;
    }
    needs_.clear();
    if (leans || inherits) [[unlikely]]
      GatherNeeds(winner, children, leans);
    if (needs_.size() > kMostNeeds) throw std::bad_alloc();

    const RecordId id =
        records_.Allocate(ration_, Record<B>::Bytes(children.size(), needs_.size()));
    if (id == kNoRecord) return std::nullopt;
    Record<B>* const record = Begin(id, winner, bound, sturdiness);
    record->need_count = needs_.size();
    record->edge_count = children.size();
    record->fewest_stones = std::min<int>(record->fewest_stones, fewest_stones);
    auto* edge = const_cast<Edge*>(record->edges().data());
    for (const Answered& child : children) {
      new (edge++) Edge{child.finding.id, child.move, child.finding.symmetry};
    }
    std::uninitialized_copy(needs_.begin(), needs_.end(),
                            const_cast<Situation<B>*>(record->needs().data()));
    records_.Publish(ration_, line_.top().key, id, record->older);
    return FindingOf(id, *record, 0);
  }

  // What a static rule must show for `side` to win at the line's end.
  Demand DemandOn(Side side) const {
    const Colour owner = ColourOf(side);
    return {owner, generator_.rules().scored() ? query_.RequiredBound(side, line_.ply()) : 0,
            safeguards_.count_losses ? line_.top().losses[owner] : 0};
  }

  // Records that a static rule has settled the line's end. Empty if there is no room.
  std::optional<Finding> Add(const Settlement<typename B::Word>& settlement) {
    const RecordId id = records_.Allocate(ration_, sizeof(Record<B>) + sizeof(settlement.marks));
    if (id == kNoRecord) return std::nullopt;
    const Side winner = query_.SideOf(settlement.winner);
    Record<B>* const record =
        Begin(id, winner, generator_.rules().scored() ? settlement.bound : BestBound(winner),
              superko_ ? std::min(settlement.smallest_chain, kNoWall - 1) : kNoWall);
    record->leaf_rule = static_cast<uint16_t>(settlement.rule);
    new (record + 1) typename B::Word(settlement.marks);
    records_.Publish(ration_, line_.top().key, id, record->older);
    return FindingOf(id, *record, 0);
  }

 private:
  struct Watched {
    Target<B> target;
    int ply;
    uint64_t salt;
    std::array<int, 2> most_stones;  // by Side, on this board and those watched before it
  };

  Colour ColourOf(Side side) const {
    return side == kProver ? query_.prover : Opponent(query_.prover);
  }

  // A record of the line's end, with nothing below it yet.
  Record<B>* Begin(RecordId id, Side winner, int bound, int sturdiness) const {
    const Position<B>& position = line_.top().position;
    const bool made = superko_ && position.passes == 0 &&
                      query_.SideOf(generator_.Previous(position.mover)) == winner;
    const int stones = made ? CountStones(position.board, query_, winner) : kMakesNothing;
    return new (records_.Address(id)) Record<B>{.board = position.board,
                                                .ko = position.ko,
                                                .older = kNoRecord,
                                                .bound = static_cast<int16_t>(bound),
                                                .fewest_stones = static_cast<uint8_t>(stones),
                                                .mover = position.mover,
                                                .passes = position.passes,
                                                .family = query_.Family(),
                                                .over = position.over,
                                                .winner = winner,
                                                .made = made,
                                                .sturdiness = static_cast<uint8_t>(sturdiness)};
  }

  static Finding Leaf(Side winner, int bound) {
    return {.bound = static_cast<int16_t>(bound), .winner = winner};
  }

  // Where there is no score, the prover can do no better than to win in no moves.
  int BestBound(Side winner) const {
    return winner == kProver && !generator_.rules().scored() ? 0 : Query::kUnbounded;
  }

  static Finding FindingOf(RecordId id, const Record<B>& record, int symmetry) {
    return {id,
            record.bound,
            static_cast<uint8_t>(symmetry),
            record.fewest_stones,
            static_cast<Side>(record.winner),
            record.need_count != 0,
            record.sturdiness};
  }

  Target<B> TargetOf(const Position<B>& position, uint64_t key) const {
    return {line_.history().SituationOf(position),
            key,
            {CountStones(position.board, query_, kProver),
             CountStones(position.board, query_, kRefuter)}};
  }

  void Watch(const Position<B>& position, uint64_t key, int ply) {
    const Target<B> target = TargetOf(position, key);
    Watched watched{target, ply, salt() + Scramble(key), target.stones};
    for (int side = 0; side < 2 && !watches_.empty(); ++side) {
      watched.most_stones[side] = std::max(target.stones[side], watches_.back().most_stones[side]);
    }
    watches_.push_back(watched);
  }

  bool Withstands(const Record<B>& record, Losses losses) const {
    return record.sturdiness == kNoWall || !safeguards_.count_losses ||
           record.sturdiness >= losses[ColourOf(static_cast<Side>(record.winner)) % 2];
  }

  // At the root a settled record will not do, since the caller wants a move.
  bool Answers(const Record<B>& record, const Position<B>& position, int ply) const {
    return record.mover == position.mover && record.family == query_.Family() &&
           (ply > 0 || record.leaf_rule == 0) &&
           record.bound >= query_.RequiredBound(static_cast<Side>(record.winner), ply);
  }

  bool NeedsAreMet(const Record<B>& record, int symmetry) const {
    if (!safeguards_.check_needs) return true;
    for (const Situation<B>& need : record.needs()) {
      if (!line_.history().Contains(generator_.Image(symmetry, need))) return false;
    }
    return true;
  }

  bool MakesWatched(const Finding& finding) {
    for (auto watched = watches_.rbegin(); watched != watches_.rend(); ++watched) {
      // The proof makes only boards with more of the winner's stones than any that is left here.
      if (finding.fewest_stones > watched->most_stones[finding.winner]) return false;
      if (finding.fewest_stones <= watched->target.stones[finding.winner] &&
          finder_.AnyMightMake(watched->target, finding.winner) &&
          finder_.Makes(finding, watched->target)) {
        return true;
      }
    }
    return false;
  }

  // A node needs what its own unanswered moves would repeat, and what its children need, less the
  // situation that it supplies itself. A ko ban is no need: it is part of the position.
  [[gnu::noinline]] void GatherNeeds(Side winner, std::span<const Answered> children, bool leans) {
    const Situation<B> own = line_.history().SituationOf(line_.top().position);
    const auto add = [&](const Situation<B>& need) {
      if (need != own && std::find(needs_.begin(), needs_.end(), need) == needs_.end()) {
        needs_.push_back(need);
      }
    };
    if (leans && safeguards_.record_needs) {
      const bool chooses = query_.SideOf(line_.top().position.mover) == winner;
      line_.Generate([](size_t, const Successor<B>&) {});
      for (const Successor<B>& successor : line_.recurring()) {
        if (!chooses || successor.move == children.front().move) {
          add(line_.history().SituationOf(successor.position()));
        }
      }
    }
    for (const Answered& child : children) {
      if (!child.finding.has_needs || !safeguards_.inherit_needs) continue;
      for (const Situation<B>& need : records_.At<B>(child.finding.id).needs()) {
        add(generator_.Image(child.finding.symmetry, need));
      }
    }
  }

  const MoveGenerator<B>& generator_;
  RecordStore& records_;
  Line<B>& line_;
  Query query_;
  Safeguards safeguards_;
  bool superko_;
  RemakeFinder<B> finder_;
  RecordStore::Ration ration_;
  std::vector<Watched> watches_;
  std::vector<Situation<B>> needs_;
};

}  // namespace microgo
