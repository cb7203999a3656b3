// What worker.js calls. Addresses and sizes cross over as plain numbers.
#include <cstdlib>
#include <string>
#include <vector>

#include "app/explore/reply.h"
#include "solver/jobs/piece_proof.h"

// The page asks for no proof files. Defined here, these keep their writers and zstd out of the
// link.
absl::StatusOr<microgo::Proof> microgo::MakeProof(const Game&, const Answer&, ProofForm,
                                                  const std::atomic<bool>*, LemmaList*) {
  return absl::UnimplementedError("the page writes no proofs");
}

absl::StatusOr<microgo::Proof> microgo::MakeLibrary(const Game&, LemmaList) {
  return absl::UnimplementedError("the page writes no proofs");
}

absl::StatusOr<std::string> microgo::jobs::PackPieceProof(std::string_view, std::string_view) {
  return absl::UnimplementedError("the page writes no proofs");
}

absl::StatusOr<std::string> microgo::jobs::LemmasOfPiece(std::string_view) { return ""; }

std::string_view microgo::jobs::CompactProofOfPiece(std::string_view packed) { return packed; }

absl::StatusOr<microgo::Proof> microgo::MakeCover(const Game&, const Answer&,
                                                  std::vector<CitedProof>) {
  return absl::UnimplementedError("the page writes no proofs");
}

extern "C" {

[[clang::import_module("page"), clang::import_name("progress")]] void ReportProgress(double nodes,
                                                                                     bool training);

[[clang::export_name("allocate")]] void* Allocate(size_t size) { return std::malloc(size); }

// The request comes from `allocate`, and is freed. The reply lasts until the next one.
[[clang::export_name("reply")]] const char* ReplyTo(char* request, size_t size) {
  static std::string reply;
  static microgo::play::Analyst analyst(
      {.threads = 1, .progress = [](const microgo::Progress& progress) {
         ReportProgress(static_cast<double>(progress.nodes), progress.training);
       }});
  reply = microgo::explore::Reply({request, size}, analyst);
  std::free(request);
  return reply.c_str();
}

}  // extern "C"
