// --from-proof: a proof file as the strategy that solve and play follow.
#pragma once

#include "app/book/proof_book.h"
#include "cli/game_flags.h"

namespace microgo::cli {

struct ProofGame {
  book::ProofBook book;
  NamedGame named;  // the proof's start, and any --moves
};

// Checks the file. Other flags that name a game must agree with it.
absl::StatusOr<ProofGame> ReadProofGame(const Arguments& arguments, ThirdOccurrence third);

// For an error of that. A proof that is not valid has an exit code of its own.
absl::StatusOr<ExitCode> FailureOf(const Arguments& arguments, const absl::Status& error);

absl::StatusOr<ExitCode> SolveFromProof(const Arguments& arguments);

}  // namespace microgo::cli
