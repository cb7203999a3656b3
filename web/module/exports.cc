// What worker.js calls. Addresses and sizes cross over as plain numbers.
#include <cstdlib>
#include <string>
#include <vector>

#include "app/explore/reply.h"
#include "solver/guide/shipped.h"

namespace {

std::vector<std::string_view>& GuideFiles() {
  static std::vector<std::string_view> files(microgo::GuideFilesForEveryBoard().begin(),
                                             microgo::GuideFilesForEveryBoard().end());
  return files;
}

}  // namespace

// The module has the guides for every board, where they are compressed, and the page adds any for
// its own. Defined here, this keeps the solver library's copy of them all out of the link.
std::span<const std::string_view> microgo::ShippedGuideFiles() { return GuideFiles(); }

// The page asks for no proof files. Defined here, these keep their writers and zstd out of the
// link.
absl::StatusOr<microgo::Proof> microgo::MakeProof(const Game&, const Answer&, ProofForm,
                                                  const std::atomic<bool>*) {
  return absl::UnimplementedError("the page writes no proofs");
}

absl::StatusOr<microgo::Proof> microgo::MakeCover(const Game&, const Answer&,
                                                  std::vector<CitedProof>) {
  return absl::UnimplementedError("the page writes no proofs");
}

extern "C" {

[[clang::import_module("page"), clang::import_name("progress")]] void ReportProgress(double nodes,
                                                                                     bool training);

[[clang::export_name("allocate")]] void* Allocate(size_t size) { return std::malloc(size); }

// The bytes come from `allocate`, and are kept.
[[clang::export_name("addGuide")]] void AddGuide(const char* bytes, size_t size) {
  GuideFiles().emplace_back(bytes, size);
}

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
