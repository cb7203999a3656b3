// microgo rules: lists the presets, and says what the rules in use mean.
#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "cli/game_flags.h"
#include "core/status_macros.h"
#include "formats/rule_names.h"
#include "formats/rule_words.h"

namespace microgo::cli {
namespace {

std::vector<std::string> Explain(const Rules& rules) {
  constexpr const char* kByPlayers[] = {"Black (X) and White (O)",
                                        "Black (X), White (O) and Red (R)",
                                        "Black (X), White (O), Red (R) and Green (G)"};
  std::vector<std::string> items = ExplainRules(rules);
  items.insert(items.begin(),
               absl::StrCat(kByPlayers[rules.players - 2],
                            " take turns, in that order, to put a stone on an empty point."));
  return items;
}

absl::StatusOr<ExitCode> Run(Arguments arguments) {
  if (!arguments.words.empty()) {
    if (arguments.Has("rules"))
      return absl::InvalidArgumentError("name the rules once, with or without --rules");
    arguments.flags["rules"] = {absl::StrJoin(arguments.words, " ")};
  }
  MICROGO_ASSIGN_OR_RETURN(const Rules rules, ReadRules(arguments));
  Json object = {{"rules", FormatRules(rules)}, {"explanation", Explain(rules)}};
  for (const Axis& axis : Axes()) object["axes"][axis.name] = axis.Get(rules);
  object["axes"].update(
      {{"liberties", rules.liberties}, {"komi", rules.komi}, {"players", rules.players}});
  std::string text = FormatRules(rules) + ":\n";
  for (const std::string& item : Explain(rules)) text += "  - " + Wrapped(item, "    ").substr(4);
  text += "\nPresets, for --rules:\n";
  for (const Preset& preset : Presets()) {
    object["presets"][preset.name] = preset.summary;
    absl::StrAppendFormat(&text, "  %-20s%s\n", preset.name, preset.summary);
  }
  arguments.json() ? PrintJson(object) : Print(text);
  return kDone;
}

}  // namespace

Command RulesCommand() {
  return {"rules",     "List the presets, and explain a rule set",
          "preset",    "The same as --rules",
          RuleFlags(), [](const Arguments& arguments) { return Run(arguments); }};
}

}  // namespace microgo::cli
