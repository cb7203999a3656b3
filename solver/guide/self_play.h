// Games that a guide plays against itself on one board, each move giving one sample to learn from.
//
// The sample's target looks one move ahead: a win costs its cheapest child, and a loss the sum of
// all its children. Repeating that fit is value iteration on the size of the proof.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/game.h"
#include "solver/endgame/endgames.h"
#include "solver/guide/evaluator.h"
#include "solver/guide/features.h"
#include "solver/guide/learner.h"
#include "solver/guide/training.h"
#include "solver/system/fast_math.h"

namespace microgo {

class Playground {
 public:
  virtual ~Playground() = default;

  // The guide that plays and looks ahead from now on. It must outlive its use.
  virtual void Follow(const Guide& guide) = 0;
  // Returns the sum of the samples' errors.
  virtual float Play(int samples, Learner& learner, int shard) = 0;
};

template <class B>
class SelfPlay final : public Playground {
 public:
  // It keeps `games` going at once, so that the samples of one batch are unrelated.
  SelfPlay(const Game& game, const TrainingPlan& plan, int games, uint64_t seed)
      : generator_(game.geometry(), game.rules()),
        reader_(game.geometry(), generator_.grid(), game.rules()),
        instructions_(plan.instructions),
        targets_(plan.targets),
        roaming_(!plan.boards.empty()),
        hopeless_(HopelessOn(game.geometry())),
        start_(ConvertPosition<B>(game.position())),
        counter_(Scramble(seed)),
        games_(games) {
    if (plan.endgames) {
      endgames_ = MakeEndgames(generator_.grid(), generator_.rules(),
                               {{}, kEndgameBytes, plan.instructions, true});
    }
  }

  void Follow(const Guide& guide) override {
    evaluator_.emplace(guide, generator_, 0, instructions_);
  }

  float Play(int samples, Learner& learner, int shard) override {
    float error = 0;
    RunWith(instructions_, [&] {
      Features features;
      for (int i = 0; i < samples; ++i) {
        Playout& playout = games_[turn_++ % games_.size()];
        if (playout.over) Restart(playout);
        const Guess target = LookAhead(playout);
        reader_.Read(ViewOf(playout.position, playout.chains, playout.target), features);
        error += learner.Observe(shard, features, target, hopeless_);
        Continue(playout, target);
      }
    });
    return error;
  }

 private:
  static constexpr size_t kEndgameBytes = 32 << 20;

  // Added to a win's log size, so that going round in circles never looks cheap.
  static constexpr float kCostOfAMove = 0.07F;
  // No larger proof can be made, and on large boards sizes would leave no room below hopeless.
  static constexpr float kLargestSize = 48;
  static constexpr float kGapKept = 0.9F;

  static constexpr float kRandomOpenings = 0.25F;
  static constexpr float kRandomMoves = 0.02F;
  // A move is played in proportion to its estimated proof size to the power -2 by the winner, and
  // to the power 0.65 by the loser.
  static constexpr float kWinnerCare = 2;
  static constexpr float kLoserCare = 0.65F;
  static constexpr float kRealGames = 0.2F;
  // Beyond this size it is mostly the ends of real games that people ask about, under area scoring.
  static constexpr int kLargestSmallBoard = 32;
  static constexpr float kRealGamesOnLargeBoards = 0.8F;

  struct Playout {
    Position<B> position;
    Chains<B> chains;
    Colour favourite;  // of the guide
    int target;
    int plies;
    int random_plies;   // the opening is random, so that the guide knows bad openings too
    int earnest_plies;  // or else both sides play to win, as in a real game
    bool over = true;
  };

  int points() const { return generator_.geometry().points(); }
  int Below(uint32_t limit) { return static_cast<int>((Scramble(++counter_) >> 32) * limit >> 32); }
  float Uniform() { return static_cast<float>(Below(1 << 24)) / (1 << 24); }

