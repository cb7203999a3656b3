#include "cli/answer_json.h"

#include <nlohmann/json.hpp>

#include "formats/notation.h"

namespace microgo::cli {
namespace {

Json VerdictToJson(const Rules& rules, const Question& question, const Verdict& verdict) {
  Json object = {{"winner", OrNull(verdict.winner)}};
  if (rules.players > 2) {
    Json& by_colour = object[rules.scored() ? "area" : "safe"];
    for (size_t c = 0; c < verdict.guarantees.size(); ++c) {
      const int guarantee = verdict.guarantees[c];
      by_colour[FormatColour(static_cast<Colour>(c))] =
          rules.scored() ? Json(guarantee) : Json(guarantee != 0);
    }
    return object;
  }
  if (question.score) object["score"] = OrNull(verdict.score);
  if (question.score && verdict.no_score) object["no_score"] = true;
  if (question.shortest) object["plies"] = OrNull(verdict.plies);
  return object;
}

}  // namespace

Json OrNull(const std::optional<int>& value) { return value ? Json(*value) : Json(); }
Json OrNull(const std::optional<Winner>& winner) {
  return winner ? Json(FormatWinner(*winner)) : Json();
}

Json MovesToJson(const Geometry& geometry, const std::vector<Move>& moves) {
  Json list = Json::array();
  for (const Move move : moves) list.push_back(FormatMove(geometry, move));
  return list;
}

Json AnswerToJson(const Game& game, const Question& question, const Answer& answer) {
  Json object = {{"status", answer.proved() ? "proved" : "unknown"}};
  const Json verdict = VerdictToJson(game.rules(), question, answer.verdict);
  object.update(answer.proved() ? verdict : VerdictToJson(game.rules(), question, {}));
  if (!answer.proved()) {
    object["stopped_by"] = NameOf(answer.stop);
    if (answer.verdict.winner) object["proved_so_far"] = {{"winner", verdict["winner"]}};
  } else if (game.rules().players == 2) {
    object["line"] = MovesToJson(game.geometry(), answer.verdict.line);
    const bool mover_wins = answer.verdict.winner == WinnerOf(game.to_move());
    object["winning_move"] =
        mover_wins && !answer.verdict.line.empty() ? object["line"][0] : Json();
  }
  if (question.all_moves) object["moves"] = Json::object();
  for (const MoveVerdict& each : answer.moves) {
    object["moves"][FormatMove(game.geometry(), each.move)] =
        VerdictToJson(game.rules(), question, each.FromTheStart());
  }
  object.update({{"nodes", answer.nodes},
                 {"seconds", answer.seconds},
                 {"training_seconds", answer.training_seconds},
                 {"threads", answer.threads},
                 {"table_bytes", answer.bytes}});
  if (answer.pieces.all > 0)
    object["pieces"] = {{"all", answer.pieces.all}, {"resumed", answer.pieces.resumed}};
  return object;
}

}  // namespace microgo::cli
