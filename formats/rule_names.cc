#include "formats/rule_names.h"

#include <algorithm>
#include <charconv>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "core/move.h"
#include "core/status_macros.h"
#include "formats/text.h"

namespace microgo {
namespace {

std::string Hyphenated(std::string_view text) {
  std::string name = Normalise(text);
  std::replace(name.begin(), name.end(), '_', '-');
  std::replace(name.begin(), name.end(), ' ', '-');
  return name;
}

std::vector<std::string> ValuesOf(const Axis& axis) { return absl::StrSplit(axis.values, '|'); }

// An axis whose values are listed in order, the first standing for `kFirst`.
template <auto kField, int kFirst = 0>
constexpr Axis Listed(const char* name, const char* values, const char* help) {
  return {name, values, help,
          [](const Axis& axis, std::string_view value, Rules& rules) {
            const std::vector<std::string> names = ValuesOf(axis);
            const auto found = std::find(names.begin(), names.end(), Hyphenated(value));
            if (found == names.end()) {
              return absl::InvalidArgumentError(absl::StrCat("--", axis.name, " must be one of ",
                                                             absl::StrJoin(names, ", "), ", not ",
                                                             Quoted(value)));
            }
            rules.*kField = static_cast<std::remove_reference_t<decltype(rules.*kField)>>(
                found - names.begin() + kFirst);
            return absl::OkStatus();
          },
          [](const Axis& axis, const Rules& rules) {
            static const std::vector<std::string> names = ValuesOf(axis);  // one for each kField
            return names[static_cast<int>(rules.*kField) - kFirst];
          }};
}

absl::Status SetKomi(const Axis& /*axis*/, std::string_view value, Rules& rules) {
  MICROGO_ASSIGN_OR_RETURN(rules.komi, ParseNumber(value, "--komi"));
  return absl::OkStatus();
}

// The shortest text that reads back exactly: rounding 24.9999999 would change who wins.
std::string GetKomi(const Axis& /*axis*/, const Rules& rules) {
  char text[32];
  return {text, std::to_chars(text, std::end(text), rules.komi + 0.0).ptr};
}

constexpr Axis kAxes[] = {
    Listed<&Rules::liberties, 1>("liberties", "1|2|3|4", "A chain with fewer is removed"),
    Listed<&Rules::removal>("removal", "opponent-first|simultaneous",
                            "Whose short chains go first"),
    Listed<&Rules::suicide>("suicide", "forbidden|multi",
                            "Whether a move may remove its own chain"),
    Listed<&Rules::repetition>("repetition", "positional|situational|simple|none", "The ko rule"),
    Listed<&Rules::goal>("goal", "last-move|first-capture|no-capture|area", "How the game is won"),
    {"komi", "POINTS", "Added to White's area", SetKomi, GetKomi},
    Listed<&Rules::players, 2>("players", "2|3|4", "Black, white, red and green move in turn"),
};

absl::StatusOr<Rules> FindPreset(std::string_view name) {
  std::vector<std::string> names;
  for (const Preset& preset : Presets()) {
    if (Hyphenated(name) == preset.name) return preset.rules;
    names.emplace_back(preset.name);
  }
  const char* const instead =
      " here. In their place, --rules chinese takes dead stones off and counts area, and review "
      "adds the Japanese count for a record with RU[Japanese]";
  return absl::InvalidArgumentError(absl::StrCat("there are no rules called ", Quoted(name),
                                                 CountsTerritory(name) ? instead : "",
                                                 "; the presets are ", absl::StrJoin(names, ", ")));
}

absl::StatusOr<AxisValue> ParseAxisValue(const std::string& text) {
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(text, absl::MaxSplits(absl::ByAnyChar(" ="), 1));
  for (const Axis& axis : kAxes) {
    if (parts.first == axis.name) return AxisValue{&axis, parts.second};
  }
  return absl::InvalidArgumentError(
      absl::StrCat("the rules have no axis ", Quoted("--" + parts.first)));
}

std::vector<std::string> Amendments(const Rules& from, const Rules& to) {
  std::vector<std::string> flags;
  for (const Axis& axis : kAxes) {
    if (axis.Get(to) != axis.Get(from))
      flags.push_back(absl::StrCat(" --", axis.name, " ", axis.Get(to)));
  }
  return flags;
}

}  // namespace

std::span<const Axis> Axes() { return kAxes; }

bool CountsTerritory(std::string_view name) {
  const std::string plain = Normalise(name);
  return plain == "jp" || plain.starts_with("japan") || plain.starts_with("korea");
}

absl::StatusOr<Rules> ParseRules(std::string_view text, const std::vector<AxisValue>& more) {
  const std::vector<std::string> parts = absl::StrSplit(Normalise(text), " --");
  MICROGO_ASSIGN_OR_RETURN(Rules rules, FindPreset(parts.front()));
  std::vector<AxisValue> values;
  for (const std::string& part : std::span(parts).subspan(1)) {
    MICROGO_ASSIGN_OR_RETURN(values.emplace_back(), ParseAxisValue(part));
  }
  values.insert(values.end(), more.begin(), more.end());
  bool komi_given = false;
  for (const AxisValue& each : values) {
    MICROGO_RETURN_IF_ERROR(each.axis->Set(each.value, rules));
    komi_given |= each.axis->set == SetKomi;
  }
  if (!rules.scored() || rules.players > 2) {
    if (!komi_given) rules.komi = 0;
    rules.dead_stones_off = false;
  }
  MICROGO_RETURN_IF_ERROR(rules.Validate());
  return rules;
}

std::string FormatRules(const Rules& rules) {
  const auto distance = [&rules](const Preset& preset) {
    return std::tuple(preset.rules.dead_stones_off != rules.dead_stones_off,
                      preset.rules.goal != rules.goal, Amendments(preset.rules, rules).size(),
                      Amendments(Rules{}, preset.rules).size());
  };
  const std::span<const Preset> presets = Presets();
  const Preset& nearest = *std::min_element(
      presets.begin(), presets.end(),
      [&](const Preset& a, const Preset& b) { return distance(a) < distance(b); });
  return nearest.name + absl::StrJoin(Amendments(nearest.rules, rules), "");
}

}  // namespace microgo
