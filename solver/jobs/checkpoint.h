// A folder of finished pieces. Each file is written whole or not at all, and none is ever changed,
// so the folder is in order whenever the run ends. docs/formats.md specifies it.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "solver/jobs/piece_store.h"

namespace microgo::jobs {

class Checkpoint final : public PieceStore {
 public:
  // Makes the folder or reads it, and keeps other runs out of it. Refuses one that is damaged, in
  // use or of another problem, and leaves that as it is.
  static absl::StatusOr<std::shared_ptr<Checkpoint>> Open(const std::filesystem::path& folder,
                                                          const Game& game);
  ~Checkpoint() override;

  absl::Status Add(Piece piece) override;
  absl::StatusOr<std::string> ProofOf(size_t piece) const override;
  absl::Status SetGuide(const Guide& guide) override;

 private:
  Checkpoint(std::filesystem::path folder, Game game);

  absl::Status Lock();
  absl::Status CheckProblem();
  absl::Status Load();
  absl::StatusOr<Piece> Read(uint64_t number) const;
  absl::Status Refusal(const std::string& cause) const;
  std::filesystem::path FileOf(uint64_t number) const;
  std::string Checksum(std::string_view bytes) const;

  std::filesystem::path folder_;
  Game game_;
  int version_ = 0;  // that it was begun with, which its checksums cover
  int lock_ = -1;
  std::vector<uint64_t> numbers_;  // of the pieces' files, rising
};

}  // namespace microgo::jobs
