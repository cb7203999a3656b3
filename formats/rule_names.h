// Rules as text: the names of the presets, of the axes and of their values.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/rules.h"

namespace microgo {

// One table gives each axis its flag, its help, its parsing and its printing.
struct Axis {
  const char* name;    // "repetition"
  const char* values;  // "positional|situational|simple|none"
  const char* help;
  absl::Status (*set)(const Axis& axis, std::string_view value, Rules& rules);
  std::string (*get)(const Axis& axis, const Rules& rules);

  absl::Status Set(std::string_view value, Rules& rules) const { return set(*this, value, rules); }
  std::string Get(const Rules& rules) const { return get(*this, rules); }
};

std::span<const Axis> Axes();

struct AxisValue {
  const Axis* axis;
  std::string value;
};

// Whether that names the Japanese or the Korean rules, as a record's RU may.
bool CountsTerritory(std::string_view name);

// A preset and any axes, as typed after --rules: "microgo", "area --komi 24.5". `more` comes last.
// A preset's komi and its dead stones lapse when the goal or the players leave no use for them.
absl::StatusOr<Rules> ParseRules(std::string_view text, const std::vector<AxisValue>& more = {});

// The shortest such text from a preset with the same goal; of two, that from the plainer preset.
// Stored rows and their files bear this name, so a new preset must not change it.
std::string FormatRules(const Rules& rules);

}  // namespace microgo
