#include "app/play/score.h"

#include <algorithm>

namespace microgo::play {

ScoreBounds::ScoreBounds(const Game& game)
    : points_(game.geometry().points()), endless_(game.rules().endless()) {
  least_.fill(endless_ ? -points_ - 1 : -points_);
  most_.fill(points_);
  if (game.DrawnByRepetition()) {
    most_ = least_;
  } else if (game.rules().scored() && game.Result()) {
    for (const Colour colour : {kBlack, kWhite}) Raise(colour, LeadOf(colour, game.Score()));
  }
}

std::optional<int> ScoreBounds::score() const {
  return least_[kBlack] == -least_[kWhite] ? std::optional(least_[kBlack]) : std::nullopt;
}

std::optional<Winner> ScoreBounds::WinnerUnder(const Rules& rules) const {
  bool drawn = true;
  for (const Colour colour : {kBlack, kWhite}) {
    const int win = std::max(rules.WinningLead(colour), -points_);
    if (least_[colour] >= win) return WinnerOf(colour);
    drawn &= most_[colour] < win;
  }
  return drawn ? std::optional(Winner::kDraw) : std::nullopt;
}

void ScoreBounds::Raise(Colour colour, int least) {
  if (least < -points_) return;
  least_[colour] = std::clamp(least, least_[colour], points_);
  most_[Opponent(colour)] = std::min(most_[Opponent(colour)], -least_[colour]);
}

void ScoreBounds::Lower(Colour colour, int most) {
  most_[colour] = std::clamp(most, least_[colour], most_[colour]);
  // Where every game ends, one side succeeds exactly where the other fails.
  if (!endless_) Raise(Opponent(colour), -most_[colour]);
}

void ScoreBounds::Narrow(Analyst& analyst, const Game& game, std::optional<int> guess,
                         const Budget& budget) {
  while (!Settled() && !budget.Spent()) {
    const Colour colour = least_[kBlack] < most_[kBlack] ? kBlack : kWhite;
    const int low = least_[colour] + 1;
    const int high = most_[colour];
    // Once Black's best is known, only one lead of White's makes a score.
    const int likely = colour == kWhite ? high : guess.value_or(high + 1);
    const int lead =
        likely >= low - 1 && likely <= high ? std::max(likely, low) : low + (high - low + 1) / 2;
    const auto attempt = analyst.Force(game, colour, lead, budget);
    if (!attempt) return;
    if (attempt->succeeds) {
      Raise(colour, std::max(attempt->bound, lead));
    } else {
      Lower(colour, std::min(attempt->bound, lead - 1));
    }
  }
}

void ScoreBounds::Relate(ScoreBounds& before, ScoreBounds& after, Colour mover) {
  const Colour other = Opponent(mover);
  before.Raise(mover, after.least_[mover]);
  after.Raise(other, before.least_[other]);
  after.Lower(mover, before.most_[mover]);
  before.Lower(other, after.most_[other]);
}

}  // namespace microgo::play
