#include "app/play/review_text.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "app/play/lines.h"
#include "formats/diagram.h"
#include "formats/referee_words.h"

namespace microgo::play {
namespace {

// Of moves that lose points and not the game, only the worst are drawn.
constexpr size_t kSlipsDrawn = 3;

std::string MoveTable(const Review& review) {
  const Geometry& geometry = review.game.geometry();
  std::string text = absl::StrFormat("%-17sWith best play\n%-17s%s\n", "Move", "     Start",
                                     DescribeStanding(review.start, review.start_score));
  for (const ReviewedMove& each : review.moves) {
    absl::StrAppendFormat(&text, "%3d  %s %-4s  %s", each.number, NameOf(each.colour),
                          FormatMove(geometry, each.move),
                          DescribeStanding(each.after, each.score));
    if (each.faulty()) text += (each.mistake() ? "  ?? " : "  ? ") + Reproach(geometry, each);
    text += "\n";
  }
  if (review.game.rules().scored()) text += "A score is Black's area minus White's, before komi.\n";
  return text;
}

std::vector<const ReviewedMove*> MovesToDraw(const Review& review) {
  std::vector<const ReviewedMove*> drawn;
  for (const ReviewedMove& each : review.moves) {
    if (each.faulty() && !each.mistake()) drawn.push_back(&each);
  }
  std::stable_sort(drawn.begin(), drawn.end(),
                   [](auto a, auto b) { return a->points_lost() > b->points_lost(); });
  drawn.resize(std::min(drawn.size(), kSlipsDrawn));
  for (const ReviewedMove& each : review.moves) {
    if (each.mistake()) drawn.push_back(&each);
  }
  std::sort(drawn.begin(), drawn.end());
  return drawn;
}

std::string Upshot(const Review& review) {
  if (!review.complete)
    return "A limit left some positions unknown, so a mistake there is not marked.\n";
  if (const ReviewedMove* const decisive = review.Decisive())
    return absl::StrCat("Move ", decisive->number, " decided the game.\n");
  const auto slips = std::count_if(review.moves.begin(), review.moves.end(),
                                   [](const ReviewedMove& each) { return each.faulty(); });
  if (slips > 0)
    return "No move changed the winner, but " + Counted(slips, "move") + " lost points.\n";
  return "No move changed the result.\n";
}

}  // namespace

std::string Reproach(const Geometry& geometry, const ReviewedMove& each) {
  const bool won = OutcomeFor(each.colour, each.before) == Outcome::kWin;
  std::string text = !each.mistake() ? "" : won ? "throws the win away" : "throws the draw away";
  if (const int lost = each.points_lost().value_or(0); lost > 0)
    absl::StrAppend(&text, text.empty() ? "" : " and ", "loses ", Counted(lost, "point"));
  if (each.better.empty()) return text;
  return absl::StrCat(text, "; ", FormatMoves(geometry, each.better, " or "),
                      !each.mistake() ? " is best"
                      : won           ? " would win"
                                      : " would draw");
}

std::string DescribeStanding(std::optional<Winner> winner, std::optional<int> score) {
  return DescribeWinner(winner) + (score ? absl::StrFormat(", score %+d", *score) : "");
}

std::string ExplanationToText(const Game& before, const ReviewedMove& each, bool diagrams) {
  const Geometry& geometry = before.geometry();
  std::string text =
      absl::StrCat("Move ", each.number, ", ", NameOf(each.colour), " ",
                   FormatMove(geometry, each.move), ", ", Reproach(geometry, each), ".\n");
  if (diagrams) {
    std::map<int, char> marks = {{each.move.point, '*'}};
    for (const Move move : each.better) marks[move.point] = '+';
    absl::StrAppend(&text, "\n", DrawBoard(geometry, before.board(), marks), "\n");
  }
  const Game end = AfterLine(before.After(each.move), each.refutation);
  if (each.refutation.empty()) return text + (end.Finished() ? "It ends the game.\n" : "");
  absl::StrAppend(&text, "The refutation: ", FormatMoves(geometry, each.refutation), ". ",
                  end.Finished() && !end.rules().scored()
                      ? DescribeEnding(end)
                      : Capitalised(DescribeStanding(each.after, each.score)) + ".",
                  "\n");
  return diagrams ? text + "\n" + DrawNumbered(end, before.moves().size(), each.number) : text;
}

std::string CountsToText(const Review& review) {
  if (!review.count) return "";
  std::string text = FinalCountToText(*review.count);
  if (review.japanese) {
    absl::StrAppend(&text, "  Japanese count:  ",
                    DescribeLead(review.game.rules(), review.count->JapaneseLead(*review.japanese)),
                    "\n");
  }
  return text;
}

std::string ReviewToText(const Review& review) {
  std::string text = MoveTable(review);
  for (const ReviewedMove* each : MovesToDraw(review))
    absl::StrAppend(&text, "\n", ExplanationToText(review.Before(*each), *each));
  if (review.count) absl::StrAppend(&text, "\n", CountsToText(review));
  if (review.count && review.count->Dead().value_or(0) != 0) {
    const size_t from = review.game.moves().size() - 2;
    absl::StrAppend(&text, "\nPlayed out, as if the passes had not been made:\n\n",
                    DrawNumbered(*review.count->End(), from, 1));
    if (!review.game.rules().dead_stones_off)
      text += "These rules take no stone off as dead; --rules chinese does.\n";
  }
  return absl::StrCat(text, "\n", Upshot(review));
}

}  // namespace microgo::play
