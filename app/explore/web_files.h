// The files that go into a page, built into the program.
#pragma once

#include <map>
#include <string_view>

namespace microgo::explore {

// Those of web/, by name, such as "page/main.js".
std::map<std::string_view, std::string_view> WebFiles();

// The lines of results/results.jsonl, with only their results and `settles`.
std::string_view PublishedRows();

}  // namespace microgo::explore
