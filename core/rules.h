// A game's rules: one value on each axis. A preset is a row of data.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

#include "absl/status/status.h"
#include "core/bits.h"
#include "core/move.h"

namespace microgo {

enum class Removal : uint8_t { kOpponentFirst, kSimultaneous };
enum class Suicide : uint8_t { kForbidden, kMulti };
enum class Repetition : uint8_t { kPositional, kSituational, kSimple, kNone };
enum class Goal : uint8_t { kLastMove, kFirstCapture, kNoCapture, kArea };

// The defaults are Microgo.
struct Rules {
  int liberties = 1;  // a chain with fewer is short, and is removed
  Removal removal = Removal::kOpponentFirst;
  Suicide suicide = Suicide::kForbidden;
  Repetition repetition = Repetition::kPositional;
  Goal goal = Goal::kLastMove;
  double komi = 0;
  int players = 2;
  // A game that ends by passes gets the score that playing on would give: see Game::PlayedOn().
  bool dead_stones_off = false;

  bool superko() const {
    return repetition == Repetition::kPositional || repetition == Repetition::kSituational;
  }
  bool may_remove_own() const {
    return suicide == Suicide::kMulti || removal == Removal::kSimultaneous;
  }
  // Whether a player may pass, and whether the end is counted. They come with the same goal.
  bool passing() const { return goal == Goal::kArea; }
  bool scored() const { return goal == Goal::kArea; }
  // False when a stone stays where it is put for the rest of the game.
  bool boards_can_recur() const {
    return goal != Goal::kNoCapture && (goal != Goal::kFirstCapture || may_remove_own());
  }
  bool endless() const { return boards_can_recur() && !superko(); }
  // The least lead in area with which `colour` wins; 0 under the other goals.
  int WinningLead(Colour colour) const {
    // Beyond the largest board every komi is alike.
    const double points = std::clamp<double>(komi, -kMaxPoints - 1, kMaxPoints + 1);
    return scored() ? static_cast<int>(std::floor(colour == kBlack ? points : -points)) + 1 : 0;
  }

  // Refuses values out of range, and combinations that make no sense.
  absl::Status Validate() const;

  bool operator==(const Rules&) const = default;
};

struct Preset {
  const char* name;
  Rules rules;
  const char* summary;
};

std::span<const Preset> Presets();

}  // namespace microgo
