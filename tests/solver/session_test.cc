// A session that keeps its records, against fresh searches, the oracle and the checker.
#include "solver/session.h"

#include <gmock/gmock.h>

#include "formats/notation.h"
#include "tests/support/examiner.h"
#include "tests/support/games.h"
#include "verifier/verify.h"

namespace microgo::testing {
namespace {

const Options kOptions{.threads = 1, .memory = 64 << 20};

verifier::Verdict Checked(solver::Session& session, const Game& game, const Answer& answer) {
  std::string bytes;
  EXPECT_TRUE(session.WriteProof(game, answer, bytes).ok());
  return verifier::VerifyBytes(bytes);
}

// The same board again as a set-up has the same position and another history.
Game WithoutHistory(const Game& game) {
  return Game::Start(game.geometry(), game.rules(), {game.board(), game.to_move()}).value();
}

TEST(Session, KeptRecordsHoldUnderOtherHistoriesSetUpsAndKomis) {
  Dice dice(51);
  solver::Session session(kOptions);
  int compared = 0;
  uint64_t kept_nodes = 0;
  uint64_t fresh_nodes = 0;
  for (int i = 0; i < 120 && !HasFailure(); ++i) {
    Rules rules = i % 3 == 0 ? Rules{} : RandomRules(dice);
    const std::string board = dice.Pick<std::string>({"4x1", "5x1", "2x2", "3x2"});
    for (int j = 0; j < 12; ++j) {
      if (rules.scored()) rules.komi = dice.Below(13) / 2.0 - 3;
      Game game = RandomGame(dice, board, rules, 16);
      if (j % 4 == 3) game = WithoutHistory(game);
      SCOPED_TRACE(Describe(game));
      const Question question{.score = rules.scored() && j % 2 == 0};
      const Answer kept = session.Solve(game, question).value();
      const Answer fresh = Solve(game, question, kOptions).value();
      kept_nodes += kept.nodes;
      fresh_nodes += fresh.nodes;
      EXPECT_EQ(kept.verdict.winner.value(), fresh.verdict.winner.value());
      EXPECT_EQ(kept.verdict.score, fresh.verdict.score);
      const verifier::Verdict verdict = Checked(session, game, kept);
      EXPECT_EQ(verdict.winner, FormatWinner(*kept.verdict.winner)) << verdict.reason;
      if (const std::optional<Winner> winner = Pose(game).winner) {
        ++compared;
        EXPECT_EQ(kept.verdict.winner, winner);
      }
    }
  }
  EXPECT_GT(compared, 700);
  EXPECT_LT(kept_nodes, fresh_nodes / 2);
}

TEST(Session, KeepsItsRecordsUnlessTheSearchChanges) {
  const Game game = MakeGame("4x4");
  solver::Session session(kOptions);
  const uint64_t first = session.Solve(game)->nodes;
  Options options = kOptions;
  options.time_limit = 1000;
  session.SetOptions(options);
  EXPECT_LT(session.Solve(game)->nodes, first / 100);
  options.endgames = false;
  session.SetOptions(options);
  EXPECT_EQ(Checked(session, game, session.Solve(game).value()).settled_nodes, 0U);
}

TEST(Session, ThatHasRetiredStillWritesItsProofAndAnswersAgain) {
  const Game game = MakeGame("4x4");
  solver::Session session(kOptions);
  const Answer answer = session.Solve(game).value();
  session.Retire();
  EXPECT_EQ(Checked(session, game, answer).winner, "black");
  const Answer again = session.Solve(game).value();
  EXPECT_EQ(again.verdict.winner, Winner::kBlack);
  EXPECT_EQ(again.nodes, answer.nodes);
}

TEST(Session, AQuestionThatOlderRecordsCrowdOutIsTriedWithoutThem) {
  const Options tight{.threads = 1, .memory = 2 << 20};
  solver::Session session(tight);
  const Game empty = MakeGame("5x4");
  ASSERT_EQ(session.Solve(empty)->stop, Stop::kMemory);
  Dice dice(52);
  int fitted = 0;
  for (int i = 0; i < 40; ++i) {
    const Game game = RandomGame(dice, "5x4", {}, 12);
    const Answer fresh = Solve(game, {}, tight).value();
    if (!fresh.proved()) continue;
    ++fitted;
    EXPECT_EQ(session.Solve(game)->verdict.winner, fresh.verdict.winner) << Describe(game);
  }
  EXPECT_GT(fitted, 12);
}

TEST(Session, TurnsToPiecesWhenMemoryRunsOut) {
  const Game game = MakeGame("5x4");
  solver::Session session({.threads = 1, .memory = 8 << 20});
  ASSERT_EQ(session.Solve(game)->stop, Stop::kMemory);
  const Answer answer = session.Solve(game, {}, {.proofs = true, .least_memory = 0}).value();
  EXPECT_GT(answer.pieces.all, 1U);
  EXPECT_EQ(Checked(session, game, answer).winner, FormatWinner(answer.verdict.winner.value()));
}

TEST(KomiBeyondTheBoard, IsAnsweredAtOnceWithAProof) {
  for (const char* rules : {"area", "tromp-taylor", "atari-area", "beginner"}) {
    for (const auto& [komi, winner] : {std::pair("81.5", "white"), std::pair("-1e12", "black")}) {
      const Game game = MakeGame("9x9", "", std::string(rules) + " --komi " + komi);
      SCOPED_TRACE(Describe(game));
      solver::Session session(kOptions);
      const Answer answer = session.Solve(game).value();
      EXPECT_LT(answer.nodes, 1000U);
      EXPECT_LE(answer.verdict.line.size(), 3U);
      EXPECT_TRUE(answer.verdict.line.at(answer.verdict.winner == Winner::kWhite).is_pass());
      EXPECT_EQ(Checked(session, game, answer).winner, winner);
    }
  }
}

TEST(KomiBeyondTheBoard, AgreesWithPlainSearchUnderEveryRule) {
  Dice dice(53);
  Options plain = kOptions;
  plain.endgames = false;
  int passed_out = 0;
  int drawn = 0;
  for (int i = 0; i < 600 && !HasFailure(); ++i) {
    Rules rules = RandomRules(dice);
    if (!rules.scored()) continue;
    rules.komi = dice.Pick<double>({-7, -4.5, -4, 4, 4.5, 7});
    const Game game = RandomGame(dice, dice.Pick<std::string>({"3x1", "4x1", "2x2"}), rules, 8);
    SCOPED_TRACE(Describe(game));
    const Question question{.all_moves = true, .score = i % 2 == 0};
    solver::Session session(kOptions);
    const Answer answer = session.Solve(game, question).value();
    const Answer wanted = Solve(game, question, plain).value();
    EXPECT_EQ(answer.verdict.winner.value(), wanted.verdict.winner.value());
    EXPECT_EQ(answer.verdict.score, wanted.verdict.score);
    const verifier::Verdict verdict = Checked(session, game, answer);
    EXPECT_EQ(verdict.winner, FormatWinner(*wanted.verdict.winner)) << verdict.reason;
    EXPECT_TRUE(verdict.covers_every_move);
    passed_out += static_cast<int>(verdict.settled_nodes > 0);
    drawn += static_cast<int>(std::abs(rules.komi) > 4 && wanted.verdict.winner == Winner::kDraw);
  }
  EXPECT_GT(passed_out, 30);
  EXPECT_GT(drawn, 0) << "somewhere the side that is behind should keep the game going";
}

// The answer of a search that is interrupted once it has taken so many nodes.
Answer StoppedAfter(uint64_t nodes, const Game& game, const Question& question) {
  std::atomic<bool> interrupt = false;
  Options options = kOptions;
  options.interrupt = &interrupt;
  options.progress = [&](const Progress& progress) { interrupt = progress.nodes > nodes; };
  return Solve(game, question, options).value();
}

TEST(StoppedAnswers, NeverContradictThemselvesOrTheFinishedOne) {
  int with_a_winner = 0;
  int with_a_score = 0;
  for (const Game& game : {MakeGame("4x3", "", "area"), MakeGame("3x3", "B1", "area --komi 3"),
                           MakeGame("5x2", "", "area"), MakeGame("4x3", "A1", "area"),
                           MakeGame("3x3", "", "area"), MakeGame("4x3", "B2 C2", "area"),
                           MakeGame("4x4"), MakeGame("4x4", "A1"), MakeGame("4x3", "B2")}) {
    SCOPED_TRACE(Describe(game));
    const bool scored = game.rules().scored();
    const Question question{
        .all_moves = true, .score = scored, .shortest = !scored && game.geometry().points() < 16};
    const Answer whole = Solve(game, question, kOptions).value();
    for (uint64_t nodes = 300; nodes < whole.nodes; nodes += nodes / 5) {
      const Answer part = StoppedAfter(nodes, game, question);
      const Verdict& start = part.verdict;
      if (part.proved() || !start.winner) continue;
      ++with_a_winner;
      with_a_score += static_cast<int>(start.score.has_value());
      for (size_t i = 0; i < part.moves.size(); ++i) {
        const auto& [move, verdict] = part.moves[i];
        const bool in_line = !start.line.empty() && move == start.line.front();
        if (in_line || start.winner == WinnerOf(Opponent(game.to_move()))) {
          EXPECT_EQ(verdict.winner, start.winner);
        }
        EXPECT_TRUE(!in_line || !start.score || verdict.score == start.score);
        EXPECT_TRUE(!verdict.plies || verdict.line.empty() ||
                    std::ssize(verdict.line) == verdict.plies);
        EXPECT_TRUE(verdict.winner || !start.score) << "a score came before a move's winner";
        EXPECT_TRUE(!verdict.winner || verdict.winner == whole.moves[i].verdict.winner);
        EXPECT_TRUE(!verdict.score || verdict.score == whole.moves[i].verdict.score);
      }
    }
  }
  EXPECT_GT(with_a_winner, 8);
  EXPECT_GT(with_a_score, 1);
}

TEST(StoppedAnswers, AMirrorImageCountsOnlyIfTheHistoryIsMirroredToo) {
  EXPECT_EQ(MakeGame("3x3", "B2").Symmetries().size(), 8U);
  EXPECT_EQ(MakeGame("3x3", "A1 B2 C3").Symmetries().size(), 2U);
  EXPECT_EQ(WithoutHistory(MakeGame("3x3", "A1 B2 C3")).Symmetries().size(), 4U);
}

}  // namespace
}  // namespace microgo::testing