  [[gnu::noinline]] void Restart(Playout& playout) {
    playout.position = start_;
    playout.chains = generator_.FindChains(start_.board);
    playout.favourite = start_.mover;
    playout.plies = playout.random_plies = playout.earnest_plies = 0;
    playout.over = false;
    if (!roaming_) {
      playout.target = targets_[restarts_++ % targets_.size()];
      playout.random_plies = Uniform() < kRandomOpenings ? 1 + Below(3) : 0;
      return;
    }
    const bool scored = generator_.rules().scored();
    const bool earnest =
        Uniform() <
        (scored && points() > kLargestSmallBoard ? kRealGamesOnLargeBoards : kRealGames);
    if (earnest) playout.earnest_plies = Below(points());
    Scatter(playout, earnest ? Below(4) : Below(2 + points() * points() / 70));
    playout.target = scored ? DrawTarget(playout) : 0;
  }

  // Random stones, which teach nothing.
  void Scatter(Playout& playout, int stones) {
    for (int left = std::min(stones, 2 * points() / 3); left > 0; --left) {
      const int point = Below(points());
      if (!Has(generator_.Open(playout.position), point)) continue;
      const Placement<B> child = generator_.Place(playout.position, playout.chains, point);
      if (child.ban != Ban::kNone || child.next.over) continue;
      generator_.Advance(Chains<B>(playout.chains), child, playout.chains);
      playout.position = child.next;
    }
  }

  // The leads that people ask about: a usual komi, the score, or the whole board.
  [[gnu::noinline]] int DrawTarget(const Playout& playout) {
    const float dice = Uniform();
    if (dice < 0.35F) return Below(15) - 5;
    if (dice < 0.45F) return Below(2 * points()) + 1 - points();
    if (dice < 0.55F) return Below(3) > 0 ? points() : 1 - points();
    return std::clamp(EvenTarget(playout) + Below(4) - Below(3), 1 - points(), points());
  }

