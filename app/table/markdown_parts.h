// What the front page and the pages of the rule sets have in common.
#pragma once

#include <string>

#include "absl/functional/function_ref.h"
#include "app/table/layout.h"

namespace microgo::table {

// A page starts with this, and only a page that does is replaced.
inline constexpr char kGeneratedNotice[] = "<!-- Made by microgo table";

// The notice, and the title.
std::string PageHead(const std::string& title);

// For text that came from a file.
std::string Escaped(const std::string& text);

std::string Line(const Cells& cells);

// One rule set's boards as LayOut() has them. `heading` is over the cells of the list.
std::string Grid(Rows rule_set, const char* heading,
                 absl::FunctionRef<std::string(const Row&)> text);

// Of the row's first moves, on the page of its rule set.
std::string AnchorOf(const Row& row);

// A link to that anchor on `page`. Its title names the row, for scripts/build-site.
std::string WinnerCell(const Row& row, const std::string& page);

// What the rules are and how to read the results, and the grid of winners.
std::string Winners(Rows rule_set, const std::string& page);

}  // namespace microgo::table
