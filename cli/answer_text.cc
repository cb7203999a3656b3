#include "cli/answer_text.h"

#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "app/play/lines.h"
#include "app/play/outcome.h"
#include "formats/diagram.h"
#include "formats/notation.h"
#include "formats/text.h"

namespace microgo::cli {
namespace {

std::string Name(Colour colour) { return Capitalised(FormatColour(colour)); }

std::string Guarantees(const Rules& rules, const Verdict& verdict) {
  std::vector<std::string> parts;
  for (size_t c = 0; c < verdict.guarantees.size(); ++c) {
    const int guarantee = verdict.guarantees[c];
    parts.push_back(absl::StrCat(Name(static_cast<Colour>(c)),
                                 rules.scored()   ? absl::StrCat(" gets ", guarantee)
                                 : guarantee != 0 ? " is safe"
                                                  : " can be made to lose"));
  }
  return absl::StrJoin(parts, ", ");
}

// "White wins in 12 moves", without a full stop.
std::string Summary(const Rules& rules, const Verdict& verdict) {
  if (!verdict.guarantees.empty()) return Guarantees(rules, verdict);
  if (!verdict.winner) return "unknown";
  std::string text = verdict.winner == Winner::kDraw
                         ? "a draw"
                         : Capitalised(FormatWinner(*verdict.winner)) + " wins";
  if (verdict.plies)
    absl::StrAppend(&text, " in ", *verdict.plies, verdict.plies == 1 ? " move" : " moves");
  if (verdict.score) absl::StrAppendFormat(&text, ", score %+d", *verdict.score);
  return text;
}

char MarkOf(const Game& game, const Verdict& verdict) {
  if (game.rules().players > 2) {
    if (verdict.guarantees.empty()) return '?';
    return game.rules().scored() ? '.' : verdict.guarantees[game.to_move()] != 0 ? '+' : '-';
  }
  return play::SymbolOf(play::OutcomeFor(game.to_move(), verdict.winner));
}

std::optional<Move> WinningMove(const Game& game, const Verdict& verdict) {
  if (verdict.line.empty() || verdict.winner != WinnerOf(game.to_move())) return std::nullopt;
  return verdict.line.front();
}

std::string Drawing(const Game& game, const Answer& answer) {
  std::map<int, char> marks;
  if (const auto move = WinningMove(game, answer.verdict); move && answer.moves.empty())
    marks[move->point] = '*';
  for (const MoveVerdict& each : answer.moves) marks[each.move.point] = MarkOf(game, each.verdict);
  return DrawBoard(game.geometry(), game.board(), marks);
}

std::string Conclusion(const Game& game, const Question& question, const Answer& answer) {
  const Verdict& verdict = answer.verdict;
  if (game.rules().players > 2 && !verdict.guarantees.empty()) {
    return absl::StrCat("With all the others against it: ", Guarantees(game.rules(), verdict),
                        ".\n");
  }
  if (!verdict.winner) return "";
  std::string text =
      absl::StrCat(game.Finished() ? "The game is finished. " : Name(game.to_move()) + " to move. ",
                   Capitalised(Summary(game.rules(), verdict)));
  if (const auto move = WinningMove(game, verdict))
    absl::StrAppend(&text, ", with ", FormatMove(game.geometry(), *move));
  if (verdict.winner == Winner::kDraw && (verdict.theorems.empty() || verdict.theorems[0].holds))
    text += ": neither side can force a win";
  text += ".\n";
  if (verdict.score) text += "The score is Black's area minus White's, before komi.\n";
  if (question.score && !verdict.score && answer.proved())
    text += "Endless play leaves no exact score.\n";
  if (!verdict.line.empty()) {
    absl::StrAppend(
        &text,
        verdict.plies ? "Best play: " : "Sample line: ", FormatMoves(game.geometry(), verdict.line),
        "\n\n", DrawNumbered(play::AfterLine(game, verdict.line), game.moves().size(), 1), "\n");
  }
  return text;
}

// One line for each distinct result, the mover's wins first.
std::string MoveList(const Game& game, const Answer& answer) {
  std::map<std::pair<char, std::string>, std::vector<Move>> groups;
  for (const MoveVerdict& each : answer.moves) {
    groups[{MarkOf(game, each.verdict), Summary(game.rules(), each.FromTheStart())}].push_back(
        each.move);
  }
  std::string text;
  for (const auto& [result, moves] : groups) {
    absl::StrAppendFormat(&text, "  %c  %s: %s\n", result.first, Capitalised(result.second),
                          FormatMoves(game.geometry(), moves));
  }
  return text.empty() ? text
                      : absl::StrCat(answer.verdict.line.empty() ? "\n" : "", "After each of ",
                                     Name(game.to_move()), "'s moves:\n", text, "\n");
}

std::string Cost(const Answer& answer) {
  constexpr const char* kEndings[] = {
      "Proved in ", "Unknown: the time limit was reached after ",
      "Unknown: memory ran out (see --memory and --checkpoint) after ",
      "Unknown: interrupted after "};
  std::string text =
      absl::StrCat(kEndings[static_cast<int>(answer.stop)], FormatSeconds(answer.seconds));
  if (answer.training_seconds > 0)
    absl::StrAppend(&text, " (", FormatSeconds(answer.training_seconds), " training a guide)");
  return absl::StrCat(text, ": ", FormatCount(answer.nodes), answer.nodes == 1 ? " node" : " nodes",
                      answer.bytes == 0 ? "" : ", " + FormatBytes(answer.bytes), ".\n");
}

}  // namespace

std::string AnswerToText(const Game& game, const Question& question, const Answer& answer) {
  return absl::StrCat(Drawing(game, answer), "\n", Conclusion(game, question, answer),
                      MoveList(game, answer), Cost(answer));
}

}  // namespace microgo::cli
