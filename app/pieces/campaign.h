// Solve(), in pieces: for a run that must outlive its process, its memory or its machine.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "app/pieces/checkpoint.h"
#include "app/pieces/crew.h"
#include "solver/solve.h"

namespace microgo::pieces {

struct Plan {
  std::optional<std::filesystem::path> checkpoint;
  std::optional<std::filesystem::path> proof;
  std::optional<double> piece_nodes;  // the size to aim at; empty for what suits memory and crew
  double piece_seconds = 180;
  uint64_t training_samples = 40'000'000;  // for a guide, if there is none and it needs one
  bool settle_first_moves = false;  // of an empty board: the proof states those that it decides
};

struct Outcome {
  Answer answer;  // it has no strategy
  size_t pieces = 0;
  size_t resumed = 0;      // of those, the ones that the checkpoint had already
  uint64_t all_nodes = 0;  // that those pieces took, in this run or an earlier one
  double all_seconds = 0;
  absl::Status proof_status;
  uint64_t proof_nodes = 0;
  uint64_t proof_bytes = 0;
};

// In nodes, for options with their defaults filled in.
double LargestPiece(const Options& options);

// Whether pieces that fit the memory are few enough to be worth starting on unasked.
bool PiecesWouldFit(const Game& game, const Options& given);

// Writes the plan's proof too, if the answer is found.
absl::StatusOr<Outcome> SolveInPieces(const Game& game, const Question& question,
                                      const Options& options, const Plan& plan, Crew& crew);

}  // namespace microgo::pieces
