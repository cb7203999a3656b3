#include "verifier/io/rule_names.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <sstream>
#include <utility>
#include <vector>

#include "verifier/io/notation.h"
#include "verifier/io/refusal.h"

namespace microgo::verifier {
namespace {

// In the order of the enumerations.
constexpr std::array kLiberties = {"1", "2", "3", "4"};
constexpr std::array kPlayers = {"2", "3", "4"};
constexpr std::array kRemovals = {"opponent-first", "simultaneous"};
constexpr std::array kSuicides = {"forbidden", "multi"};
constexpr std::array kRepetitions = {"positional", "situational", "simple", "none"};
constexpr std::array kGoals = {"last-move", "first-capture", "no-capture", "area"};

struct Preset {
  const char* name;
  Rules rules;
  bool canonical = true;
};

constexpr auto kAtOnce = Removal::kSimultaneous;
// Within a goal the plainer come first, and so win a tie when rules are named.
constexpr std::array<Preset, 13> kPresets = {{
    {"microgo", {}},
    {"atari-capture", {.liberties = 2}},
    {"simultaneous", {.removal = kAtOnce, .suicide = Suicide::kMulti}},
    {"atari-simultaneous", {.liberties = 2, .removal = kAtOnce}},
    {"alter-igo",
     {.removal = kAtOnce, .suicide = Suicide::kMulti, .repetition = Repetition::kNone}},
    {"alter-igo-atari", {.liberties = 2, .removal = kAtOnce, .repetition = Repetition::kNone}},
    {"area", {.goal = Goal::kArea}},
    {"atari-area", {.liberties = 2, .goal = Goal::kArea}},
    {"tromp-taylor", {.suicide = Suicide::kMulti, .goal = Goal::kArea}},
    {"beginner", {.repetition = Repetition::kSimple, .goal = Goal::kArea, .komi = 6.5}},
    // A proof plays every capture out, so to the checker this is only another spelling.
    {"chinese", {.goal = Goal::kArea, .komi = 7.5}, false},
    {"first-capture", {.goal = Goal::kFirstCapture}},
    {"nogo", {.goal = Goal::kNoCapture}},
}};

template <size_t kSize>
int Choose(const std::array<const char*, kSize>& names, std::string_view axis,
           std::string_view value) {
  const auto found = std::find(names.begin(), names.end(), Folded(value));
  if (found == names.end()) Malformed("the rule " + Quoted(axis) + " cannot be " + Quoted(value));
  return static_cast<int>(found - names.begin());
}

void SetAxis(Rules& rules, std::string_view axis, std::string_view value) {
  if (axis == "liberties") {
    rules.liberties = 1 + Choose(kLiberties, axis, value);
  } else if (axis == "removal") {
    rules.removal = static_cast<Removal>(Choose(kRemovals, axis, value));
  } else if (axis == "suicide") {
    rules.suicide = static_cast<Suicide>(Choose(kSuicides, axis, value));
  } else if (axis == "repetition") {
    rules.repetition = static_cast<Repetition>(Choose(kRepetitions, axis, value));
  } else if (axis == "goal") {
    rules.goal = static_cast<Goal>(Choose(kGoals, axis, value));
  } else if (axis == "komi") {
    const char* end = value.data() + value.size();
    const auto [stop, error] = std::from_chars(value.data(), end, rules.komi);
    if (error != std::errc() || stop != end || !std::isfinite(rules.komi)) {
      Malformed("the komi cannot be " + Quoted(value));
    }
  } else if (axis == "players") {
    rules.players = 2 + Choose(kPlayers, axis, value);
  } else {
    Malformed("the rule " + Quoted(axis) + " is unknown to this checker");
  }
}

// Komi means nothing without a score.
Rules Sensible(Rules rules) {
  if (rules.goal != Goal::kArea) rules.komi = 0;
  if (rules.players > 2 && (rules.komi != 0 || rules.goal == Goal::kFirstCapture)) {
    Malformed("komi and first-capture need two players");
  }
  return rules;
}

}  // namespace

std::string NumberText(double number) {
  char digits[32];
  return {digits, std::to_chars(digits, digits + sizeof(digits), number).ptr};
}

AxisValues AxesOf(const Rules& rules) {
  AxisValues axes = {{"liberties", std::to_string(rules.liberties)},
                     {"removal", kRemovals[static_cast<int>(rules.removal)]},
                     {"suicide", kSuicides[static_cast<int>(rules.suicide)]},
                     {"repetition", kRepetitions[static_cast<int>(rules.repetition)]},
                     {"goal", kGoals[static_cast<int>(rules.goal)]}};
  if (rules.goal == Goal::kArea) axes.emplace_back("komi", NumberText(rules.komi));
  if (rules.players > 2) axes.emplace_back("players", std::to_string(rules.players));
  return axes;
}

Rules RulesFromAxes(const AxisValues& axes) {
  Rules rules;
  for (const auto& [axis, value] : axes) SetAxis(rules, axis, value);
  return Sensible(rules);
}

Rules RulesFromText(std::string_view text) {
  std::string spaced(text);
  std::replace(spaced.begin(), spaced.end(), '=', ' ');
  std::istringstream words(spaced);
  std::string name;
  words >> name;
  const auto* preset = std::find_if(kPresets.begin(), kPresets.end(),
                                    [&](const Preset& p) { return p.name == Folded(name); });
  if (preset == kPresets.end()) Malformed("there is no preset " + Quoted(name));
  Rules rules = preset->rules;
  for (std::string flag, value; words >> flag;) {
    if (!flag.starts_with("--") || !(words >> value)) {
      Malformed("expected a flag and its value at " + Quoted(flag));
    }
    SetAxis(rules, flag.substr(2), value);
  }
  return Sensible(rules);
}

std::string RulesToText(const Rules& rules) {
  std::string best;
  size_t fewest_flags = SIZE_MAX;
  for (const Preset& preset : kPresets) {
    if (preset.rules.goal != rules.goal || !preset.canonical) continue;
    const AxisValues given = AxesOf(preset.rules);
    std::string text = preset.name;
    size_t flags = 0;
    for (const auto& axis : AxesOf(rules)) {
      if (std::find(given.begin(), given.end(), axis) != given.end()) continue;
      text += " --" + axis.first + " " + axis.second;
      ++flags;
    }
    if (flags < fewest_flags) {
      fewest_flags = flags;
      best = text;
    }
  }
  return best;
}

bool IsAxis(std::string_view name) {
  constexpr std::array kAxes = {"liberties", "removal", "suicide", "repetition",
                                "goal",      "komi",    "players"};
  return std::find(kAxes.begin(), kAxes.end(), name) != kAxes.end();
}

}  // namespace microgo::verifier
