// The solver against minimax with no table, on positions with history.
#include <gmock/gmock.h>

#include <map>

#include "formats/notation.h"
#include "solver/guide/training.h"
#include "tests/support/examiner.h"
#include "tests/support/games.h"

namespace microgo::testing {
namespace {

using ::testing::IsEmpty;

constexpr int kProblems = 3000;

const std::vector<Problem>& Problems() {
  static const std::vector<Problem> problems = MicrogoProblems(kProblems);
  return problems;
}

Options OneThread(const Tuning& tuning = {}) {
  return {.threads = 1, .memory = 64 << 20, .tuning = tuning};
}

// `samples`: if given, each board gets a guide trained on so many.
void ExpectSound(Options options, std::optional<uint64_t> samples = std::nullopt,
                 int count = kProblems) {
  std::map<std::string, std::shared_ptr<const Guide>> guides;
  Report report;
  for (const Problem& problem : std::span(Problems()).first(count)) {
    const std::string board = FormatGeometry(problem.game.geometry());
    if (samples && !guides.contains(board))
      guides[board] = std::make_shared<Guide>(Train(MakeGame(board), {.samples = *samples}));
    options.guide = guides[board];
    Examine(problem, options, report);
  }
  EXPECT_THAT(report.faults, IsEmpty());
  EXPECT_EQ(report.unproved, 0);
  EXPECT_EQ(report.verified, count);
  EXPECT_GE(report.compared, count * 3 / 5);
  EXPECT_GT(report.walked, count * 3 / 5);
}

TEST(Soundness, WithNoGuide) { ExpectSound(OneThread({.guided = false})); }
TEST(Soundness, WithAnUntrainedGuide) { ExpectSound(OneThread(), 0); }
TEST(Soundness, WithATrainedGuide) { ExpectSound(OneThread(), 50000); }
// A large cache would answer every 8-bit key with a stranger's numbers, and the search would crawl.
TEST(Soundness, WithAnEightBitHash) {
  ExpectSound(OneThread({.hash_bits = 8, .cache_bytes = 64}), 50000, kProblems / 2);
}
TEST(Soundness, WithASixteenBitHashAndAFullCache) {
  ExpectSound(OneThread({.hash_bits = 16}), 50000);
}
TEST(Soundness, WithATinyTable) { ExpectSound(OneThread({.cache_bytes = 64}), 50000); }

TEST(Soundness, WithEveryTechniqueOff) {
  ExpectSound(OneThread({.techniques = {.killers = false, .habits = false, .early_turns = false}}),
              50000, kProblems / 6);
}

TEST(Soundness, WithNoStaticRules) {
  Options options = OneThread();
  options.endgames = false;
  ExpectSound(options, 50000, kProblems / 2);
}

TEST(Soundness, WithAlphaBeta) {
  Options options{.threads = 2, .memory = 64 << 20, .tuning = {.solo_nodes = 0}};
  options.search = SearchMethod::kAlphaBeta;
  ExpectSound(options, 50000, kProblems / 6);
}

TEST(Soundness, WithEightThreads) {
  ExpectSound({.threads = 8, .memory = 64 << 20, .tuning = {.solo_nodes = 0}}, 50000);
}

TEST(Soundness, FailsWithoutAnyOneSafeguard) {
  const std::map<std::string, bool Safeguards::*> safeguards = {
      {"ban_repeats", &Safeguards::ban_repeats},      {"record_needs", &Safeguards::record_needs},
      {"inherit_needs", &Safeguards::inherit_needs},  {"check_needs", &Safeguards::check_needs},
      {"twin_test", &Safeguards::twin_test},          {"watch_earlier", &Safeguards::watch_earlier},
      {"compare_boards", &Safeguards::compare_boards}};
  // count_losses is tested with the static rules.
  ASSERT_EQ(safeguards.size() + 1, sizeof(Safeguards)) << "a safeguard is missing from this test";
  for (const auto& [name, safeguard] : safeguards) {
    Options options = OneThread({.hash_bits = name == "compare_boards" ? 8 : 64, .guided = false});
    options.tuning.safeguards.*safeguard = false;
    options.endgames = false;
    options.time_limit = 0.2;  // an unsound search may also go round in circles
    bool wrong = false;
    for (size_t i = 0; i < Problems().size() && !wrong; ++i) {
      const Problem& problem = Problems()[i];
      if (!problem.winner) continue;
      const Answer answer = Solve(problem.game, {}, options).value();
      wrong = answer.proved() && answer.verdict.winner != problem.winner;
    }
    EXPECT_TRUE(wrong) << "no wrong winner came of switching off " << name;
  }
}

TEST(Completeness, DecidesTheBoardsWhereHistoryIsEverything) {
  const std::map<std::string, Winner> known = {{"1x1", Winner::kWhite}, {"2x1", Winner::kWhite},
                                               {"2x2", Winner::kBlack}, {"3x2", Winner::kWhite},
                                               {"6x1", Winner::kBlack}, {"7x1", Winner::kBlack}};
  Report report;
  for (const auto& [board, winner] : known) Examine({MakeGame(board), winner}, OneThread(), report);
  Examine({MakeGame("8x1")}, OneThread(), report);
  Examine({MakeGame("6x1", "", "microgo --repetition situational"), Winner::kWhite}, OneThread(),
          report);
  EXPECT_THAT(report.faults, IsEmpty());
  EXPECT_EQ(report.verified, 8);
}

}  // namespace
}  // namespace microgo::testing
