// What can be told of a guide's file without reading its weights.
#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "core/rules.h"

namespace microgo {

absl::StatusOr<Rules> RulesOfGuideFile(std::string_view bytes);

}  // namespace microgo
