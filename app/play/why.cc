#include "app/play/why.h"

#include "absl/strings/str_cat.h"
#include "app/play/lines.h"
#include "app/play/review_text.h"
#include "formats/diagram.h"

namespace microgo::play {
namespace {

constexpr char kNotProvedInTime[] = "That is not proved in the time allowed: see --reply-time.\n";

// Best play from `game`, drawn with the `shown` moves before it.
std::string ShowBestPlay(Analyst& analyst, const Game& game, Winner winner,
                         std::optional<int> score, size_t shown, const Asker& asker,
                         const Budget& budget) {
  Standing standing(game);
  standing.winner = winner;
  if (score) standing.bounds.Narrow(analyst, game, score, budget.Share(0.5));
  const std::vector<Move> line = SampleLine(analyst, game, standing, budget);
  if (line.empty()) return "";
  const size_t from = game.moves().size() - shown;
  std::string text = "Best play, as far as is known: " + FormatMoves(game.geometry(), line) + ".\n";
  if (!asker.diagrams) return text;
  return text + "\n" +
         DrawNumbered(AfterLine(game, line), from, static_cast<int>(from) + 1 + asker.numbering);
}

}  // namespace

std::string WhyGame(Analyst& analyst, const Game& game, const Asker& asker, const Budget& budget) {
  const Review review = ReviewGame(analyst, game, asker.first, asker.numbering, budget.Share(0.7));
  const ReviewedMove* fault = nullptr;
  for (const ReviewedMove& each : review.moves) {
    if (each.colour != asker.colour.value_or(each.colour) || !each.faulty()) continue;
    // While the game stays thrown away, that matters more than any later points.
    if (!fault || each.mistake() || !fault->mistake() || fault->after != each.after) fault = &each;
  }
  if (fault != nullptr) return ExplanationToText(review.Before(*fault), *fault, asker.diagrams);
  const std::optional<Winner> winner = review.End();
  if (!winner) return kNotProvedInTime;
  const std::optional<int> score =
      review.moves.empty() ? review.start_score : review.moves.back().score;
  const std::string standing = "With best play: " + DescribeStanding(winner, score) + ".\n";
  if (!asker.colour || OutcomeFor(*asker.colour, winner) != Outcome::kLoss)
    return (review.complete ? "No mistake so far. " : "No mistake is proved so far. ") + standing;
  return absl::StrCat(review.start == winner ? "The game was lost from the start. "
                                             : "The move that lost it is not proved. ",
                      standing, ShowBestPlay(analyst, game, *winner, score, 0, asker, budget));
}

std::string WhyMove(Analyst& analyst, const Game& game, Move move, const Asker& asker,
                    const Budget& budget) {
  const Game after = game.After(move);
  const Review review = ReviewGame(analyst, after, static_cast<int>(game.moves().size()),
                                   asker.numbering, budget.Share(0.7));
  const ReviewedMove& each = review.moves.front();
  if (each.faulty()) return ExplanationToText(game, each, asker.diagrams);
  if (!each.after) return kNotProvedInTime;
  return absl::StrCat("After ", FormatMove(game.geometry(), move), ": ",
                      DescribeStanding(each.after, each.score),
                      review.complete ? ". No move does better.\n" : ".\n",
                      ShowBestPlay(analyst, after, *each.after, each.score, 1, asker, budget));
}

}  // namespace microgo::play
