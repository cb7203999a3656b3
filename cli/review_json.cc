#include "cli/review_json.h"

#include <nlohmann/json.hpp>

#include "cli/answer_json.h"

namespace microgo::cli {

Json FinalCountToJson(const play::FinalCount& count) {
  const Geometry& geometry = count.game().geometry();
  const std::optional<Word128> dead = count.Dead();
  Json object = {{"as_it_stands", count.as_it_stands()},
                 {"played_out", OrNull(count.played_out())},
                 {"dead", dead ? Json::array() : Json()},
                 {"line", count.line() ? MovesToJson(geometry, *count.line()) : Json()}};
  for (const int point : Points(dead.value_or(0))) object["dead"].push_back(geometry.NameOf(point));
  return object;
}

void AddReview(const play::Review& review, Json& object) {
  const Geometry& geometry = review.game.geometry();
  const bool scored = review.game.rules().scored();
  object["status"] = review.complete ? "proved" : "unknown";
  object["winner_at_start"] = OrNull(review.start);
  if (scored) object["score_at_start"] = OrNull(review.start_score);
  object["moves"] = Json::array();
  for (const play::ReviewedMove& each : review.moves) {
    Json move = {{"number", each.number},
                 {"colour", FormatColour(each.colour)},
                 {"move", FormatMove(geometry, each.move)},
                 {"winner", OrNull(each.after)},
                 {"mistake", each.mistake()},
                 {"better", MovesToJson(geometry, each.better)}};
    if (scored)
      move.update({{"score", OrNull(each.score)}, {"points_lost", OrNull(each.points_lost())}});
    if (each.faulty()) move["refutation"] = MovesToJson(geometry, each.refutation);
    object["moves"].push_back(move);
  }
  const play::ReviewedMove* const decisive = review.Decisive();
  object["decisive_move"] = decisive != nullptr ? Json(decisive->number) : Json();
  if (!review.count) return;
  object["final"] = FinalCountToJson(*review.count);
  if (review.japanese)
    object["final"]["japanese"] = OrNull(review.count->JapaneseLead(*review.japanese));
}

}  // namespace microgo::cli
