// One thread's proof-number search for lemmas. It knows no history: the other side is never banned,
// and a line that comes round is lost, so every ko is conceded. A loss here proves nothing.
#pragma once

#include <vector>

#include "absl/container/inlined_vector.h"
#include "solver/endgame/settlement.h"
#include "solver/lemma/divider.h"
#include "solver/lemma/lemma_maker.h"
#include "solver/lemma/zone_file.h"
#include "solver/lemma/zone_guide.h"
#include "solver/search/context.h"
#include "solver/search/proof_numbers.h"
#include "solver/system/instructions.h"

namespace microgo {

template <class Word>
class LemmaSearch {
 public:
  static constexpr Numbers kNoLimits = {kNever, kNever};

  struct Moves {
    Word points = ~Word{0};
    bool pass = true;

    bool operator==(const Moves&) const = default;
  };

  // `busy` is null for a search on one thread.
  template <class B>
  LemmaSearch(const Context<B>& context, const ZoneRules<Word>& rules, BusyTable* busy,
              Instructions instructions)
      : rules_(rules),
        guide_(rules, BuiltInZoneNetwork(rules.rules()), instructions),
        divider_(rules),
        store_(context.tables.records(), context.tuning.hash_bits),
        maker_(rules, store_),
        cache_(context.tables.numbers()),
        habits_(context.history_heuristic),
        busy_(busy),
        instructions_(instructions) {}

  const LemmaStore<Word>& store() const { return store_; }
  uint64_t nodes() const { return nodes_; }
  // Entries that this thread has added to the cache, less those that it has erased.
  int64_t numbers_kept() const { return numbers_kept_; }

  // It pauses after so many more nodes, once `stop` is set, or when the records need more room. The
  // cache keeps its place.
  void Allow(uint64_t nodes, const std::atomic<bool>* stop = nullptr) {
    last_node_ = nodes_ + nodes;
    stop_ = stop;
    out_of_room_ = false;
  }
  bool paused() const {
    return nodes_ >= last_node_ || (stop_ != nullptr && stop_->load(std::memory_order_relaxed));
  }
  bool out_of_room() const { return out_of_room_; }
  // Counts a node of the caller's. False if it has paused.
  bool Spend() {
    ++nodes_;
    return !paused();
  }

  // What is known or guessed, with no search.
  [[gnu::noinline]] Prospect Judge(const Zone<Word>& zone, Aim aim, bool owner_moves) {
    const uint64_t key = LemmaStore<Word>::Key(zone, owner_moves);
    cache_.Prefetch(CacheKey(key, aim));
    if (const RecordId id = store_.Find(key, zone, owner_moves, aim, Any); id != kNoRecord)
      return Proved(id);
    Numbers numbers;
    if (cache_.Find(CacheKey(key, aim), numbers)) return {numbers[0], numbers[1]};
    // The same child comes up again, under another parent or on another visit.
    Guessed& guessed = guesses_[CacheKey(key, aim) & (guesses_.size() - 1)];
    if (guessed.key != CacheKey(key, aim)) {
      const Prospect guess = guide_.Guess(zone, aim, owner_moves);
      guessed = {CacheKey(key, aim), {guess.to_win, guess.to_lose}};
    }
    return {guessed.numbers[0], guessed.numbers[1]};
  }

  // The owner is to move, and must choose among `moves`.
  Prospect SearchMoves(const Zone<Word>& zone, Aim aim, Numbers limits, Moves moves) {
    const uint64_t key = LemmaStore<Word>::Key(zone, true);
    const RecordId known = store_.Find(key, zone, true, aim, [moves](const Lemma<Word>& lemma) {
      return lemma.move.is_pass() ? moves.pass : Has(moves.points, lemma.move.point);
    });
    if (known != kNoRecord) return Proved(known);
    const Visit visit(*this, moves == Moves{} ? CacheKey(key, aim) : 0);
    RunWith(instructions_, [&] { ListMoves(zone, aim, moves); });
    while (!visit.open().empty()) {
      const Choice choice = Choose(visit, kProver, limits);
      if (choice.move == nullptr) return Retreat(visit, choice.numbers);
      const size_t current = choice.move - children_.data();
      const Move move = choice.move->move;
      const Zone<Word> after = move.is_pass() ? zone : *rules_.OwnerPlays(zone, move.point);
      const Division<Word> division =
          SearchParts(after, move.is_pass() ? *rules_.ByWaiting(zone, aim) : aim, choice.numbers);
      if (division.proved()) {
        habits_.Note(Shape(zone, move), Scramble(key));
        return Conclude(visit, aim, maker_.AddMove(zone, move, after, division));
      }
      TakeBack(current, division.Sum());
    }
    return Retreat(visit, kLostNumbers);
  }

