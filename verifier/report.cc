#include "report.h"

#include <sstream>

#include "json.h"
#include "rule_names.h"

namespace microgo::verifier {
namespace {

std::string Joined(const std::vector<std::string>& words, const char* between) {
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : between) + word;
  return text;
}

std::string JsonList(std::vector<std::string> words) {
  for (std::string& word : words) word = ToJson(word);
  return '[' + Joined(words, ", ") + ']';
}

std::string JsonFields(const Rules& rules, const Outcome& outcome) {
  if (rules.players == 2) {
    const std::string winner = "\"winner\": " + ToJson(outcome.winner);
    if (outcome.no_score) return winner + R"(, "score": null)";
    return winner + (outcome.score ? ", \"score\": " + std::to_string(*outcome.score) : "");
  }
  const bool area = rules.goal == Goal::kArea;
  std::vector<std::string> colours;
  for (const int guarantee : outcome.guarantees) {
    const std::string safe = guarantee != 0 ? "true" : "false";
    colours.push_back(ToJson(PlayerName(colours.size())) + ": " +
                      (area ? std::to_string(guarantee) : safe));
  }
  return R"("winner": null, )" + ToJson(area ? "area" : "safe") + ": {" + Joined(colours, ", ") +
         "}";
}

}  // namespace

std::string Words(const Rules& rules, const Outcome& outcome) {
  if (outcome.no_score) return outcome.winner + ", and endless play leaves no score";
  if (outcome.score) {
    return outcome.winner + ", score " + std::to_string(*outcome.score) + " before komi";
  }
  if (rules.players == 2) return outcome.winner;
  std::vector<std::string> colours;
  for (const int guarantee : outcome.guarantees) {
    const std::string safe = guarantee != 0 ? " is safe" : " can be made to lose";
    colours.push_back(PlayerName(colours.size()) +
                      (rules.goal == Goal::kArea ? " gets " + std::to_string(guarantee) : safe));
  }
  return Joined(colours, ", ");
}

std::string TextReport(const Verdict& verdict) {
  std::ostringstream out;
  if (!verdict.valid) {
    out << (verdict.fault == Fault::kTooLarge ? "NOT CHECKED: " : "NOT VALID: ") << verdict.reason
        << "\n";
    if (verdict.line) {
      out << "line:    "
          << (verdict.line->empty() ? "none, it fails at its start" : Joined(*verdict.line, " "))
          << "\n";
    }
    return out.str();
  }
  const bool empty = verdict.position.find_first_of("XORG") == std::string::npos;
  const std::string heading = verdict.rules.players == 2 ? "winner" : "result";
  out << "The proof is valid.\n"
      << "board:   " << verdict.board << "\n"
      << "rules:   " << RulesToText(verdict.rules) << " (" << DescribeRules(verdict.rules) << ")\n"
      << "start:   " << (empty ? "the empty board" : verdict.position) << ", " << verdict.to_move
      << " to move" << (verdict.moves.empty() ? "" : ", then ") << Joined(verdict.moves, " ")
      << "\n"
      << heading << ":  " << Words(verdict.rules, verdict) << "\n"
      << "nodes:   " << verdict.nodes;
  if (verdict.settled_nodes > 0)
    out << ", of which a static rule settles " << verdict.settled_nodes;
  out << "\n";
  if (!verdict.after_move.empty()) {
    out << heading << " after "
        << (verdict.covers_every_move ? "every legal move" : "some moves only") << ":\n";
  }
  for (const auto& [move, outcome] : verdict.after_move) {
    out << "  " << move << std::string(7 - move.size(), ' ') << Words(verdict.rules, outcome)
        << "\n";
  }
  return out.str();
}

std::string JsonReport(const Verdict& verdict) {
  std::ostringstream out;
  if (!verdict.valid) {
    out << R"({"valid": false, "reason": )" << ToJson(verdict.reason);
    if (verdict.line) out << R"(, "line": )" << JsonList(*verdict.line);
    if (verdict.fault == Fault::kTooLarge) out << R"(, "status": "unknown")";
    return out.str() + "}\n";
  }
  out << R"({"valid": true, "board": )" << ToJson(verdict.board)          //
      << R"(, "rules": )" << RulesToJson(verdict.rules)                   //
      << R"(, "rules_name": )" << ToJson(RulesToText(verdict.rules))      //
      << R"(, "start": {"position": )" << ToJson(verdict.position)        //
      << R"(, "to_move": )" << ToJson(verdict.to_move)                    //
      << R"(, "moves": )" << JsonList(verdict.moves)                      //
      << "}, " << JsonFields(verdict.rules, verdict) << R"(, "nodes": )"  //
      << verdict.nodes << R"(, "settled_nodes": )" << verdict.settled_nodes;
  if (!verdict.after_move.empty()) {
    std::vector<std::string> entries;
    entries.reserve(verdict.after_move.size());
    for (const auto& [move, outcome] : verdict.after_move) {
      entries.push_back(ToJson(move) + ": {" + JsonFields(verdict.rules, outcome) + "}");
    }
    out << R"(, "moves": {)" << Joined(entries, ", ") << R"(}, "covers_every_move": )"
        << std::boolalpha << verdict.covers_every_move;
  }
  return out.str() + "}\n";
}

std::string TextReport(const ResultsVerdict& verdict) {
  std::ostringstream out;
  for (const std::string& row : verdict.checked) out << "valid: " << row << "\n";
  for (const std::string& row : verdict.partly_checked) out << "in part: " << row << "\n";
  for (const std::string& reason : verdict.too_large) out << "NOT CHECKED: " << reason << "\n";
  for (const std::string& failure : verdict.failures) out << "NOT VALID: " << failure << "\n";
  out << "Rows checked: " << verdict.checked.size()
      << ". In part: " << verdict.partly_checked.size()
      << ". Not checked here, having no committed proof: " << verdict.not_checked;
  if (!verdict.too_large.empty()) out << ". Too large: " << verdict.too_large.size();
  out << ". Failures: " << verdict.failures.size() << ".\n";
  return out.str();
}

std::string JsonReport(const ResultsVerdict& verdict) {
  std::ostringstream out;
  out << R"({"valid": )" << std::boolalpha << verdict.valid() << R"(, "checked": )"
      << verdict.checked.size() << R"(, "partly_checked": )" << verdict.partly_checked.size()
      << R"(, "not_checked": )" << verdict.not_checked;
  if (!verdict.failures.empty()) {
    out << R"(, "reason": )" << ToJson(verdict.failures[0]) << R"(, "failures": )"
        << JsonList(verdict.failures);
  } else if (!verdict.too_large.empty()) {
    out << R"(, "reason": )" << ToJson(verdict.too_large[0]) << R"(, "status": "unknown")";
  }
  return out.str() + "}\n";
}

}  // namespace microgo::verifier
