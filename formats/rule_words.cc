#include "formats/rule_words.h"

#include <cmath>

#include "absl/strings/str_cat.h"

namespace microgo {
namespace {

std::string OnChains(const Rules& rules) {
  const std::string chains =
      "Stones of one colour that are joined along the lines form a chain. Its liberties are the "
      "empty points next to it.";
  const std::string needs = rules.liberties == 1
                                ? "no liberties"
                                : absl::StrCat("fewer than ", rules.liberties, " liberties");
  if (rules.goal == Goal::kNoCapture) {
    return absl::StrCat("No move may leave a chain with ", needs, ", whoever owns it. ", chains);
  }
  return absl::StrCat("A chain with ", needs, " is captured: it is taken off the board. ", chains);
}

std::string OnRemoval(const Rules& rules) {
  return rules.removal == Removal::kOpponentFirst
             ? "Your captures come off first, and the points that they leave count as liberties of "
               "the stone that you have just played."
             : "Chains of every colour come off at the same moment, so capturing does not save "
               "your own.";
}

std::string OnSuicide(const Rules& rules) {
  if (rules.suicide == Suicide::kMulti) {
    return "You may play so that your own chain comes off (suicide), unless the new stone is the "
           "only one to go.";
  }
  return absl::StrCat(
      "You may not play so that your own chain comes off (suicide)",
      rules.removal == Removal::kSimultaneous ? ", unless you capture with the same move." : ".");
}

std::string OnRepetition(const Rules& rules) {
  constexpr const char* kByRepetition[] = {
      "Your stone may not bring back any board that has stood before (positional superko).",
      ("Your stone may not bring back a board that has stood with the same player to move "
       "(situational superko)."),
      "Your stone may not bring back the board as it was before the last move (ko).",
      "There is no ko rule: any board may come back."};
  return absl::StrCat(kByRepetition[static_cast<int>(rules.repetition)],
                      rules.endless() ? " A game that goes round in circles is a draw." : "");
}

std::string OnWinningByArea(const Rules& rules) {
  if (rules.players > 2) return "Each player tries for as much area as possible.";
  if (rules.komi == 0) return "The larger area wins, and equal areas are a draw.";
  return absl::StrCat(rules.komi > 0 ? "White" : "Black", " adds ", std::abs(rules.komi),
                      " to that (komi), and the larger total wins.",
                      rules.komi == std::floor(rules.komi) ? " Equal totals are a draw." : "");
}

std::vector<std::string> OnTheEnd(const Rules& rules) {
  if (rules.scored()) {
    return {absl::StrCat("You may pass. The game ends when ",
                         rules.players == 2 ? "both players pass" : "every player passes",
                         " in a row. ",
                         rules.dead_stones_off
                             ? "Dead stones then come off: the score is the one that both sides "
                               "would reach by playing on as well as possible."
                             : "No stone is then taken off as dead, so capture before you pass."),
            "Your area is your stones on the board, and the empty regions that touch only your "
            "colour. Captured stones earn nothing. " +
                OnWinningByArea(rules)};
  }
  return {absl::StrCat(
      "You may not pass. ", rules.goal == Goal::kFirstCapture ? "The first to capture wins. " : "",
      rules.players == 2 ? "If you have no legal move, you lose."
                         : "The first player with no legal move is the one loser.")};
}

}  // namespace

std::vector<std::string> ExplainRules(const Rules& rules) {
  std::vector<std::string> items = {OnChains(rules)};
  if (rules.goal != Goal::kNoCapture)
    items.insert(items.end(), {OnRemoval(rules), OnSuicide(rules)});
  if (rules.boards_can_recur()) items.push_back(OnRepetition(rules));
  for (const std::string& item : OnTheEnd(rules)) items.push_back(item);
  return items;
}

}  // namespace microgo
