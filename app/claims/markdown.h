// A report as a page for a code host: results/claims.md.
#pragma once

#include <cstdint>
#include <string>

#include "app/claims/report.h"

namespace microgo::claims {

// The page starts with this, and only a page that does is replaced.
inline constexpr char kPageTitle[] = "# Published claims, checked";

enum class Boards : uint8_t { kText, kFigures };

// The claims that are refuted come first.
std::string ToMarkdown(const Report& report, Boards boards);

// Where the page looks for the figure of an entry's diagram, from its own folder.
inline constexpr char kFigureFolder[] = "claims";
std::string FigureFile(const Entry& entry, size_t diagram);

}  // namespace microgo::claims
