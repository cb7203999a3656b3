#include "app/explore/published.h"

#include <sstream>
#include <vector>

#include "absl/strings/str_join.h"
#include "app/explore/web_files.h"
#include "app/table/row_json.h"
#include "formats/notation.h"
#include "formats/rule_names.h"

namespace microgo::explore {

Published::Published(std::span<const table::Row> more) {
  std::istringstream lines{std::string(PublishedRows())};
  for (std::string line; std::getline(lines, line);) Add(Json::parse(line));
  for (const table::Row& row : more) Add(Json::parse(table::RowToJson(row)));
}

void Published::Add(const Json& row) {
  const Json& winner = row.at("winner");
  if (winner.is_null()) return;  // not decided, or not for two players
  Entry entry;
  std::map<Json, std::vector<std::string>> by_result;
  for (const auto& [move, result] : row.at("moves").items()) {
    if (result.at("winner").is_null()) continue;
    by_result[Json::array({result.at("winner"), result.value("score", Json())})].push_back(move);
    ++entry.decided;
  }
  Json moves = Json::array();
  for (const auto& [result, names] : by_result) {
    moves.push_back(Json::array({absl::StrJoin(names, " "), result[0], result[1]}));
  }
  // The move of the table's own proof, after which the page has the least to prove.
  const Json& settles = row.at("settles");
  const Json next = settles.empty() ? Json() : settles.front();
  entry.json = {
      {"board", row.at("board")},
      {"rules", row.at("rules")},
      {"start", {{"winner", winner}, {"score", row.value("score", Json())}, {"next", next}}},
      {"moves", moves}};
  Entry& old = entries_[{row.at("board").get<std::string>(), row.at("rules").get<std::string>()}];
  if (entry.decided >= old.decided) old = std::move(entry);
}

bool Published::Covers(const Game& game) const {
  const auto found = entries_.find({FormatGeometry(game.geometry()), FormatRules(game.rules())});
  return found != entries_.end() && game.moves().empty() && game.board().Occupied() == 0 &&
         game.to_move() == kBlack && found->second.decided == game.LegalMoves().size();
}

Json Published::ToJson() const {
  Json rows = Json::array();
  for (const auto& each : entries_) rows.push_back(each.second.json);
  return rows;
}

}  // namespace microgo::explore
