// A joined proof: a cover that states the claims, and compact proofs of positions some moves on.
// Each piece is checked by itself, under its whole history, so a thread holds one at a time.
#pragma once

#include <istream>
#include <string_view>

#include "verify.h"

namespace microgo::verifier {

bool LooksJoined(std::string_view file);

// The limits are for each piece.
Verdict VerifyJoined(std::istream& in, const Limits& limits);

}  // namespace microgo::verifier
