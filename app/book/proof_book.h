// A proof file as a book of moves. The checker reads it, so a book holds nothing that it has not
// accepted.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <memory>

#include "absl/status/statusor.h"
#include "app/play/book.h"

namespace microgo::book {

class Strategies;

class ProofBook final : public play::Book {
 public:
  // The error is kDataLoss for a proof that is not valid, and kCancelled if `memory` is too small
  // or `interrupt` was raised.
  static absl::StatusOr<ProofBook> Open(const std::filesystem::path& file, uint64_t memory,
                                        const std::atomic<bool>* interrupt);

  // The position that the proof is about.
  const Game& start() const { return start_; }
  // Whether the game passes through that. Its komi may differ, since a proof is about leads.
  bool Covers(const Game& game) const;

  std::vector<play::Promise> Follow(const Game& game) const override;

 private:
  ProofBook(Game start, std::shared_ptr<const Strategies> strategies)
      : start_(std::move(start)), strategies_(std::move(strategies)) {}

  Game start_;
  std::shared_ptr<const Strategies> strategies_;
};

}  // namespace microgo::book
