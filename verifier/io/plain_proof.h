// Reads a proof in the plain form.
#pragma once

#include <string_view>

#include "verifier/io/verdict.h"

namespace microgo::verifier {

Verdict VerifyPlain(std::string_view bytes, Budget& budget, Onlooker* onlooker);

}  // namespace microgo::verifier
