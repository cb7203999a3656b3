// The proof of a piece, as it is stored and sent: its lemmas apart, so that others can use them.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace microgo::jobs {

// `lemmas` are the bytes of a LemmaList. With none it is just the compact proof.
absl::StatusOr<std::string> PackPieceProof(std::string_view lemmas, std::string_view compact);

absl::StatusOr<std::string> LemmasOfPiece(std::string_view packed);
std::string_view CompactProofOfPiece(std::string_view packed);

}  // namespace microgo::jobs
