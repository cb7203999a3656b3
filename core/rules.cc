#include "core/rules.h"

#include <cmath>

#include "core/move.h"

namespace microgo {
namespace {

constexpr Preset kPresets[] = {
    {"microgo", {}, "no passing or repeated board; whoever has no move loses"},
    {"beginner",
     {.repetition = Repetition::kSimple, .goal = Goal::kArea, .komi = 6.5},
     "area scoring with simple ko and komi 6.5"},
    {"atari-capture", {.liberties = 2}, "Microgo in which a chain in atari is captured"},
    {"atari-area",
     {.liberties = 2, .goal = Goal::kArea},
     "area scoring in which a chain in atari is captured"},
    {"simultaneous",
     {.removal = Removal::kSimultaneous, .suicide = Suicide::kMulti},
     "Microgo in which both colours are captured at once"},
    {"atari-simultaneous",
     {.liberties = 2, .removal = Removal::kSimultaneous},
     "chains in atari, of both colours, are captured at once"},
    {"alter-igo",
     {.removal = Removal::kSimultaneous,
      .suicide = Suicide::kMulti,
      .repetition = Repetition::kNone},
     "simultaneous capture with no ko rule"},
    {"alter-igo-atari",
     {.liberties = 2, .removal = Removal::kSimultaneous, .repetition = Repetition::kNone},
     "Alter Igo in which a chain in atari is captured"},
    {"area", {.goal = Goal::kArea}, "area scoring with positional superko"},
    {"tromp-taylor",
     {.suicide = Suicide::kMulti, .goal = Goal::kArea},
     "area scoring with positional superko and suicide"},
    {"chinese",
     {.goal = Goal::kArea, .komi = 7.5, .dead_stones_off = true},
     "area scoring with komi 7.5 and the dead stones off"},
    {"first-capture", {.goal = Goal::kFirstCapture}, "the first to capture a stone wins"},
    {"nogo", {.goal = Goal::kNoCapture}, "capturing is illegal; the player with no move loses"},
};

}  // namespace

absl::Status Rules::Validate() const {
  if (liberties < 1 || liberties > 4) {
    return absl::InvalidArgumentError("liberties must be from 1 to 4");
  }
  if (players < 2 || players > kMaxColours) {
    return absl::InvalidArgumentError("players must be 2, 3 or 4");
  }
  if (!std::isfinite(komi)) {
    return absl::InvalidArgumentError("komi must be a number");
  }
  if (komi != 0 && goal != Goal::kArea) {
    return absl::InvalidArgumentError("komi needs the area goal: no other goal has a score");
  }
  if (komi != 0 && players > 2) {
    return absl::InvalidArgumentError("komi needs two players: it is White's against Black");
  }
  if (goal == Goal::kFirstCapture && players > 2) {
    return absl::InvalidArgumentError(
        "first-capture needs two players: with more, a capture names no one loser");
  }
  if (dead_stones_off && (!scored() || players > 2 || repetition != Repetition::kPositional)) {
    return absl::InvalidArgumentError(
        "chinese judges dead stones under positional superko: for another ko rule, start from "
        "--rules area");
  }
  return absl::OkStatus();
}

std::span<const Preset> Presets() { return kPresets; }

}  // namespace microgo