  // The leaf of a lemma whose move lengthens the wall. `own` are the owner's stones on the board.
  template <class Marks>
  Settlement<Marks> LeafOf(RecordId id, Aim aim, Word own, const Demand& demand) const {
    const Word stone = Bit<Word>(store_.At(id).move.point);
    return {.winner = demand.owner,
            .marks = id,
            .bound = demand.least + aim.slack - store_.At(id).shortfall,
            .smallest_chain = Count(rules_.grid().Flood(stone, own | stone)) - 1,
            .rule = LeafRule::kLemmas};
  }

  // The other side is to move.
  Division<Word> SearchParts(const Zone<Word>& zone, Aim aim, Numbers limits) {
    Division<Word> division = Divide(zone, aim);
    absl::InlinedVector<Part<Word>, 4> searched;
    for (bool first = true; !division.lost && !paused(); first = false) {
      const auto* const part = division.NextOpen();
      const Prospect sum = division.Sum();
      if (part == nullptr || (!first && (sum.to_win >= limits[0] || sum.to_lose >= limits[1])))
        break;
      const float others = sum.to_win - part->prospect.to_win;
      const Prospect result =
          SearchReplies(part->zone, part->aim,
                        {std::max(limits[0] - others, part->prospect.to_win * 1.1F + 1),
                         std::max(limits[1], part->prospect.to_lose * 1.1F + 1)});
      // Each result can change how the zone is best divided.
      searched.push_back({part->zone, part->aim, result});
      if (searched.size() > 1 && searched.end()[-2].zone == part->zone &&
          searched.end()[-2].aim == part->aim) {
        searched.erase(searched.end() - 2);
      }
      division = Divide(zone, aim, searched);
    }
    return division;
  }

  // `searched` has results that the cache may not have kept, with the newest last.
  [[gnu::noinline]] Division<Word> Divide(const Zone<Word>& zone, Aim aim,
                                          std::span<const Part<Word>> searched = {}) {
    const auto judge = [&](const Zone<Word>& part, Aim wanted, bool owner_moves) {
      for (auto each = searched.rbegin(); each != searched.rend() && !owner_moves; ++each) {
        if (each->zone == part && each->aim == wanted) return each->prospect;
      }
      return Judge(part, wanted, owner_moves);
    };
    Division<Word> division;
    RunWith(instructions_, [&] { divider_.Plan(zone, aim, judge, division); });
    return division;
  }

 private:
  static constexpr Numbers kLostNumbers = {2 * Prospect::kLost, 2 * Prospect::kLost};
  static constexpr size_t kDeepest = 3 * kBits<Word>;
  static constexpr float kSmallestShared = 32;
  // A move looks dearer by this power of how much rarer its shape is than the commonest.
  static constexpr float kHabitPower = 0.15F;

  static constexpr size_t kGuessesKept = 1 << 14;

  struct Guessed {
    uint64_t key = 0;
    Numbers numbers = {1, 1};
  };

  // A node on the line. Its open moves are the end of children_.
  struct Visit {
    Visit(LemmaSearch& owner, uint64_t cache_key)
        : search(owner), key(cache_key), first(owner.children_.size()) {
      ++search.nodes_;
      search.line_.push_back(key);
    }
    Visit(const Visit&) = delete;
    ~Visit() {
      search.line_.pop_back();
      search.children_.erase(search.children_.begin() + first, search.children_.end());
    }
    std::span<OpenMove> open() const { return std::span(search.children_).subspan(first); }

    LemmaSearch& search;
    uint64_t key;  // 0 if its numbers are not to be kept
    size_t first;
  };

  using Answers = typename LemmaMaker<Word>::Answers;

