// What the rows of a table say.
#include "app/table/row_json.h"
#include "tests/app/table_fixture.h"

namespace microgo::table {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

TEST_F(Table, AgreesWithSolvingEveryMoveAndWithTheChecker) {
  const Report report = Make("1x1..3x2 triangle:3 rhombus:2x2", "all").value();
  ASSERT_EQ(report.rows.size(), 8 * Presets().size());
  int endless_draws = 0;
  int without_score = 0;
  for (const Row& row : report.rows) {
    SCOPED_TRACE(row.Name());
    const Question question{.all_moves = true, .score = row.game.rules().scored()};
    const Answer answer = Solve(row.game, question, plan_.options).value();
    EXPECT_EQ(row.start.outcome, RowValue::Of(answer.verdict));
    for (const MoveVerdict& each : answer.moves) {
      EXPECT_EQ(row.After(each.move), RowValue::Of(each.verdict));
    }
    EXPECT_EQ(row.status(), Status::kVerified);
    EXPECT_EQ(RowToJson(RowFromJson(RowToJson(row)).value()), RowToJson(row));
    endless_draws += answer.verdict.theorems.front().holds;
    without_score += answer.verdict.no_score;
  }
  EXPECT_GT(std::min(endless_draws, without_score), 0);
  EXPECT_THAT(CheckerFailures(), IsEmpty());
  Make("1x1..3x2 triangle:3 rhombus:2x2", "all").value();
  EXPECT_THAT(searched_, IsEmpty());
  EXPECT_THAT(warnings_, IsEmpty());
}

TEST_F(Table, GivesTheSameRowsInPieces) {
  const std::string rules = "microgo,area,microgo --repetition simple";
  const Report whole = Make("3x1 3x2 4x3", rules).value();
  plan_.fresh = true;
  plan_.checkpoint = plan_.folder / "pieces";
  plan_.piece_nodes = 300;
  plan_.options.threads = 2;
  const Report report = Make("3x1 3x2 4x3", rules).value();
  size_t settled = 0;
  for (size_t i = 0; i < whole.rows.size(); ++i) {
    const Row& row = report.rows.at(i);
    SCOPED_TRACE(row.Name());
    EXPECT_EQ(row.status(), Status::kVerified);
    EXPECT_EQ(row.start.outcome, whole.rows[i].start.outcome);
    for (const Move move : row.game.LegalMoves()) {
      EXPECT_EQ(row.After(move), whole.rows[i].After(move));
    }
    EXPECT_THAT(row.command, HasSubstr(" --checkpoint pieces --piece-nodes 300"));
    settled += row.start.settles.size();
  }
  EXPECT_GT(settled, 0U);
  EXPECT_THAT(CheckerFailures(), IsEmpty());

  // The pieces are there now, and the row still tells what they cost.
  const uint64_t nodes = MakeRow("4x3").start.nodes;
  EXPECT_GT(nodes, 300U);
  EXPECT_EQ(MakeRow("4x3").start.nodes, nodes);
}

TEST_F(Table, HoldsTheGuaranteesOfSeveralColours) {
  const std::string rules = "microgo --players 3; alter-igo --players 4; area --players 3";
  const Report report = Make("1x1..4x1 2x2", rules).value();
  ASSERT_EQ(report.rows.size(), 15);
  for (const Row& row : report.rows) {
    SCOPED_TRACE(row.Name());
    const Answer answer = Solve(row.game, {.all_moves = true}, plan_.options).value();
    EXPECT_EQ(row.start.outcome, RowValue::Of(answer.verdict));
    for (const MoveVerdict& each : answer.moves) {
      EXPECT_EQ(row.After(each.move), RowValue::Of(each.verdict));
    }
    EXPECT_EQ(row.status(), Status::kVerified);
    EXPECT_EQ(RowToJson(RowFromJson(RowToJson(row)).value()), RowToJson(row));
  }
  EXPECT_THAT(CheckerFailures(), IsEmpty());
  EXPECT_THAT(Read("README.md"), HasSubstr("safe: White, Red"));
  EXPECT_THAT(Read("results.csv"), HasSubstr(R"("unsafe","safe","safe",,)"));
  Make("1x1..4x1 2x2", rules).value();
  EXPECT_THAT(searched_, IsEmpty());
}

TEST_F(Table, SearchesOneMoveOfEachKindThatTheWinnersProofLeavesOpen) {
  EXPECT_EQ(MakeRow("3x1").MovesWonBy(Winner::kWhite).size(), 2);
  EXPECT_THAT(searched_, ElementsAre("3x1, microgo", "3x1, microgo, after A1"));
  EXPECT_EQ(MakeRow("3x2").MovesWonBy(Winner::kWhite).size(), 6);
  EXPECT_THAT(searched_, ElementsAre("3x2, microgo"));
}

TEST_F(Table, AResultComesWithTheMovesThatItsProofDecides) {
  plan_.move_time_limit = 0;
  int implied = 0;
  const Report report =
      Make("2x1..4x1 2x2",
           "area; area --komi 3.5; area --komi -3.5; area --komi 50; area --komi -50; "
           "beginner; beginner --komi -3.5; beginner --komi 3.5; area --players 3")
          .value();
  for (const Row& row : report.rows) {
    SCOPED_TRACE(row.Name());
    EXPECT_EQ(row.status(), Status::kVerified);
    EXPECT_FALSE(row.LacksABestMove());
    // If White wins by the komi alone, the proof is all Black's.
    if (row.start.outcome.winner == Winner::kWhite &&
        row.start.outcome.score != row.game.geometry().points()) {
      EXPECT_EQ(row.MovesWonBy(Winner::kWhite), row.game.LegalMoves());
    }
    for (const Search& search : row.first_moves) implied += search.nodes == 0;
  }
  EXPECT_GT(implied, 5);
  EXPECT_THAT(CheckerFailures(), IsEmpty());
}

TEST_F(Table, AWinForWhiteInPiecesComesWithEveryMove) {
  plan_.move_time_limit = 0;
  plan_.checkpoint = plan_.folder / "pieces";
  for (const auto& [board, rules] : {std::pair("3x2", "microgo"), std::pair("4x3", "nogo"),
                                     std::pair("2x2", "area --komi 3.5")}) {
    const Row row = MakeRow(board, rules);
    EXPECT_EQ(row.MovesWonBy(Winner::kWhite), row.game.LegalMoves()) << row.Name();
    EXPECT_EQ(row.status(), Status::kVerified);
    MakeRow(board, rules);
    EXPECT_THAT(searched_, IsEmpty());
  }
  EXPECT_THAT(CheckerFailures(), IsEmpty());
}

TEST_F(Table, AStoredWinForWhiteWithNoMovesGetsThem) {
  plan_.move_time_limit = 0;
  plan_.keep_proofs_up_to = 0;
  Row row = MakeRow("3x2");
  row.start.settles.clear();
  Write("results.jsonl", RowToJson(row));
  EXPECT_EQ(MakeRow("3x2").MovesWonBy(Winner::kWhite), row.game.LegalMoves());
}

TEST_F(Table, AWinWhoseScoreIsCutShortHasAWinningMove) {
  plan_.move_time_limit = 0;
  const Game game = CellsOf("4x3", "area").at(0);
  const uint64_t for_the_winner = Solve(game, {}, plan_.options).value().nodes;
  plan_.options.progress = [&](const Progress& now) { interrupt_ = now.nodes > for_the_winner; };
  const Row row = MakeRow("4x3", "area");
  ASSERT_EQ(row.start.outcome, RowValue{Winner::kBlack});
  EXPECT_THAT(row.MovesWonBy(Winner::kBlack), Not(IsEmpty()));
  EXPECT_EQ(row.status(), Status::kVerified);
  EXPECT_THAT(CheckerFailures(), IsEmpty());
}

TEST_F(Table, VerifiesAWinnerWhoseOtherFirstMovesAreUnknown) {
  plan_.move_time_limit = 1e-12;
  const Row row = MakeRow("3x1");
  EXPECT_EQ(row.status(), Status::kVerified);
  EXPECT_THAT(Read(), HasSubstr(R"("moves": {"A1": {"winner": null}, "B1": {"winner": "black"}, )"
                                R"("C1": {"winner": null}})"));
  EXPECT_THAT(CheckerFailures(), IsEmpty());
  MakeRow("3x1");
  EXPECT_THAT(searched_, IsEmpty());
  plan_.move_time_limit = 1000;
  EXPECT_THAT(MakeRow("3x1").MovesWonBy(std::nullopt), IsEmpty());
  EXPECT_THAT(searched_, ElementsAre("3x1, microgo, after A1"));
}

}  // namespace
}  // namespace microgo::table
