// How a zone stands with an aim: proved, lost, or with guesses at the work of showing either.
#pragma once

#include "solver/proof/record.h"

namespace microgo {

struct Prospect {
  static constexpr float kLost = 0x1p100F;

  float to_win = kLost;
  float to_lose = kLost;
  RecordId lemma = kNoRecord;
  int eyes = 0;  // of the lemma

  bool proved() const { return lemma != kNoRecord; }
  bool lost() const { return to_win >= kLost; }
  bool hopeful() const { return proved() || to_win < to_lose; }
};

}  // namespace microgo