  static bool Any(const Lemma<Word>& /*lemma*/) { return true; }
  static uint64_t CacheKey(uint64_t key, Aim aim) {
    return key + (4 * aim.slack + aim.eyes + 1) * 0xBF58476D1CE4E5B9;
  }
  // The space that the owner's move leaves, whatever the other side has in it.
  static uint64_t Shape(const Zone<Word>& zone, Move move) {
    const Word stone = move.is_pass() ? 0 : Bit<Word>(move.point);
    return Zone<Word>{zone.points & ~(zone.own | stone)}.Hash();
  }
  static int IndexOf(Move move) { return move.is_pass() ? kBits<Word> : move.point; }
  Prospect Proved(RecordId id) const { return {0, Prospect::kLost, id, store_.At(id).eyes}; }

  void Prefetch(const Zone<Word>& zone, Aim aim, bool owner_moves) const {
    const uint64_t key = LemmaStore<Word>::Key(zone, owner_moves);
    store_.Prefetch(key);
    cache_.Prefetch(CacheKey(key, aim));
  }

  void Open(uint64_t key, Move move, const Prospect& prospect) {
    children_.emplace_back(key, move).numbers = {prospect.to_win, prospect.to_lose};
  }

  // Most nodes have a move after which all is proved already, so the habitual moves come first.
  void ListMoves(const Zone<Word>& zone, Aim aim, Moves moves) {
    std::array<std::pair<float, Move>, kBits<Word> + 1> habits;
    size_t count = 0;
    const auto add = [&](Move move) {
      const float strength = habits_.Strength(Shape(zone, move));
      size_t i = count++;
      for (; i > 0 && habits[i - 1].first < strength; --i) habits[i] = habits[i - 1];
      habits[i] = {strength, move};
    };
    const std::optional<Aim> waiting = rules_.ByWaiting(zone, aim);
    if (moves.pass && waiting) add(Move::Pass());
    for (const int point : Points(zone.Empty() & moves.points)) add(Move::At(point));
    const size_t first = children_.size();
    for (size_t i = 0; i < count; ++i) {
      const Move move = habits[i].second;
      const auto after = move.is_pass() ? zone : rules_.OwnerPlays(zone, move.point);
      afters_[i].legal = after && rules_.EyesDuring(zone, *after) >= aim.eyes;
      if (!afters_[i].legal) continue;
      afters_[i].zone = *after;
      Prefetch(divider_.Whole(*after), aim, false);
    }
    for (size_t i = 0; i < count; ++i) {
      if (!afters_[i].legal) continue;
      const auto& [strength, move] = habits[i];
      const Division<Word> division = Divide(afters_[i].zone, move.is_pass() ? *waiting : aim);
      Prospect sum = rules_.scored() ? division.Sum() : division.Amortised(Count(zone.points));
      if (sum.lost()) continue;
      if (sum.to_win == 0) children_.erase(children_.begin() + first, children_.end());
      sum.to_win *= Exp2(kHabitPower * (habits[0].first - strength));
      Open(0, move, sum);
      if (sum.to_win == 0) return;
    }
  }

  // False if one of them defeats the aim.
  bool ListReplies(const Zone<Word>& zone, Aim aim, Answers& answers) {
    const auto list = [&](Move move, const Zone<Word>& after, Aim left) {
      const Prospect prospect = Judge(after, left, true);
      answers[IndexOf(move)] = prospect.lemma;
      if (!prospect.proved())
        Open(CacheKey(LemmaStore<Word>::Key(after, true), left), move, prospect);
      return !prospect.lost();
    };
    if (rules_.Eyes(zone) < aim.eyes) return false;
    for (const int point : Points(zone.Empty())) {
      afters_[point] = rules_.OtherPlays(zone, point);
      Prefetch(afters_[point].zone, aim, true);
    }
    for (const int point : Points(zone.Empty())) {
      const auto& intrusion = afters_[point];
      if (intrusion.shortfall > std::max(aim.slack, 0)) return false;
      const Aim left{aim.slack - intrusion.shortfall, aim.eyes};
      if (intrusion.legal && !list(Move::At(point), intrusion.zone, left)) return false;
    }
    const std::optional<Aim> after_a_pass = rules_.AfterAPass(zone, aim);
    return !after_a_pass || list(Move::Pass(), zone, *after_a_pass);
  }

