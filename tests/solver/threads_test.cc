// Many threads on the shared tables. scripts/test runs this under ThreadSanitizer too.
#include <gmock/gmock.h>

#include "solver/guide/training.h"
#include "solver/session.h"
#include "tests/support/games.h"
#include "tests/support/oracle.h"

namespace microgo::testing {
namespace {

const Options kCrowded{.threads = 8, .memory = 64 << 20, .tuning = {.solo_nodes = 0}};

TEST(Threads, AgreeWithMinimaxUnderHistory) {
  Dice dice(5);
  int compared = 0;
  for (int i = 0; i < 100; ++i) {
    const Game game =
        RandomGame(dice, dice.Pick<std::string>({"3x2", "6x1", "4x2", "3x3"}), {}, 12);
    const std::optional<bool> black_wins = CanForce(PlainGame(game), kBlack, 0, 3000);
    if (!black_wins) continue;
    ++compared;
    EXPECT_EQ(Solve(game, {}, kCrowded).value().verdict.winner,
              *black_wins ? Winner::kBlack : Winner::kWhite)
        << Describe(game);
  }
  EXPECT_GT(compared, 20);
}

TEST(Threads, ShareASearchLongEnoughForTheTablesToGrow) {
  EXPECT_EQ(Solve(MakeGame("4x4", "A1"), {}, kCrowded).value().verdict.winner, Winner::kWhite);
  EXPECT_EQ(Solve(MakeGame("3x2"), {.all_moves = true}, kCrowded).value().verdict.winner,
            Winner::kWhite);
  Options colliding = kCrowded;
  colliding.tuning.hash_bits = 14;
  EXPECT_EQ(Solve(MakeGame("4x4"), {}, colliding).value().verdict.winner, Winner::kBlack);
}

TEST(Threads, ShareLemmas) {
  Options options = kCrowded;
  options.tuning.nodes_before_lemmas = 0;
  const Game game = MakeGame("6x6", "B4,C4,B3,C3,C5,D5,B6,E4,C2,D2,B2,D1,D6,E6,C6,C1,B1", "area");
  EXPECT_EQ(Solve(game, {.score = true}, options).value().verdict.score, -4);
  EXPECT_EQ(Solve(MakeGame("4x4", "B2 C3"), {}, options).value().verdict.winner,
            Solve(MakeGame("4x4", "B2 C3"), {}, {.threads = 1}).value().verdict.winner);
}

TEST(Threads, TrainWithoutDisturbingEachOther) {
  const TrainingPlan plan{.samples = 3000, .threads = 4};
  EXPECT_TRUE(Train(MakeGame("3x3"), plan).Serialize() == Train(MakeGame("3x3"), plan).Serialize());
}

}  // namespace
}  // namespace microgo::testing
