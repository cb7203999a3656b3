#include "solver/jobs/piece_proof.h"

#include <zstd.h>

namespace microgo::jobs {
namespace {

// The zstd frame that it begins with, if it has lemmas.
std::string_view FrameOf(std::string_view packed) {
  const size_t size = ZSTD_findFrameCompressedSize(packed.data(), packed.size());
  return packed.substr(0, ZSTD_isError(size) ? 0 : size);
}

}  // namespace

absl::StatusOr<std::string> PackPieceProof(std::string_view lemmas, std::string_view compact) {
  if (lemmas.empty()) return std::string(compact);
  std::string packed(ZSTD_compressBound(lemmas.size()), '\0');
  const size_t size = ZSTD_compress(packed.data(), packed.size(), lemmas.data(), lemmas.size(), 1);
  if (ZSTD_isError(size)) return absl::InternalError(ZSTD_getErrorName(size));
  return packed.substr(0, size).append(compact);
}

absl::StatusOr<std::string> LemmasOfPiece(std::string_view packed) {
  constexpr size_t kBestRatio = 100;  // far beyond that of any real list
  const std::string_view frame = FrameOf(packed);
  if (frame.empty()) return "";
  const uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  std::string lemmas(size <= kBestRatio * frame.size() ? size : 0, '\0');
  if (ZSTD_decompress(lemmas.data(), lemmas.size(), frame.data(), frame.size()) != size)
    return absl::DataLossError("the lemmas of a piece are damaged");
  return lemmas;
}

std::string_view CompactProofOfPiece(std::string_view packed) {
  return packed.substr(FrameOf(packed).size());
}

}  // namespace microgo::jobs
