#include "app/play/review.h"

#include <algorithm>
#include <utility>

#include "app/play/lines.h"

namespace microgo::play {
namespace {

// It goes back from the end, since later positions are easier and their proofs help with the
// earlier ones. Each sweep gives what is still open five times as long as the one before.
class Reviewer {
 public:
  Reviewer(Analyst& analyst, Review& review, size_t skipped, const Budget& budget)
      : analyst_(analyst), review_(review), budget_(budget), scored_(review.game.rules().scored()) {
    Game game = review.game;
    for (standings_.emplace_back(game); game.moves().size() > skipped;
         standings_.emplace_back(game))
      game.Undo();
    std::reverse(standings_.begin(), standings_.end());
    explained_.resize(review.moves.size());
  }

  void Run() {
    for (double share = 0.001; std::exchange(wants_time_, false) && !budget_.Spent(); share *= 5) {
      slice_ = std::min(share, 1.0) * budget_.seconds;
      Sweep(/*glance=*/share < 0.01);
    }
    for (size_t i = 0; i < review_.moves.size(); ++i) Infer(i);
    // What was proved in the last moment gets what the records say of it.
    const Budget look_ups{.seconds = kSecondsOfGrace};
    Game game = review_.game;
    for (size_t i = review_.moves.size(); i-- > 0 && !look_ups.Spent();) {
      game.Undo();
      if (review_.moves[i].better.empty()) ExplainMove(game, i, look_ups.Share(0.5));
    }
    review_.start = standings_.front().winner;
    review_.start_score = ScoreAt(0);
    review_.complete = (!review_.count || review_.count->Settled()) &&
                       std::all_of(standings_.begin(), standings_.end(), [&](const Standing& each) {
                         return each.winner && (!scored_ || each.bounds.Settled());
                       });
  }

 private:
  static constexpr double kSecondsOfGrace = 0.1;

  // Where one position is too hard the one before it is likely to be, so each failure in a row gets
  // less of the slice.
  template <class Work>
  void Try(double& portion, Work work) {
    // A little is left for what follows from a result.
    const Budget budget =
        budget_.AtMost(std::min(portion * slice_, std::max(0.9 * budget_.Left(), kSecondsOfGrace)));
    const bool done = work(budget);
    portion = done ? 1 : std::max(portion / 3, 1.0 / 81);
    // Otherwise it was memory that ran out.
    wants_time_ |= !done && budget.Left() < 0.75 * budget.seconds;
  }

  void Sweep(bool glance) {
    double for_winner = 1;
    double for_score = 1;
    double for_explanation = 1;
    if (!CountTheEnd(glance)) for_score /= 9;
    Game game = review_.game;
    for (size_t i = standings_.size(); i-- > 0 && !budget_.Spent();) {
      const bool last = i + 1 == standings_.size();
      if (!last) game.Undo();
      if (!last) Infer(i);
      Standing& standing = standings_[i];
      if (!standing.winner) {
        Try(for_winner, [&](const Budget& budget) {
          return (standing.winner = analyst_.FindWinner(game, budget)).has_value();
        });
      }
      if (scored_ && standing.winner && !standing.bounds.Settled()) {
        Try(for_score, [&](const Budget& budget) {
          standing.bounds.Narrow(analyst_, game, last ? std::nullopt : ScoreAt(i + 1), budget);
          return standing.bounds.Settled();
        });
      }
      if (last) continue;
      Infer(i);
      if (review_.moves[i].faulty() && !explained_[i])
        Try(for_explanation, [&](const Budget& budget) { return ExplainMove(game, i, budget); });
    }
  }

  // The result of the game matters most, so after a glance at everything it gets half of the time.
  bool CountTheEnd(bool glance) {
    std::optional<FinalCount>& count = review_.count;
    if (!count) return true;
    const auto settle = [&](const Budget& budget) {
      count->Settle(analyst_, budget);
      return count->Settled();
    };
    const auto try_hard = [&](auto work) {
      double portion = glance ? 1 : std::max(1.0, budget_.Left() / 2 / slice_);
      Try(portion, work);
    };
    try_hard(settle);
    // A score that came late must not leave the line to wait for the next sweep.
    if (count->played_out() && !count->Settled()) try_hard(settle);
    if (review_.japanese && count->line()) {
      try_hard([&](const Budget& budget) {
        count->FindSeki(analyst_, budget);
        return count->seki().has_value();
      });
    }
    return count->Settled();
  }

  std::optional<int> ScoreAt(size_t i) const {
    return scored_ ? standings_[i].bounds.score() : std::nullopt;
  }

  // What the positions on either side of a move show of each other: no move gains anything.
  void Infer(size_t i) {
    ReviewedMove& each = review_.moves[i];
    Standing& before = standings_[i];
    Standing& after = standings_[i + 1];
    // Proofs know nothing of the draw by a third occurrence.
    if (i + 1 < review_.moves.size() || !review_.game.DrawnByRepetition()) {
      if (after.winner == WinnerOf(each.colour)) before.winner = after.winner;
      if (before.winner == WinnerOf(Opponent(each.colour))) after.winner = before.winner;
      if (scored_) ScoreBounds::Relate(before.bounds, after.bounds, each.colour);
    }
    for (Standing* standing : {&before, &after}) {
      if (scored_ && !standing->winner)
        standing->winner = standing->bounds.WinnerUnder(review_.game.rules());
    }
    each.before = before.winner;
    each.after = after.winner;
    const bool rescored = std::exchange(each.score_before, ScoreAt(i)) != ScoreAt(i);
    if (std::exchange(each.score, ScoreAt(i + 1)) != ScoreAt(i + 1) || rescored)
      explained_[i] = false;
  }

  bool ExplainMove(const Game& game, size_t i, const Budget& budget) {
    ReviewedMove& each = review_.moves[i];
    if (!each.faulty()) return true;
    const Explanation found =
        Explain(analyst_, game, each.move, standings_[i], standings_[i + 1], budget);
    if (!found.hurried || found.better.size() >= each.better.size()) each.better = found.better;
    if (!found.hurried || !AfterLine(game.After(each.move), each.refutation).Finished())
      each.refutation = found.refutation.empty() ? each.refutation : found.refutation;
    return explained_[i] = !found.hurried;
  }

  Analyst& analyst_;
  Review& review_;
  Budget budget_;
  bool scored_;
  std::vector<Standing> standings_;  // before each move, and after the last
  std::vector<bool> explained_;      // by move
  double slice_ = 0;                 // the seconds for one position in this sweep
  bool wants_time_ = true;
};

}  // namespace

const ReviewedMove* Review::Decisive() const {
  const auto last = std::find_if(moves.rbegin(), moves.rend(),
                                 [](const ReviewedMove& each) { return each.mistake(); });
  return last == moves.rend() ? nullptr : &*last;
}

Game Review::Before(const ReviewedMove& each) const {
  Game before = game;
  for (auto later = moves.data() + moves.size() - &each; later > 0; --later) before.Undo();
  return before;
}

Review ReviewGame(Analyst& analyst, const Game& game, int skipped, int numbering,
                  const Budget& budget, std::optional<Prisoners> japanese) {
  Review review{.game = game, .japanese = japanese};
  if (game.ending() == Ending::kPasses) review.count.emplace(game);
  for (size_t i = skipped; i < game.moves().size(); ++i) {
    review.moves.push_back(
        {static_cast<int>(i) + 1 + numbering, game.positions()[i].mover, game.moves()[i]});
  }
  Reviewer(analyst, review, skipped, budget).Run();
  return review;
}

}  // namespace microgo::play
