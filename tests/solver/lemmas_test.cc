// The search by lemmas, against plain search and the checker.
#include <gtest/gtest.h>

#include "formats/notation.h"
#include "formats/rule_names.h"
#include "solver/proof/proof_writer.h"
#include "tests/support/games.h"
#include "tests/support/leaves.h"

namespace microgo::testing {
namespace {

void ExpectAccepted(const Game& game, const Answer& answer) {
  const Proof proof = MakeProof(game, answer, ProofForm::kCompact).value();
  const verifier::Verdict verdict = verifier::VerifyBytes(proof.bytes);
  EXPECT_EQ(verdict.nodes, proof.nodes) << Describe(game);
  EXPECT_TRUE(verdict.valid) << Describe(game) << ": " << verdict.reason;
  EXPECT_EQ(verdict.score, answer.verdict.score) << Describe(game);
}

// Returns whether the proof rests on a lemma.
bool ExpectPlainScore(const Game& game, const Options& options) {
  const Question question{.score = game.rules().scored()};
  const Answer answer = Solve(game, question, options).value();
  const Verdict plain = Solve(game, question, kPlainSearch).value().verdict;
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

TEST(Lemmas, GiveThePlainWinnerOfEverySetUpUnderLastMove) {
  for (const char* name : {"microgo", "simultaneous", "atari-capture", "atari-simultaneous"}) {
    int used = 0;
    for (const char* board : {"6x1", name[0] == 'a' ? "4x2" : "3x2"}) {
      const Geometry geometry = ParseGeometry(board).value();
      for (const auto& setup : EverySetup(geometry)) {
        const absl::StatusOr<Game> game = Game::Start(geometry, ParseRules(name).value(), setup);
        if (game.ok()) used += ExpectPlainScore(*game, kLemmasFirst);
      }
    }
    EXPECT_GT(used, 10) << name;
  }
}

TEST(Lemmas, GiveThePlainWinnerAfterRandomHistoriesUnderLastMove) {
  Dice dice(47);
  int used = 0;
  int after_losses = 0;
  for (int i = 0; i < 2000; ++i) {
    Rules rules = RandomRules(dice);
    rules = {.liberties = 1 + dice.Below(2),
             .removal = rules.removal,
             .suicide = rules.suicide,
             .repetition = i % 8 == 0 ? rules.repetition : Repetition::kPositional};
    const auto board =
        rules.liberties == 1 ? dice.Pick<std::string>({"3x3", "4x2", "triangle:4"}) : "4x3";
    const Game game = RandomGame(dice, board, rules, 24);
    Options options = kLemmasFirst;
    if (i % 8 == 1) options.tuning.cache_bytes = 64;
    if (i % 8 == 2) options.tuning.hash_bits = 6;
    if (i % 8 == 3) {
      options.threads = 3;
      options.tuning.solo_nodes = 0;
    }
    if (Count(game.generator().Empty(game.board())) > 7 || !ExpectPlainScore(game, options))
      continue;
    ++used;
    after_losses += static_cast<int>(game.moves().size()) > Count(game.board().Occupied()) + 1;
  }
  EXPECT_GT(used, 200);
  EXPECT_GT(after_losses, 50);
}

TEST(Lemmas, ShrinkTheSearchByDefaultWhereThereIsNoStaticRule) {
  const Game game = MakeGame("5x5", "D3 C2 C3 B4", "atari-capture");
  const Answer answer = Solve(game, {}, {.threads = 1}).value();
  ExpectAccepted(game, answer);
  const Answer without =
      Solve(game, {}, {.threads = 1, .tuning = {.techniques = {.lemmas = false}}}).value();
  EXPECT_EQ(answer.verdict.winner, without.verdict.winner);
  EXPECT_LT(2 * answer.nodes, without.nodes);
}

}  // namespace
}  // namespace microgo::testing
