#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>

#include "solver/proof/proof_writer.h"
#include "solver/search/transposition_table.h"
#include "solver/session.h"
#include "solver/system/memory.h"
#include "tests/support/games.h"

namespace microgo::testing {
namespace {

void ExpectUnknown(const Answer& answer, Stop stop) {
  EXPECT_EQ(answer.stop, stop);
  EXPECT_FALSE(answer.verdict.winner);
  EXPECT_TRUE(answer.verdict.theorems.empty());
}

TEST(Limits, TimeEndsInUnknown) {
  ExpectUnknown(Solve(MakeGame("7x7"), {}, {.time_limit = 0.05}).value(), Stop::kTime);
  ExpectUnknown(Solve(MakeGame("16x8"), {}, {.time_limit = 0.05}).value(), Stop::kTime);
}

TEST(Limits, AnInterruptEndsInUnknownEvenDuringTraining) {
  std::atomic<bool> interrupt = false;
  const Options options{.interrupt = &interrupt, .progress = [&](const Progress& progress) {
                          interrupt = progress.training;
                        }};
  // Rules that no guide was trained on get their first lesson early.
  const Game game = MakeGame("6x6", "", "area --removal simultaneous");
  ExpectUnknown(Solve(game, {}, options).value(), Stop::kInterrupt);
}

TEST(Limits, ExhaustedMemoryEndsInUnknownWithinTheAllowance) {
  for (const int threads : {1, 8}) {
    constexpr uint64_t kMemory = 4 << 20;
    uint64_t most = 0;
    const Options options{
        .threads = threads, .memory = kMemory, .progress = [&](const Progress& progress) {
          most = std::max(most, progress.bytes);
        }};
    ExpectUnknown(Solve(MakeGame("5x5"), {}, options).value(), Stop::kMemory);
    EXPECT_LE(most, kMemory);
    EXPECT_GT(most, kMemory / 2) << "it gave up with room to spare";
  }
}

TEST(Limits, AFullTableRecyclesAndStillFinishes) {
  const Options roomy{.endgames = false, .threads = 1, .tuning = {.guided = false}};
  const uint64_t wanted = Solve(MakeGame("6x2"), {}, roomy).value().bytes;
  Options tight = roomy;
  tight.memory = wanted * 9 / 10;
  const Answer answer = Solve(MakeGame("6x2"), {}, tight).value();
  EXPECT_EQ(answer.verdict.winner, Winner::kBlack);
  EXPECT_LE(answer.bytes, tight.memory);
}

TEST(Limits, WhatWasProvedBeforeTheStopIsKept) {
  std::atomic<bool> interrupt = false;
  const uint64_t for_the_winner = Solve(MakeGame("4x4"), {}, {.threads = 1}).value().nodes;
  const Options options{
      .threads = 1, .interrupt = &interrupt, .progress = [&](const Progress& progress) {
        interrupt = progress.nodes > for_the_winner;
      }};
  const Answer answer = Solve(MakeGame("4x4"), {.all_moves = true}, options).value();
  EXPECT_EQ(answer.stop, Stop::kInterrupt);
  EXPECT_EQ(answer.verdict.winner, Winner::kBlack);
  ASSERT_EQ(answer.moves.size(), 16U);
  EXPECT_FALSE(answer.moves.back().verdict.winner);
}

TEST(Limits, WhatTheSearchProvedOutlastsAStoppedRetrogradeTable) {
  const Game game = MakeGame("4x4", "", "microgo --repetition simple");
  const uint64_t for_the_winner = Solve(game, {}, {.threads = 1}).value().nodes;
  std::atomic<bool> interrupt = false;
  // Only the table grows so large.
  const Options options{
      .threads = 1,
      .memory = 1 << 30,
      .interrupt = &interrupt,
      .progress = [&](const Progress& progress) { interrupt = progress.bytes > 30 << 20; },
      .tuning = {.nodes_before_retrograde = for_the_winner + 1}};
  const Answer answer = Solve(game, {.all_moves = true, .shortest = true}, options).value();
  EXPECT_EQ(answer.stop, Stop::kInterrupt);
  EXPECT_EQ(answer.verdict.winner, Winner::kBlack);
}

TEST(Limits, AnInterruptStopsTheProofWriter) {
  const Game game = MakeGame("3x3");
  const std::atomic<bool> interrupt = true;
  for (const ProofForm form : {ProofForm::kPlain, ProofForm::kCompact}) {
    EXPECT_TRUE(absl::IsCancelled(MakeProof(game, Solve(game).value(), form, &interrupt).status()));
  }
}

TEST(Memory, IsTheLeastOfTheMachineAndItsContainers) {
  namespace fs = std::filesystem;
  const fs::path root =
      fs::path(::testing::TempDir()) / ("microgo-root-" + std::to_string(getpid()));
  const auto write = [&](const char* file, const char* text) {
    fs::create_directories((root / file).parent_path());
    std::ofstream(root / file) << text;
  };
  write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable: 8000 kB\n");
  EXPECT_EQ(AvailableMemory(root), 8000U << 10);
  write("proc/self/cgroup", "4:memory:/old\n0::/outer/inner\n");
  write("sys/fs/cgroup/outer/inner/memory.max", "max\n");
  write("sys/fs/cgroup/outer/memory.max", "5000000\n");
  EXPECT_EQ(AvailableMemory(root), 5000000U);
  write("sys/fs/cgroup/memory/memory.limit_in_bytes", "3000000\n");
  EXPECT_EQ(AvailableMemory(root), 3000000U);
  write("proc/self/statm", "900 10 3\n");
  EXPECT_EQ(AvailableMemory(root), 3000000U - 10 * sysconf(_SC_PAGESIZE));
  fs::remove_all(root);
}

TEST(TranspositionTable, KeepsNumbersRoughlyAndNeverLower) {
  TranspositionTable cache;
  const Numbers stored[] = {{1, 1}, {1.01F, 12345}, {kLargestNumber, 3}};
  for (uint64_t i = 0; i < 3; ++i) EXPECT_TRUE(cache.Store(Scramble(i + 1), stored[i]));
  cache.Resize(1 << 16);
  for (uint64_t i = 0; i < 3; ++i) {
    Numbers found{};
    ASSERT_TRUE(cache.Find(Scramble(i + 1), found));
    for (int side = 0; side < 2; ++side) {
      EXPECT_GE(found[side], stored[i][side]);
      EXPECT_LE(found[side], stored[i][side] * 1.04F);
    }
    EXPECT_TRUE(cache.Erase(Scramble(i + 1)));
    EXPECT_FALSE(cache.Find(Scramble(i + 1), found));
  }
}

}  // namespace
}  // namespace microgo::testing
