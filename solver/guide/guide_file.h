// What can be told of a guide's file without reading its weights.
#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "core/rules.h"

namespace microgo {

struct GuideLabel {
  Rules rules;
  int points;  // its board's width times its height; 0 if it is for every board
};

absl::StatusOr<GuideLabel> LabelOfGuideFile(std::string_view bytes);

}  // namespace microgo
