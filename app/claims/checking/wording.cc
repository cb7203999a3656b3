#include "app/claims/checking/wording.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "app/claims/checking/ranking.h"
#include "formats/diagram.h"
#include "formats/notation.h"
#include "formats/rule_names.h"
#include "formats/text.h"

namespace microgo::claims {
namespace {

std::string AtMove(const GameValue& outcome) {
  return outcome.last_move ? absl::StrCat(" at move ", *outcome.last_move) : "";
}

std::string Verb(Colour mover, Winner winner, bool plural) {
  if (winner == Winner::kDraw) return plural ? "draw" : "draws";
  if (winner == WinnerOf(mover)) return plural ? "win" : "wins";
  return plural ? "lose" : "loses";
}

std::string PositionArguments(const Game& game) {
  std::string text = FormatGeometry(game.geometry());
  if (game.rules() != Rules{}) text += " --rules " + FormatRules(game.rules());
  if (!StartsEmpty(game)) {
    text += " --position " + FormatPosition(game.geometry(), game.start().board);
  }
  if (game.start().mover != kBlack) text += " --to-move " + FormatColour(game.start().mover);
  if (!game.moves().empty()) text += " --moves " + FormatMoves(game.geometry(), game.moves(), ",");
  return text;
}

}  // namespace

std::string NameOf(Ruling ruling) {
  constexpr const char* kNames[] = {"confirmed", "refuted", "undecidable"};
  return kNames[static_cast<int>(ruling)];
}

std::string Listed(const std::vector<std::string>& items) {
  if (items.size() < 2) return items.empty() ? "none" : items.front();
  return absl::StrCat(absl::StrJoin(items.begin(), items.end() - 1, ", "), " and ", items.back());
}

std::string Listed(const Geometry& geometry, const Moves& moves) {
  std::vector<std::string> names;
  for (const Move move : moves) names.push_back(FormatMove(geometry, move));
  std::sort(names.begin(), names.end());
  return Listed(names);
}

std::string Turn(const Game& game) {
  return absl::StrCat(NameOf(game.to_move()), " ", game.moves().size() + 1);
}

std::string MoveAt(const Game& game, Move move) {
  return absl::StrCat(Turn(game), " at ", FormatMove(game.geometry(), move));
}

std::string WhyIllegal(const Illegal& illegal) {
  switch (illegal.ban) {
    case Ban::kOccupied:
      return "is on a stone";
    case Ban::kSuicide:
      return "would be suicide";
    case Ban::kRepetition:
      if (illegal.repeats == 0) return "would restore the starting board";
      return absl::StrCat("would restore the board after move ", illegal.repeats);
    case Ban::kFinished:
      return "comes after the end";
    default:
      return "is not allowed";
  }
}

std::string Describe(const GameValue& outcome) {
  if (outcome.winner == Winner::kDraw) return "neither side can force a win";
  return absl::StrCat(Capitalised(FormatWinner(outcome.winner)), " wins", AtMove(outcome));
}

std::string MovesFrom(const Game& game, size_t cut) {
  return FormatMoves(game.geometry(), std::span(game.moves()).subspan(cut));
}

std::string Describe(const Game& game, const std::vector<RatedMove>& rated) {
  if (rated.empty()) return NameOf(game.to_move()) + " has no legal move.";
  std::vector<std::string> groups;
  for (const Rank& rank : Ranks(game.to_move(), rated)) {
    groups.push_back(absl::StrCat(Listed(game.geometry(), rank.moves), " ",
                                  Verb(game.to_move(), rank.outcome.winner, rank.moves.size() > 1),
                                  AtMove(rank.outcome)));
  }
  return absl::StrCat(Turn(game), ": ", absl::StrJoin(groups, "; "), ".");
}

Diagram Draw(const Game& game, const Moves& starred, const std::string& meaning) {
  std::map<int, char> marks;
  Drawing figure = DrawPosition(game);
  for (const Move move : starred) {
    if (move.is_pass() || Has(game.board().Occupied(), move.point)) continue;
    marks[move.point] = '*';
    figure.spots[move.point].sign = Sign::kTriangle;
  }
  std::string caption = game.moves().empty() ? "The empty board" : "After " + MovesFrom(game, 0);
  if (!StartsEmpty(game)) {
    const std::string set_up = FormatPosition(game.geometry(), game.start().board);
    caption =
        game.moves().empty() ? "The set-up " + set_up : absl::StrCat(caption, " from ", set_up);
  }
  return {caption, FormatPosition(game.geometry(), game.board()),
          DrawBoard(game.geometry(), game.board(), marks), marks.empty() ? "" : meaning, figure};
}

Diagram Crossed(Diagram diagram, Word128 points, std::optional<Colour> stone,
                const std::string& meaning) {
  for (const int point : Points(points)) diagram.figure.spots[point] = {stone, "", Sign::kCross};
  if (points != 0) diagram.key = "× marks " + meaning;
  return diagram;
}

Diagram WithResults(Diagram diagram, Colour mover, const std::vector<RatedMove>& rated) {
  std::map<char, std::string> keys;
  for (const auto& [move, outcome] : rated) {
    if (move.is_pass()) continue;
    const std::string verb = Verb(mover, outcome.winner, false);
    const std::string label = absl::StrCat(
        Capitalised(verb.substr(0, 1)), outcome.last_move ? absl::StrCat(*outcome.last_move) : "");
    diagram.figure.spots[move.point].label = label;
    keys.try_emplace(label.front(), absl::StrCat(label, " ", verb, AtMove(outcome)));
  }
  std::vector<std::string> examples;
  examples.reserve(keys.size());
  for (const auto& each : keys) examples.push_back(each.second);
  if (!keys.empty())
    diagram.key = absl::StrCat("for ", NameOf(mover), ", a move at ", Listed(examples));
  return diagram;
}

bool StartsEmpty(const Game& game) { return game.start().board.Occupied() == 0; }

std::string RulesLine(const Rules& rules) { return "microgo rules " + FormatRules(rules); }

std::string ReplayLine(const Game& game) { return "microgo replay " + PositionArguments(game); }

std::string SolveLine(const Game& game, const Question& question) {
  return absl::StrCat("microgo solve ", PositionArguments(game),
                      question.all_moves ? " --all-moves" : "", question.score ? " --score" : "",
                      question.shortest ? " --shortest" : "");
}

}  // namespace microgo::claims
