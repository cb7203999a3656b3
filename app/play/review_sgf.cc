#include "app/play/review_sgf.h"

#include <map>
#include <span>
#include <utility>

#include "absl/strings/str_cat.h"
#include "app/play/review_text.h"
#include "app/play/view.h"
#include "formats/rule_names.h"
#include "formats/sgf/annotator.h"

namespace microgo::play {
namespace {

std::string WithBestPlay(std::optional<Winner> winner, std::optional<int> score) {
  return "With best play: " + DescribeStanding(winner, score) + ".";
}

// A record's own RU and KM may say otherwise.
std::string OpeningRemark(const Review& review) {
  return absl::StrCat("The rules are ", FormatRules(review.game.rules()), ". ",
                      WithBestPlay(review.start, review.start_score));
}

std::string ClosingRemark(const Review& review) {
  const std::optional<Word128> dead = review.count ? review.count->Dead() : std::nullopt;
  if (!dead) return "";
  const Game& game = review.game;
  return absl::StrCat(" As it stands: ", DescribeLead(game.rules(), review.count->as_it_stands()),
                      ". Played out: ", DescribeLead(game.rules(), review.count->played_out()),
                      ". Dead stones: ", *dead == 0 ? "none" : FormatPoints(game.geometry(), *dead),
                      ".");
}

std::string RemarkOn(const Review& review, const ReviewedMove& each) {
  std::string text = WithBestPlay(each.after, each.score);
  if (&each == &review.moves.back()) text += ClosingRemark(review);
  if (!each.faulty()) return text;
  return absl::StrCat("This ", Reproach(review.game.geometry(), each), ". ", text);
}

void WritePlayedMove(const Review& review, const ReviewedMove& each, sgf::Writer& writer) {
  writer.AddMove(each.colour, each.move, each.mistake() ? sgf::Mark::kMistake : sgf::Mark::kNone);
  writer.Comment(sgf::FormatNote(RemarkOn(review, each), each.mistake()));
}

// Each better move, and the refutation. That starts with the faulty move itself, since after the
// record's last move it would become part of the game.
std::vector<std::string> SideLines(const Geometry& geometry, const ReviewedMove& each) {
  std::vector<std::string> variations;
  for (const Move move : each.better) {
    sgf::Writer writer(geometry);
    const bool wins = OutcomeFor(each.colour, each.before) == Outcome::kWin;
    writer.AddMove(each.colour, move, wins ? sgf::Mark::kWinning : sgf::Mark::kNone);
    // A move that keeps the result need not keep the score.
    writer.Comment(sgf::FormatNote(
        WithBestPlay(each.before, each.mistake() ? std::nullopt : each.score_before)));
    variations.push_back(writer.FinishVariation());
  }
  if (each.refutation.empty()) return variations;
  sgf::Writer writer(geometry);
  Colour colour = each.colour;
  writer.AddMove(colour, each.move);
  writer.Comment(sgf::FormatNote("The refutation."));
  for (const Move move : each.refutation) writer.AddMove(colour = Opponent(colour), move);
  writer.Comment(sgf::FormatNote(Capitalised(DescribeStanding(each.after, each.score)) + "."));
  variations.push_back(writer.FinishVariation());
  return variations;
}

void WriteReviewed(const Review& review, std::span<const ReviewedMove> moves, sgf::Writer& writer) {
  std::vector<std::vector<std::string>> side_lines;
  for (const ReviewedMove& each : moves) {
    if (!side_lines.emplace_back(SideLines(review.game.geometry(), each)).empty())
      writer.OpenVariation();
    WritePlayedMove(review, each, writer);
  }
  for (; !side_lines.empty(); side_lines.pop_back()) {
    if (!side_lines.back().empty()) writer.CloseVariation();
    for (const std::string& variation : side_lines.back()) writer.AddVariation(variation);
  }
}

// The moves as a variation, and beside it the side lines of the first.
std::vector<std::string> Continuation(const Review& review, std::span<const ReviewedMove> moves) {
  const Geometry& geometry = review.game.geometry();
  const ReviewedMove& first = moves.front();
  std::vector<std::string> variations = SideLines(geometry, first);
  sgf::Writer writer(geometry);
  WritePlayedMove(review, first, writer);
  WriteReviewed(review, moves.subspan(1), writer);
  variations.insert(variations.begin(), writer.FinishVariation());
  return variations;
}

}  // namespace

std::string ReviewToSgf(const Review& review, sgf::Header header) {
  const Game& game = review.game;
  if (game.rules().dead_stones_off && review.count && review.count->played_out())
    header.result = sgf::FormatLead(*review.count->played_out() - game.rules().komi);
  sgf::Writer writer(game, header);
  for (size_t i = 0; i + review.moves.size() < game.moves().size(); ++i)
    writer.AddMove(game.positions()[i].mover, game.moves()[i]);
  writer.Comment(sgf::FormatNote(OpeningRemark(review)));
  WriteReviewed(review, review.moves, writer);
  return writer.Finish();
}

std::string AnnotateRecord(const Review& review, const sgf::Record& record) {
  struct NodeNote {
    std::string text;
    bool mistake = false;
  };
  const Geometry& geometry = review.game.geometry();
  sgf::Annotator annotator(record);
  // Old files have several moves in a node. Where a result is unknown, an earlier note stands.
  std::map<int, NodeNote> notes;
  if (review.start) notes[record.start_node].text = OpeningRemark(review);
  const size_t recorded = record.move_nodes.size();
  int last_node = record.start_node;
  for (size_t i = 0; i < recorded; ++i) {
    const ReviewedMove& each = review.moves[i];
    const bool own_node = std::exchange(last_node, record.move_nodes[i]) != record.move_nodes[i];
    if (!each.before || !each.after) continue;
    NodeNote& note = notes[last_node];
    absl::StrAppend(&note.text, note.text.empty() ? "" : " ", RemarkOn(review, each));
    note.mistake |= each.mistake();
    const bool out_of_time = (each.faulty() && each.better.empty()) ||
                             (!review.complete && review.game.rules().scored() &&
                              !each.points_lost() && !each.mistake());
    if (own_node && !out_of_time) annotator.OfferInstead(last_node, SideLines(geometry, each));
  }
  for (const auto& [node, note] : notes) annotator.Note(node, note.text, note.mistake);
  if (recorded < review.moves.size()) {
    const std::span<const ReviewedMove> added = std::span(review.moves).subspan(recorded);
    annotator.Continue(last_node, Continuation(review, added));
  }
  return annotator.Finish();
}

}  // namespace microgo::play
