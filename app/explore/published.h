// The results of tables, which every page brings: `PublishedRow` in web/page/types.d.ts.
#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>

#include "app/explore/findings.h"
#include "app/table/row.h"

namespace microgo::explore {

class Published {
 public:
  // The project's own table, and `more`. Of two rows for one game, that with more moves counts.
  explicit Published(std::span<const table::Row> more);

  // Whether `game` is at the start of a row that decides every first move.
  bool Covers(const Game& game) const;

  Json ToJson() const;

 private:
  struct Entry {
    Json json = Json::object();
    size_t decided = 0;
  };

  // `row` is a line of results.jsonl.
  void Add(const Json& row);

  std::map<std::pair<std::string, std::string>, Entry> entries_;  // by board and rules
};

}  // namespace microgo::explore
