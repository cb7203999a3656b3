// A report as files: claims.md, and its figures in a folder beside it.
#pragma once

#include <filesystem>

#include "absl/status/status.h"
#include "app/claims/report.h"

namespace microgo::claims {

// Refuses, before the long work, a folder whose claims.md is someone else's.
absl::Status CheckFolder(const std::filesystem::path& folder);

// Makes the folder if need be, and removes the figures that the page no longer has. Changes nothing
// if it would replace a file of someone else's.
absl::Status WriteFolder(const Report& report, const std::filesystem::path& folder);

}  // namespace microgo::claims
