// The search by lemmas, against plain search and the checker.
#include <gtest/gtest.h>

#include "formats/notation.h"
#include "formats/rule_names.h"
#include "solver/proof/proof_writer.h"
#include "tests/support/games.h"
#include "tests/support/leaves.h"

namespace microgo::testing {
namespace {

const Options kLemmasFirst{
    .threads = 1,
    .memory = 64 << 20,
    .tuning = {.nodes_before_lemmas = 0, .nodes_before_retrograde = UINT64_MAX, .guided = false}};

// A finished game of GNU Go's, with open ground on both sides.
constexpr char kFinishedGame[] = "B4,C4,B3,C3,C5,D5,B6,E4,C2,D2,B2,D1,D6,E6,C6,C1,B1";

void ExpectAccepted(const Game& game, const Answer& answer) {
  const verifier::Verdict verdict =
      verifier::VerifyBytes(MakeProof(game, answer, ProofForm::kCompact).value().bytes);
  EXPECT_TRUE(verdict.valid) << Describe(game) << ": " << verdict.reason;
  EXPECT_EQ(verdict.score, answer.verdict.score) << Describe(game);
}

// Returns whether the proof rests on a lemma.
bool ExpectPlainScore(const Game& game, const Options& options) {
  const Answer answer = Solve(game, {.score = true}, options).value();
  const Verdict plain = Solve(game, {.score = true}, kPlainSearch).value().verdict;
  EXPECT_TRUE(answer.proved()) << Describe(game);
  EXPECT_EQ(answer.verdict.winner, plain.winner) << Describe(game);
  EXPECT_EQ(answer.verdict.score, plain.score) << Describe(game);
  ExpectAccepted(game, answer);
  return !LeavesOf(game, answer, "lemmas", 1).empty();
}

TEST(Lemmas, GiveThePlainScoreOfEverySetUpOfSmallBoards) {
  for (const char* board : {"6x1", "3x2", "triangle:3"}) {
    const Geometry geometry = ParseGeometry(board).value();
    int used = 0;
    for (const char* rules : {"area", "beginner"}) {
      for (const auto& setup : EverySetup(geometry)) {
        const Game game = Game::Start(geometry, ParseRules(rules).value(), setup).value();
        used += ExpectPlainScore(game, kLemmasFirst);
      }
    }
    EXPECT_GT(used, 0) << board;
  }
}

TEST(Lemmas, GiveThePlainScoreAfterRandomHistories) {
  Dice dice(42);
  int used = 0;
  int after_losses = 0;
  for (int i = 0; i < 1000; ++i) {
    const auto rules = dice.Pick<std::string>(
        {"area", "area", "tromp-taylor", "area --repetition situational", "beginner"});
    const auto board = dice.Pick<std::string>({"3x3", "3x3", "4x2", "rhombus:3x3", "triangle:4"});
    const Game game = RandomGame(dice, board, ParseRules(rules).value(), 20);
    Options options = kLemmasFirst;
    if (i % 4 == 0) {
      options.threads = 3;
      options.tuning.solo_nodes = 0;
    }
    if (i % 4 == 1) options.tuning.cache_bytes = 64;
    if (game.board().Occupied() == 0 || !ExpectPlainScore(game, options)) continue;
    ++used;
    const auto placed = std::ranges::count_if(game.moves(), [](Move m) { return !m.is_pass(); });
    after_losses += placed > Count(game.board().Occupied()) + 1;
  }
  EXPECT_GT(used, 200);
  EXPECT_GT(after_losses, 30);
}

// Too large for plain search, and with room for the wall to cut the zone up.
TEST(Lemmas, ProofsOfLargerBoardsAreAccepted) {
  Dice dice(43);
  int used = 0;
  for (int i = 0; i < 60; ++i) {
    const Rules rules = ParseRules(i % 3 == 0 ? "tromp-taylor" : "area").value();
    Game game = MakeGame("6x6", kFinishedGame, i % 3 == 0 ? "tromp-taylor" : "area");
    for (int moves = dice.Below(12); moves > 0 && game.position().passes == 0; --moves)
      game.Play(dice.Pick(game.LegalMoves()));
    solver::Session session(kLemmasFirst);
    const int target = dice.Below(21) - 14;
    const auto finding = session.Decide(game, {.target = target}, {.seconds = 600, .nodes = 20000});
    if (!finding) continue;
    Rules komi = rules;
    komi.komi = target - 0.5;
    Game asked = Game::Start(game.geometry(), komi).value();
    for (const Move move : game.moves()) asked.Play(move);
    const Answer answer = session.Solve(asked, {}).value();
    ExpectAccepted(asked, answer);
    used += !LeavesOf(asked, answer, "lemmas", 1).empty();
  }
  EXPECT_GT(used, 25);
}

TEST(Lemmas, ProveAFinishedGameByDefault) {
  const Game game = MakeGame("6x6", kFinishedGame, "area");
  const Answer answer = Solve(game, {.score = true}, {.threads = 1}).value();
  EXPECT_EQ(answer.verdict.score, -4);
  ExpectAccepted(game, answer);
  EXPECT_FALSE(LeavesOf(game, answer, "lemmas", 1).empty());
  Game played = game;
  for (const Move move : answer.verdict.line) ASSERT_FALSE(played.TryPlay(move));
  EXPECT_TRUE(played.Finished());
  EXPECT_EQ(played.Score(), -4);
}

// From each leaf the winner plays on, under the real rules and history, against a seeded defender.
TEST(Lemmas, LeavesCanBePlayedOut) {
  const Game start = MakeGame("6x6", kFinishedGame, "area");
  solver::Session session(kLemmasFirst);
  const Answer answer = session.Solve(start, {.score = true}).value();
  const std::vector<PlacedLeaf> leaves = LeavesOf(start, answer, "lemmas", 30);
  EXPECT_EQ(leaves.size(), 30);
  Dice dice(44);
  for (auto [game, theorem, leaf] : leaves) {
    const Query query{.prover = theorem.colour, .target = theorem.at_least};
    for (int moves = 0; !game.Finished(); ++moves) {
      ASSERT_LT(moves, 300) << Describe(game);
      if (game.to_move() != theorem.colour) {
        game.Play(dice.Pick(game.LegalMoves()));
        continue;
      }
      const Finding finding = session.Decide(game, query, {.seconds = 600}).value().finding;
      ASSERT_EQ(finding.winner, kProver) << Describe(game);
      ASSERT_FALSE(game.TryPlay(answer.strategy->Edges(finding.root()).at(0).move));
    }
    EXPECT_GE(theorem.colour == kBlack ? game.Score() : -game.Score(), theorem.at_least);
  }
}

}  // namespace
}  // namespace microgo::testing
