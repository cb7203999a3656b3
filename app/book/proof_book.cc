#include "app/book/proof_book.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "app/book/strategies.h"
#include "core/status_macros.h"
#include "formats/problem.h"
#include "formats/text.h"
#include "verifier/verify.h"

namespace microgo::book {

absl::StatusOr<ProofBook> ProofBook::Open(const std::filesystem::path& file, uint64_t memory,
                                          const std::atomic<bool>* interrupt) {
  // A copy takes less than half as much as the checker's own graph.
  const auto strategies = std::make_shared<Strategies>(memory / 3);
  const verifier::Verdict verdict = verifier::VerifyFile(file, {.memory = memory - memory / 3,
                                                                .steps = UINT64_MAX / 2,
                                                                .interrupt = interrupt,
                                                                .onlooker = strategies.get()});
  const std::string name = Printable(file.string());
  if (verdict.fault == verifier::Fault::kUnreadable)
    return absl::InvalidArgumentError(verdict.reason);
  if (verdict.fault == verifier::Fault::kTooLarge)
    return absl::CancelledError(absl::StrCat(name, " was not checked: ", verdict.reason));
  if (!verdict.valid)
    return absl::DataLossError(absl::StrCat(name, " is not a valid proof: ", verdict.reason));
  if (verdict.rules.players > 2)
    return absl::InvalidArgumentError(
        name + " is about more than two players, so it has no winner to follow");
  MICROGO_ASSIGN_OR_RETURN(const PosedGame posed,
                           ReadProblem({.board = verdict.board,
                                        .rules = verifier::RulesToText(verdict.rules),
                                        .position = verdict.position,
                                        .to_move = verdict.to_move,
                                        .moves = absl::StrJoin(verdict.moves, ",")}));
  return ProofBook(posed.game, strategies);
}

bool ProofBook::Covers(const Game& game) const {
  Rules rules = game.rules();
  rules.komi = start_.rules().komi;
  return game.geometry() == start_.geometry() && rules == start_.rules() &&
         game.start() == start_.start() &&
         std::ranges::mismatch(start_.moves(), game.moves()).in1 == start_.moves().end();
}

std::vector<play::Promise> ProofBook::Follow(const Game& game) const {
  std::vector<play::Promise> promises;
  if (!Covers(game)) return promises;
  std::vector<verifier::Move> moves;
  for (const Move move : game.moves())
    moves.push_back(move.is_pass() ? verifier::kPass : move.point);
  const WideBoard& set_up = game.start().board;
  const bool scored = game.rules().scored();
  for (const auto& [bound, move, kept] : strategies_->Follow(
           {set_up.stones[kBlack], set_up.stones[kWhite]}, game.start().mover, moves)) {
    play::Promise& promise =
        promises.emplace_back(play::Promise{.colour = static_cast<Colour>(bound.party.colour),
                                            .lead = scored ? bound.margin : 0,
                                            .holds = bound.holds,
                                            .kept = kept});
    if (move) promise.move = *move == verifier::kPass ? Move::Pass() : Move::At(*move);
    // The game may have ended at a third occurrence, of which proofs know nothing.
    if (game.Finished()) promise.move.reset();
  }
  return promises;
}

}  // namespace microgo::book