  // The most that Black seems able to reach, by bisection.
  [[gnu::noinline]] int EvenTarget(const Playout& playout) {
    int low = 1 - points();
    for (int high = points(); low < high;) {
      const int middle = low + (high - low + 1) / 2;
      evaluator_->SetTarget(middle);
      const Guess guess = evaluator_->Evaluate(playout.position, playout.chains);
      if ((guess.win < guess.lose) == (playout.position.mover == kBlack)) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  Guess Decided(bool mover_wins) const {
    const float never = std::min(hopeless_, kWidestGap);
    return mover_wins ? Guess{0, never} : Guess{never, 0};
  }

  // Lists the children with their guesses, and returns what those make of the parent.
  Guess LookAhead(const Playout& playout) {
    count_ = 0;
    if (const std::optional<Colour> winner = SettledWinner(playout))
      return Decided(*winner == playout.position.mover);
    for (const int point : Points(generator_.Open(playout.position))) {
      generator_.Place(playout.position, playout.chains, point, children_[count_]);
      if (children_[count_].ban == Ban::kNone) ++count_;
    }
    if (generator_.rules().passing())
      children_[count_++] = {generator_.Pass(playout.position), {0, 0}, 0, Ban::kNone};
    if (count_ == 0) return Decided(false);

    evaluator_->SetTarget(playout.target);
    evaluator_->PrepareChildren(playout.position, playout.chains);
    for (int i = 0; i < count_; ++i) {
      const Position<B>& child = children_[i].next;
      guesses_[i] = child.over ? Decided(MoverHasWon(child, playout.target))
                               : evaluator_->EvaluateChild(children_[i], playout.chains);
    }
    float sum = 1;
    float most = 0;
    float surest = -hopeless_;
    best_ = 0;
    for (int i = 0; i < count_; ++i) {
      sum += Exp2(guesses_[i].win);
      most = std::max(most, guesses_[i].win);
      surest = std::max(surest, guesses_[i].win - guesses_[i].lose);
      if (Promise(guesses_[i]) > Promise(guesses_[best_])) best_ = i;
    }
    float win = Log2(1 + Exp2(guesses_[best_].lose)) + kCostOfAMove;
    float lose = most + (Log2(sum) - most) * kSharing;
    // Real proofs grow towards the root, and would soon overtake those that do not exist.
    if (surest > 0) {
      lose = std::max(lose, win + kGapKept * surest);
    } else {
      win = std::max(win, lose - kGapKept * surest);
    }
    const float excess = std::max(0.0F, std::min(win, lose) - kLargestSize);
    return {std::min(std::min(win, lose + kWidestGap) - excess, hopeless_),
            std::min(std::min(lose, win + kWidestGap) - excess, hopeless_)};
  }

  // The search will stop there, so its proof is one node.
  std::optional<Colour> SettledWinner(const Playout& playout) {
    if (!endgames_ || playout.plies == 0) return std::nullopt;
    const Colour owner = playout.favourite;
    const int least = !generator_.rules().scored() ? 0
                      : owner == kBlack            ? playout.target
                                                   : 1 - playout.target;
    const auto settlement = endgames_->Settle(playout.position, playout.chains, {owner, least});
    return settlement ? std::optional(settlement->winner) : std::nullopt;
  }

  bool MoverHasWon(const Position<B>& finished, int target) const {
    if (!generator_.rules().scored()) return false;
    const int score = MarginOf(generator_, finished.board, kBlack);
    return (score >= target) == (finished.mover == kBlack);
  }

  // A cheap win first; where there is none, a loss that is dear to prove.
  static float Promise(Guess child) { return 0.1F * child.win - child.lose; }

  // The winning side plays its best. The losing side goes where the proof is large, as the search
  // will have to.
  int Choose(const Playout& playout, Guess parent) {
    if (playout.plies < playout.random_plies || Uniform() < kRandomMoves) return Below(count_);
    const bool earnest = playout.plies < playout.earnest_plies;
    const bool winning = parent.win < parent.lose;
    std::array<float, kMaxMoves<B>> running;
    float most = -1e9F;
    for (int i = 0; i < count_; ++i) {
      const Guess child = guesses_[i];
      running[i] = earnest   ? kWinnerCare * (child.win - child.lose)
                   : winning ? kWinnerCare * Promise(child)
                             : kLoserCare * child.win;
      most = std::max(most, running[i]);
    }
    float total = 0;
    for (int i = 0; i < count_; ++i)
      running[i] = total += Exp2(std::max(-60.0F, running[i] - most));
    const float drawn = Uniform() * total;
    int choice = 0;
    for (int i = 0; i + 1 < count_; ++i) choice += running[i] <= drawn;
    return choice;
  }

  void Continue(Playout& playout, Guess parent) {
    playout.over = count_ == 0 || playout.plies > 4 * points();
    if (playout.over) return;
    const int choice = Choose(playout, parent);
    const Placement<B>& child = children_[choice];
    playout.over = child.next.over;
    if (playout.over) return;
    if (child.next.passes == 0)
      generator_.Advance(Chains<B>(playout.chains), child, playout.chains);
    playout.favourite =
        guesses_[choice].win < guesses_[choice].lose ? child.next.mover : playout.position.mover;
    playout.position = child.next;
    ++playout.plies;
    // A real game stays close, or else the loser would have nothing to play for.
    if (generator_.rules().scored() && playout.plies <= playout.earnest_plies) {
      playout.target = playout.plies < playout.earnest_plies
                           ? std::min(EvenTarget(playout) + Below(2), points())
                           : DrawTarget(playout);
    }
  }

  MoveGenerator<B> generator_;
  FeatureReader<typename B::Word> reader_;
  std::optional<Evaluator<B>> evaluator_;
  Instructions instructions_;
  std::vector<int> targets_;
  bool roaming_;  // from openings and komis of its own choice
  float hopeless_;
  Position<B> start_;
  uint64_t counter_;
  uint32_t turn_ = 0;
  uint32_t restarts_ = 0;
  std::vector<Playout> games_;
  std::unique_ptr<Endgames<typename B::Word>> endgames_;

  int count_ = 0;
  int best_ = 0;
  std::array<Placement<B>, kMaxMoves<B>> children_;
  std::array<Guess, kMaxMoves<B>> guesses_;
};

}  // namespace microgo
