#include "app/pieces/campaign.h"

#include <unistd.h>

#include <algorithm>
#include <new>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "app/pieces/split_decider.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "solver/guess.h"
#include "solver/judge.h"
#include "solver/proof/proof_writer.h"
#include "solver/proof/settled_moves.h"
#include "solver/resources.h"

namespace microgo::pieces {
namespace {

namespace fs = std::filesystem;

std::vector<size_t> PiecesOf(const Answer& answer, const SplitDecider& decider) {
  std::vector<size_t> pieces;
  const auto add = [&](const Verdict& verdict) {
    for (const Claim& claim : verdict.claims) {
      const std::vector<size_t>& more = decider.PiecesOf(claim.root);
      pieces.insert(pieces.end(), more.begin(), more.end());
    }
  };
  add(answer.verdict);
  for (const MoveVerdict& each : answer.moves) add(each.verdict);
  std::sort(pieces.begin(), pieces.end());
  pieces.erase(std::unique(pieces.begin(), pieces.end()), pieces.end());
  return pieces;
}

// One piece is in memory at a time. docs/proof-formats.md specifies the file.
absl::Status JoinProof(const Game& game, const Checkpoint& checkpoint,
                       const std::vector<size_t>& pieces, const fs::path& file, Outcome& outcome) {
  MICROGO_ASSIGN_OR_RETURN(const Proof cover, MakeCover(game, outcome.answer));
  return WriteFileInParts(file, [&](AppendToFile append) -> absl::Status {
    const auto put = [&](const std::string& bytes) {
      outcome.proof_bytes += bytes.size();
      return append(bytes);
    };
    MICROGO_RETURN_IF_ERROR(put("\x89MGPIECE" + LittleEndian(kJoinedProofVersion, 4)));
    MICROGO_RETURN_IF_ERROR(put(LittleEndian(cover.bytes.size(), 8) + cover.bytes));
    for (const size_t piece : pieces) {
      MICROGO_ASSIGN_OR_RETURN(const std::string proof, checkpoint.ProofOf(piece));
      MICROGO_RETURN_IF_ERROR(put(LittleEndian(proof.size(), 8) + proof));
      outcome.proof_nodes += checkpoint.pieces()[piece].proof_nodes;
    }
    return absl::OkStatus();
  });
}

}  // namespace

double LargestPiece(const Options& options) {
  // Several pieces should fit the memory together, since they have much in common.
  constexpr double kBytesPerNode = 300;
  constexpr double kNodesAMinute = 40e6;  // on one thread
  return std::min(options.memory / kBytesPerNode, kNodesAMinute * options.threads);
}

bool PiecesWouldFit(const Game& game, const Options& given) {
  constexpr uint64_t kLeastMemoryForPieces = 64 << 20;
  constexpr double kMostPieces = 1000;
  const Options options = WithDefaults(given);
  const auto guide = options.guide ? options.guide : Guide::Shipped(game.geometry(), game.rules());
  return guide && options.memory >= kLeastMemoryForPieces &&
         GuessNodes(guide->TurnedTo(game.geometry()), game, game.rules().WinningLead(kBlack)) <
             kMostPieces * LargestPiece(options);
}

absl::StatusOr<Outcome> SolveInPieces(const Game& game, const Question& question,
                                      const Options& options, const Plan& plan, Crew& crew) {
  MICROGO_RETURN_IF_ERROR(CheckQuestion(game, question, options));
  if (plan.proof && ProofFormOf(*plan.proof) == ProofForm::kPlain) {
    return absl::InvalidArgumentError(
        "a solve in pieces has no plain proof; give a name that does not end in .json");
  }
  // The pieces of a proof have to wait somewhere, and beside it there is likely to be room.
  std::optional<fs::path> folder = plan.checkpoint;
  if (!folder && plan.proof) {
    folder = plan.proof->parent_path() / absl::StrCat(".microgo-pieces-", getpid());
  }
  const absl::Cleanup tidy = [&] {
    std::error_code ignored;
    if (folder && !plan.checkpoint) fs::remove_all(*folder, ignored);
  };
  MICROGO_ASSIGN_OR_RETURN(const std::unique_ptr<Checkpoint> checkpoint,
                           Checkpoint::Open(folder, game));
  Outcome outcome{.resumed = checkpoint->pieces().size()};
  SplitDecider decider({game, options, plan.proof.has_value(), plan.piece_seconds}, plan,
                       *checkpoint, crew);
  Meter meter(options);
  Answer& answer = outcome.answer;
  JudgeAll(decider, meter, game, question, answer);
  MICROGO_RETURN_IF_ERROR(decider.status());
  Tally(meter, WithDefaults(options).threads * crew.size(), answer);
  outcome.pieces = checkpoint->pieces().size();
  for (const Piece& piece : checkpoint->pieces()) {
    outcome.all_nodes += piece.nodes;
    outcome.all_seconds += piece.seconds;
  }
  if (plan.proof && answer.proved()) {
    const std::vector<size_t> pieces = PiecesOf(answer, decider);
    // A piece says nothing of the moves inside it.
    const auto is_whole = [&](size_t i) { return checkpoint->pieces()[i].job.line.empty(); };
    if (plan.settle_first_moves && std::none_of(pieces.begin(), pieces.end(), is_whole)) {
      answer.moves = SettledMoves(game, answer.verdict, decider);
    }
    outcome.proof_status = JoinProof(game, *checkpoint, pieces, *plan.proof, outcome);
  }
  return outcome;
}

}  // namespace microgo::pieces
