// An answer as a file that microgo-verify can check. docs/proof-formats.md specifies both forms.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "core/game.h"
#include "solver/proof/answer.h"
#include "solver/proof/citation.h"
#include "solver/proof/lemma_list.h"

namespace microgo {

inline constexpr int kPlainProofVersion = 1;
inline constexpr int kCompactProofVersion = 2;
inline constexpr int kJoinedProofVersion = 2;

enum class ProofForm : uint8_t { kPlain, kCompact };

// Plain for a name that ends in .json, in any case.
ProofForm ProofFormOf(const std::filesystem::path& file);

struct Proof {
  std::string bytes;
  uint64_t nodes = 0;  // as the checker counts them
};

// Whether the form can hold any proof about this game.
absl::Status CheckProofForm(const Game& start, ProofForm form);

// Says before a search what would stop its proof being written to `file`, as far as can be known.
absl::Status CheckProofTarget(const Game& start, const Question& question,
                              const std::filesystem::path& file);

// `answer` is Solve()'s for `start`. Refuses one that is unfinished or that the form cannot hold.
// The error is kCancelled if `interrupt` is raised or memory runs out. With `list` the
// lemmas go there, and the proof is a piece that needs them in a library.
absl::StatusOr<Proof> MakeProof(const Game& start, const Answer& answer, ProofForm form,
                                const std::atomic<bool>* interrupt = nullptr,
                                LemmaList* list = nullptr);

// A part of a joined proof that holds these lemmas, in the form of a library.
absl::StatusOr<Proof> MakeLibrary(const Game& start, LemmaList lemmas);

// The first part of a joined proof: it proves the answer's theorems by citing the pieces.
absl::StatusOr<Proof> MakeCover(const Game& start, const Answer& answer,
                                std::vector<CitedProof> pieces);

}  // namespace microgo
