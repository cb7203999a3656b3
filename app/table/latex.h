// The winners as LaTeX tables, and the first moves as diagrams, for a paper.
#pragma once

#include <string>

#include "app/table/layout.h"

namespace microgo::table {

// The file starts with this, and only a file that does is replaced.
inline constexpr char kLatexNotice[] = "% Made by microgo table";

// A whole document that needs only TikZ. Each table and diagram can be lifted out of it.
std::string RowsToLatex(Rows rows);

}  // namespace microgo::table
