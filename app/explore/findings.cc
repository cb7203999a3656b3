#include "app/explore/findings.h"

#include "formats/notation.h"
#include "formats/rule_names.h"

namespace microgo::explore {
namespace {

Json VerdictToJson(const Geometry& geometry, const Verdict& verdict) {
  return {
      {"winner", WinnerToJson(verdict.winner)},
      {"score", verdict.score ? Json(*verdict.score) : Json()},
      {"next", verdict.line.empty() ? Json() : Json(FormatMove(geometry, verdict.line.front()))}};
}

}  // namespace

absl::Status CheckExplorable(const Rules& rules, size_t moves) {
  constexpr size_t kMostMoves = 2000;
  if (rules.players > 2) return absl::InvalidArgumentError("the explorer is for two players");
  if (moves <= kMostMoves) return absl::OkStatus();
  return absl::InvalidArgumentError("the game is too long: the explorer's limit is " +
                                    std::to_string(kMostMoves) + " moves");
}

Json WinnerToJson(std::optional<Winner> winner) {
  return winner ? Json(FormatWinner(*winner)) : Json();
}

Json LineToJson(const Game& game) {
  const Geometry& geometry = game.geometry();
  Json moves = Json::array();
  for (const Move move : game.moves()) moves.push_back(FormatMove(geometry, move));
  return {{"board", FormatGeometry(geometry)},
          {"rules", FormatRules(game.rules())},
          {"position", FormatPosition(geometry, game.start().board)},
          {"toMove", FormatColour(game.start().mover)},
          {"moves", moves}};
}

Json FindingsToJson(const Game& game, const Answer& answer) {
  Json moves = Json::object();
  for (const MoveVerdict& each : answer.moves) {
    moves[FormatMove(game.geometry(), each.move)] = VerdictToJson(game.geometry(), each.verdict);
  }
  return {{"proved", answer.proved()},
          {"outOfMemory", answer.stop == Stop::kMemory},
          {"verdict", VerdictToJson(game.geometry(), answer.verdict)},
          {"moves", moves}};
}

}  // namespace microgo::explore
