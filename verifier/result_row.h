// Checks one row of results.jsonl against the proofs that it names.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "json.h"

namespace microgo::verifier {

struct RowVerdict {
  int proofs = 0;         // that were there, and bear the row out
  std::string summary;    // "4x4 microgo: black"
  std::string unchecked;  // what it states on the strength of proofs that are not there
};

// "4x4 microgo", however the row spells them.
std::string CellOf(const Json& row);

std::vector<std::filesystem::path> ProofFilesOf(const Json& row,
                                                const std::filesystem::path& folder);

// Throws a Refusal unless the row agrees with itself and with its proofs.
RowVerdict CheckRow(const Json& row, const std::filesystem::path& folder, const Limits& limits);

}  // namespace microgo::verifier
