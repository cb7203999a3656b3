// A result as one player sees it, and the words and marks for it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/game.h"
#include "formats/notation.h"
#include "formats/sgf/writer.h"
#include "formats/text.h"

namespace microgo::play {

// In the order in which a player would choose them.
enum class Outcome : uint8_t { kLoss, kUnknown, kDraw, kWin };

inline Outcome OutcomeFor(Colour colour, std::optional<Winner> winner) {
  if (!winner) return Outcome::kUnknown;
  if (winner == Winner::kDraw) return Outcome::kDraw;
  return winner == WinnerOf(colour) ? Outcome::kWin : Outcome::kLoss;
}

inline char SymbolOf(Outcome outcome) { return "-?=+"[static_cast<int>(outcome)]; }

inline sgf::Mark SgfMarkOf(Outcome outcome) {
  return outcome == Outcome::kWin    ? sgf::Mark::kWinning
         : outcome == Outcome::kLoss ? sgf::Mark::kLosing
                                     : sgf::Mark::kNone;
}

// "Black wins", "a draw" or "unknown".
inline std::string DescribeWinner(std::optional<Winner> winner) {
  if (!winner) return "unknown";
  return winner == Winner::kDraw ? "a draw" : Capitalised(FormatWinner(*winner)) + " wins";
}

}  // namespace microgo::play
