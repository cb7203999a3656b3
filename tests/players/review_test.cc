// A review infers what it can and follows many proofs. What it says must be what minimax says.
#include "app/play/review.h"

#include <gtest/gtest.h>

#include "app/play/choice.h"
#include "app/play/lines.h"
#include "formats/rule_names.h"
#include "tests/support/games.h"
#include "tests/support/oracle.h"

namespace microgo::testing {
namespace {

constexpr double kPlenty = 1000;
constexpr int64_t kMinimaxMoves = 20000;
const Options kSmall = {.threads = 1, .memory = 16 << 20};

Verdict SolvedAfresh(const Game& game) {
  return Solve(game, {.score = game.rules().scored()}, kSmall)->verdict;
}

Game PassedOut(Game game) {
  while (game.rules().passing() && !game.Finished()) game.Play(Move::Pass());
  return game;
}

TEST(Review, AgreesWithSolvingEachPositionAndItsRefutationsHold) {
  Dice dice(3);
  int refuted = 0;
  int slips = 0;
  for (int i = 0; i < 120; ++i) {
    const Rules rules = *ParseRules(dice.Pick<std::string>(
        {"microgo", "nogo", "alter-igo", "area", "area --komi 2", "tromp-taylor --komi -1.5",
         "beginner --komi 0.5", "chinese --komi 1"}));
    const Game game = PassedOut(RandomGame(dice, dice.Pick<std::string>({"3x2", "5x1"}), rules, 6));
    SCOPED_TRACE(Describe(game));
    play::Analyst analyst(kSmall);
    const play::Review review = play::ReviewGame(analyst, game, 0, 0, {kPlenty});
    ASSERT_TRUE(review.complete);
    for (const play::ReviewedMove& each : review.moves) {
      const Game before = review.Before(each);
      const Verdict after = SolvedAfresh(before.After(each.move));
      ASSERT_EQ(each.after, after.winner) << each.number;
      ASSERT_EQ(each.score, after.score) << each.number;
      ASSERT_GE(each.points_lost().value_or(0), 0);
      if (!each.faulty()) continue;
      slips += static_cast<int>(!each.mistake());
      for (const Move move : before.LegalMoves()) {
        const Verdict other = SolvedAfresh(before.After(move));
        const bool keeps =
            each.mistake() ? other.winner == each.before : other.score == each.score_before;
        EXPECT_EQ(std::count(each.better.begin(), each.better.end(), move), keeps) << each.number;
      }
      Game line = before.After(each.move);
      EXPECT_EQ(each.refutation.empty(), line.Finished());
      for (const Move move : each.refutation) {
        ASSERT_FALSE(line.TryPlay(move));
        const Verdict now = SolvedAfresh(line);
        EXPECT_EQ(now.winner, each.after) << each.number;
        EXPECT_TRUE(!each.score || now.score == each.score) << each.number;
      }
      EXPECT_TRUE(line.Finished() || rules.endless());
      ++refuted;
    }
  }
  EXPECT_GT(refuted, 100);
  EXPECT_GT(slips, 10);
}

// Chinese rules to the letter: two passes give the value of the game without them.
std::optional<bool> BlackGets(const Game& game, int lead) {
  const int passes = game.position().passes;
  Game before = game;
  for (int i = 0; i < passes; ++i) before.Undo();
  const std::optional<bool> without = CanForce(PlainGame(before), kBlack, lead, kMinimaxMoves);
  if (passes != 1 || !without) return without;
  const bool black = game.to_move() == kBlack;
  if (*without == black) return black;
  for (const Move move : game.LegalMoves()) {
    if (move.is_pass()) continue;
    const auto gets = CanForce(PlainGame(game.After(move)), kBlack, lead, kMinimaxMoves);
    if (!gets || *gets == black) return gets;
  }
  return !black;
}

TEST(Chinese, APassIsWorthWhatPlayingOnWouldGive) {
  Dice dice(4);
  int compared = 0;
  int unlike_area = 0;
  for (int i = 0; i < 150; ++i) {
    const std::string board = dice.Pick<std::string>({"3x1", "4x1", "5x1", "2x2"});
    Game area = RandomGame(dice, board, *ParseRules("area"), dice.Below(6));
    Game chinese = *Game::Start(area.geometry(), *ParseRules("chinese"));
    chinese = play::AfterLine(chinese, area.moves());
    while (!area.Finished()) {
      const Answer answer = *Solve(chinese, {.all_moves = true, .score = true}, kSmall);
      area.Play(Move::Pass());
      chinese.Play(Move::Pass());
      const int score = SolvedAfresh(chinese).score.value();
      ASSERT_EQ(answer.moves.back().verdict.score, score) << Describe(chinese);
      const std::optional<bool> reached = BlackGets(area, score);
      const std::optional<bool> beaten = BlackGets(area, score + 1);
      if (!reached || !beaten) continue;
      ASSERT_TRUE(*reached && !*beaten) << Describe(chinese);
      ++compared;
      unlike_area += static_cast<int>(SolvedAfresh(area).score != score);
    }
  }
  EXPECT_GT(compared, 150);
  EXPECT_GT(unlike_area, 40);
}

TEST(LongestLine, IsAsLongAsBestPlayWhereThatIsInReach) {
  Dice dice(5);
  for (int i = 0; i < 40; ++i) {
    const Rules rules = *ParseRules(dice.Pick<std::string>({"microgo", "nogo", "first-capture"}));
    const Game game = RandomGame(dice, dice.Pick<std::string>({"3x3", "4x2"}), rules, 5);
    const Verdict best = Solve(game, {.shortest = true}, kSmall)->verdict;
    play::Analyst analyst(kSmall);
    const Colour winner = best.winner == Winner::kBlack ? kBlack : kWhite;
    const std::vector<Move> line = play::LongestLine(analyst, game, winner, UINT64_MAX, {kPlenty});
    EXPECT_EQ(std::ssize(line), best.plies) << Describe(game);
    EXPECT_EQ(play::AfterLine(game, line).Result(), best.winner) << Describe(game);
  }
}

TEST(Choice, TakesTheBestMarginAndEndsTheGame) {
  Dice dice(6);
  int wins = 0;
  for (int i = 0; i < 40; ++i) {
    const Rules rules =
        *ParseRules(dice.Pick<std::string>({"area --komi -5.5", "beginner --komi -5.5"}));
    Game game = RandomGame(dice, "4x2", rules, 4);
    const Verdict start = SolvedAfresh(game);
    if (start.winner != Winner::kBlack || !start.score) continue;
    ++wins;
    play::Analyst analyst(kSmall);
    for (int moves = 0; !game.Finished(); ++moves) {
      ASSERT_LT(moves, 200) << Describe(game);
      const int score = SolvedAfresh(game).score.value_or(*start.score);
      const bool black = game.to_move() == kBlack;
      game.Play(black ? play::ChooseMove(analyst, game, {kPlenty}, kPlenty).move
                      : dice.Pick(game.LegalMoves()));
      if (black) {
        ASSERT_EQ(SolvedAfresh(game).score.value_or(score), score) << Describe(game);
      }
    }
    EXPECT_GE(game.Score(), start.score) << Describe(game);
  }
  EXPECT_GT(wins, 15);
}

}  // namespace
}  // namespace microgo::testing