  Prospect SearchReplies(const Zone<Word>& zone, Aim aim, Numbers limits) {
    const uint64_t key = CacheKey(LemmaStore<Word>::Key(zone, false), aim);
    const bool comes_round = std::find(line_.begin(), line_.end(), key) != line_.end();
    const Visit visit(*this, key);
    if (comes_round || line_.size() > kDeepest) return {};
    Answers answers{};
    bool holds = false;
    RunWith(instructions_, [&] { holds = ListReplies(zone, aim, answers); });
    if (!holds) return Retreat(visit, kLostNumbers);
    while (!visit.open().empty()) {
      const Choice choice = Choose(visit, kRefuter, limits);
      if (choice.move == nullptr) return Retreat(visit, choice.numbers);
      const size_t current = choice.move - children_.data();
      const OpenMove child = *choice.move;
      auto intrusion = typename ZoneRules<Word>::Intrusion{.zone = zone};
      if (!child.move.is_pass()) intrusion = rules_.OtherPlays(zone, child.move.point);
      const Aim left = child.move.is_pass() ? *rules_.AfterAPass(zone, aim)
                                            : Aim{aim.slack - intrusion.shortfall, aim.eyes};
      const bool shared = busy_ != nullptr && child.numbers[kProver] >= kSmallestShared;
      if (shared) busy_->Enter(child.key);
      const Prospect result = SearchMoves(intrusion.zone, left, choice.numbers, {});
      if (shared) busy_->Leave(child.key, false);
      if (result.lost()) return Retreat(visit, kLostNumbers);
      answers[IndexOf(child.move)] = result.lemma;
      TakeBack(current, result);
    }
    RecordId id = kNoRecord;
    RunWith(instructions_, [&] { id = maker_.AddReplies(zone, answers); });
    return Conclude(visit, aim, id);
  }

  Choice Choose(const Visit& visit, Side mover, const Numbers& limits) const {
    const BusyTable* const busy = mover == kRefuter ? busy_ : nullptr;
    return method_.Choose({visit.open(), mover, 0, paused() ? Numbers{} : limits, busy});
  }

  void TakeBack(size_t current, const Prospect& result) {
    if (result.proved() || result.lost()) {
      children_[current] = children_.back();
      children_.pop_back();
    } else {
      ProofNumbers::TakeBack(children_[current], {result.to_win, result.to_lose});
    }
  }

  Prospect Retreat(const Visit& visit, Numbers numbers) {
    const bool lost = numbers == kLostNumbers;
    for (float& number : numbers) number = lost ? number : std::clamp(number, 1.0F, 0x1p90F);
    if (visit.key != 0) numbers_kept_ += static_cast<int>(cache_.Store(visit.key, numbers));
    return {numbers[0], numbers[1]};
  }

  Prospect Conclude(const Visit& visit, Aim aim, RecordId id) {
    if (id == kNoRecord) {
      last_node_ = 0;
      out_of_room_ = true;
      return {1, 0x1p90F};
    }
    if (!store_.At(id).Meets(aim)) return Retreat(visit, kLostNumbers);
    numbers_kept_ -= static_cast<int>(cache_.Erase(visit.key));
    return Proved(id);
  }

  const ZoneRules<Word>& rules_;
  ZoneGuide<Word> guide_;
  Divider<Word> divider_;
  LemmaStore<Word> store_;
  LemmaMaker<Word> maker_;
  TranspositionTable& cache_;
  HistoryHeuristic& habits_;
  BusyTable* busy_;
  Instructions instructions_;
  ProofNumbers method_{true, true};
  std::vector<OpenMove> children_;
  std::vector<uint64_t> line_;
  std::vector<Guessed> guesses_ = std::vector<Guessed>(rules_.CacheSize(kGuessesKept));
  // Scratch space for the children of one node.
  std::array<typename ZoneRules<Word>::Intrusion, kBits<Word> + 1> afters_;
  uint64_t nodes_ = 0;
  uint64_t last_node_ = 0;
  const std::atomic<bool>* stop_ = nullptr;
  bool out_of_room_ = false;
  int64_t numbers_kept_ = 0;
};

}  // namespace microgo
