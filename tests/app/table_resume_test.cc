// Coming back to a table: what is searched again, and what is kept.
#include "app/table/row_json.h"
#include "tests/app/table_fixture.h"

namespace microgo::table {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::Optional;

TEST_F(Table, KeepsWhatIsDoneAndTheRowsOfOtherCells) {
  MakeRow("3x1", "nogo");
  const std::string first = Replaced(Read(), "{", R"({"remark": "mine", )");
  Write("results.jsonl", first);
  MakeRow("3x3");
  const std::string both = Read();
  EXPECT_THAT(both, AllOf(HasSubstr(first), HasSubstr(R"("board": "3x3")")));
  plan_.time_limit *= 2;
  MakeRow("3x3");
  EXPECT_THAT(searched_, IsEmpty());
  EXPECT_EQ(Read(), both);

  plan_.fresh = true;
  plan_.move_time_limit = 0;
  MakeRow("3x3");
  EXPECT_THAT(searched_, ElementsAre("3x3, microgo"));
  EXPECT_THAT(Read(), HasSubstr(first));
  EXPECT_THAT(CheckerFailures(), IsEmpty());
}

TEST_F(Table, KeepsARowUntilAFreshSearchKnowsAsMuch) {
  MakeRow("3x3");
  const std::string before = Read();
  plan_.fresh = true;
  plan_.time_limit = 0;
  EXPECT_TRUE(Make("3x3", "microgo").value().fell_short);
  EXPECT_THAT(warnings_, ElementsAre(HasSubstr("the old row stays")));
  EXPECT_EQ(Read(), before);
  EXPECT_THAT(CheckerFailures(), IsEmpty());
}

TEST_F(Table, AFreshRunForgetsNoMoveAndNoKeptProof) {
  const Row before = MakeRow("4x3");
  ASSERT_GT(before.KeptProofs().size(), 2);
  plan_.fresh = true;
  plan_.keep_proofs_up_to = 0;
  for (const double move_time_limit : {0.0, 1e-12, 1000.0}) {
    plan_.move_time_limit = move_time_limit;
    const Row row = MakeRow("4x3");
    EXPECT_EQ(searched_.size(), move_time_limit == 0 ? 1 : before.Searches().size());
    EXPECT_THAT(row.MovesWonBy(std::nullopt), IsEmpty());
    EXPECT_EQ(row.KeptProofs(), before.KeptProofs());
    EXPECT_THAT(CheckerFailures(), IsEmpty());
  }
  plan_.keep_bytes = 1;
  EXPECT_EQ(MakeRow("4x3").KeptProofs(), before.KeptProofs());
  EXPECT_THAT(warnings_, ElementsAre(HasSubstr("--keep-bytes")));
}

TEST_F(Table, AFreshProofByAnotherMoveDoesNotForgetTheOldOne) {
  plan_.move_time_limit = 0;
  // Here the two searches choose different moves.
  const Row before = MakeRow("rhombus:3", "nogo");
  plan_.fresh = true;
  plan_.options.search = SearchMethod::kAlphaBeta;
  plan_.options.endgames = false;
  const Row row = MakeRow("rhombus:3", "nogo");
  ASSERT_NE(row.start.settles, before.start.settles);
  for (const Move move : before.start.settles) EXPECT_EQ(row.After(move), before.After(move));
  EXPECT_THAT(CheckerFailures(), IsEmpty());
}

TEST_F(Table, AStoredWinWithNoWinningMoveGetsOne) {
  plan_.move_time_limit = 0;
  plan_.keep_proofs_up_to = 0;
  Row row = MakeRow("3x3", "area");
  row.start.settles.clear();
  Write("results.jsonl", RowToJson(row));
  EXPECT_THAT(MakeRow("3x3", "area").MovesWonBy(Winner::kBlack), Not(IsEmpty()));
}

TEST_F(Table, KeepsAndShowsTheEstimateOfAnUnknownCell) {
  plan_.time_limit = 0;
  Row row = MakeRow("3x3");
  EXPECT_FALSE(row.start.estimated_nodes);
  row.start.estimated_nodes = {2e9, 3e10, 4e18};
  Write("results.jsonl", RowToJson(row));
  EXPECT_EQ(MakeRow("3x3").start.estimated_nodes.value_or(Range{}).high, 4e18);
  EXPECT_THAT(Read("rules/microgo.md"), HasSubstr("30 billion nodes (2.0 billion to 4e+18)"));
  Write("results.jsonl", Replaced(RowToJson(row), "2000000000", "50000000000"));
  EXPECT_THAT(Message(Make("3x3").status()), HasSubstr("is not a range"));
}

TEST(EstimateOfAnUnknownCell, LiesBeyondTheSearchThatFailed) {
  const Range range{1, 10, 100};
  EXPECT_THAT(Beyond(range, 0), Optional(FieldsAre(1, 10, 100)));
  EXPECT_THAT(Beyond(range, 5), Optional(FieldsAre(5, 10, 100)));
  EXPECT_FALSE(Beyond(range, 99));
  EXPECT_FALSE(Beyond(range, 100));
}

TEST_F(Table, TriesAnUnknownCellAgainOnlyWithMoreTime) {
  plan_.time_limit = 0;
  const Row row = MakeRow("3x3");
  EXPECT_EQ(row.status(), Status::kUnknown);
  EXPECT_THAT(searched_, ElementsAre("3x3, microgo"));
  EXPECT_THAT(Read(), AllOf(HasSubstr(R"("status": "unknown", "winner": null)"),
                            HasSubstr(R"("stopped_by": "time")")));
  EXPECT_THAT(Read("rules/microgo.md"), HasSubstr("The result is unknown: stopped by time"));
  MakeRow("3x3");
  EXPECT_THAT(searched_, IsEmpty());
  plan_.time_limit = 1000;
  EXPECT_EQ(MakeRow("3x3").status(), Status::kVerified);
}

TEST_F(Table, TriesACellThatRanOutOfMemoryAgainWithMore) {
  plan_.time_limit = 0;
  MakeRow("3x3");
  Write("results.jsonl", Replaced(Read(), R"("stopped_by": "time")", R"("stopped_by": "memory")"));
  MakeRow("3x3");
  EXPECT_THAT(searched_, IsEmpty());
  plan_.options.memory *= 2;
  MakeRow("3x3");
  EXPECT_THAT(searched_, ElementsAre("3x3, microgo"));
}

TEST_F(Table, TriesAnUncheckedResultAgainWithMoreTimeOrMemory) {
  plan_.keep_proofs_up_to = 0;
  for (const bool memory : {false, true}) {
    Row row = MakeRow("3x3");
    Search& corner = row.first_moves.at(0);
    corner.proof.reset();
    corner.unchecked_because = "the proof is too large for the checker's limits";
    Write("results.jsonl", RowToJson(row) + "\n");
    EXPECT_EQ(MakeRow("3x3").status(), Status::kProved);
    EXPECT_THAT(searched_, IsEmpty());

    if (memory) {
      plan_.options.memory *= 2;
    } else {
      plan_.move_time_limit *= 2;
    }
    EXPECT_EQ(MakeRow("3x3").status(), Status::kVerified);
    EXPECT_THAT(searched_, ElementsAre("3x3, microgo, after A1"));
  }
}

TEST_F(Table, GoesOnFromTheSearchThatWasInterrupted) {
  const auto note = listener_.searching;
  listener_.searching = [&](const std::string& what) { interrupt_ = what.ends_with("after A1"); };
  EXPECT_TRUE(Make("3x1 2x2").value().interrupted);
  EXPECT_THAT(CheckerFailures(), IsEmpty());
  Write("proofs/microgo/.microgo-1.tmp", "what a kill leaves");

  interrupt_ = false;
  listener_.searching = note;
  EXPECT_FALSE(Make("3x1 2x2").value().interrupted);
  EXPECT_THAT(searched_, ElementsAre("3x1, microgo, after A1", "2x2, microgo"));
  EXPECT_THAT(CheckerFailures(), IsEmpty());
}

}  // namespace
}  // namespace microgo::table
