#include "app/table/first_move_diagram.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "formats/notation.h"

namespace microgo::table {
namespace {

Spot SpotFor(const Rules& rules, const RowValue& outcome) {
  if (!outcome.known()) return {.label = "?"};
  if (!outcome.winner) {
    const int guarantee = outcome.guarantees[kBlack];
    if (guarantee == 0) return {.label = rules.scored() ? "0" : "L"};
    return {kBlack, rules.scored() ? absl::StrCat(guarantee) : "S"};
  }
  if (outcome.winner == Winner::kDraw) return {.label = "="};
  const bool black = outcome.winner == Winner::kBlack;
  const std::string initial = black ? "B" : "W";
  return {black ? kBlack : kWhite,
          outcome.score ? absl::StrFormat("%+d", *outcome.score) : initial};
}

}  // namespace

bool HasDiagram(const Row& row) {
  for (const Search& search : row.first_moves) {
    if (search.outcome.known()) return true;
  }
  return !row.start.settles.empty();
}

Drawing FirstMoveDiagram(const Row& row) {
  const Rules& rules = row.game.rules();
  Drawing drawing{.geometry = row.game.geometry(),
                  .title = absl::StrCat(row.Name(), ". ", FirstMovesInWords(row))};
  for (const Move move : row.game.LegalMoves()) {
    if (!move.is_pass()) drawing.spots[move.point] = SpotFor(rules, row.After(move));
  }
  return drawing;
}

std::string DiagramKey(const Rules& rules) {
  if (rules.players > 2) {
    return absl::StrCat(
        "Each point shows what Black can guarantee if he starts there: ",
        rules.scored() ? "his area" : "S if he is safe, L if he can be made to lose",
        ".\nA question mark means that it is not known.\n");
  }
  return absl::StrCat(
      "Each point shows who wins if Black starts there: a black stone for Black (B), a white "
      "stone\n"
      "for White (W), = for a draw, and a question mark where that is not known.",
      rules.scored() ? " A number is the score.\n" : "\n");
}

std::string FirstMovesInWords(const Row& row) {
  const std::pair<std::optional<Winner>, const char*> kinds[] = {
      {Winner::kBlack, "Black wins after "},
      {Winner::kWhite, "White wins after "},
      {Winner::kDraw, "Drawn after "},
      {std::nullopt, "Unknown after "}};
  std::vector<std::string> sentences;
  if (row.game.rules().players > 2) {
    const std::string moves = FormatMoves(row.game.geometry(), row.MovesThatKeepGuarantee());
    const std::vector<int>& guarantees = row.start.outcome.guarantees;
    if (!moves.empty()) {
      sentences.push_back(absl::StrCat("Black keeps his guarantee after ", moves, "."));
    } else if (!guarantees.empty() && guarantees[kBlack] == 0) {
      sentences.emplace_back("No move guarantees Black anything.");
    }
  }
  for (const auto& [winner, opening] : kinds) {
    const std::vector<Move> moves = row.MovesWonBy(winner);
    if (moves.empty()) continue;
    sentences.push_back(absl::StrCat(opening, FormatMoves(row.game.geometry(), moves), "."));
  }
  return absl::StrJoin(sentences, " ");
}

}  // namespace microgo::table
