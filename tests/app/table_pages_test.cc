// The pages that are made from the rows, and the published table.
#include <regex>

#include "absl/strings/str_replace.h"
#include "app/table/in_print.h"
#include "app/table/row_json.h"
#include "tests/app/table_fixture.h"

namespace microgo::table {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

std::string WithoutResultLinks(const std::string& page) {
  return std::regex_replace(page, std::regex(R"(\[([^\]]*)\]\([^)]*#board-[^)]*\))"), "$1");
}

TEST_F(Table, SetsRuleSetsSideBySide) {
  MakeRow("4x1", "nogo");
  EXPECT_THAT(Read("README.md"), Not(HasSubstr("side by side")));
  ASSERT_TRUE(Make("2x1 2x2 triangle:2", "microgo; microgo --repetition simple").ok());
  EXPECT_THAT(WithoutResultLinks(Read("README.md")),
              AllOf(HasSubstr("| Rules | 2x1 | 2x2 |\n| --- | :-: | :-: |\n"
                              "| [`microgo`](#microgo) | White | **Black** |\n"
                              "| [`microgo --repetition simple`](#microgo_repetition_simple) "
                              "| White | draw |\n\n"
                              "| Rules | triangle:2 |\n"),
                    HasSubstr(R"(<a id="microgo_repetition_simple">)")));
}

TEST_F(Table, WritesThePages) {
  ASSERT_TRUE(Make("2x1..3x2").ok());
  EXPECT_THAT(WithoutResultLinks(Read("README.md")),
              AllOf(HasSubstr("|  | 2 wide | 3 wide |\n| :-: | :-: | :-: |\n"
                              "| **1&nbsp;high** | White | **Black** |\n"
                              "| **2&nbsp;high** | **Black** | White |\n"),
                    HasSubstr("(rules/microgo.md)"), Not(HasSubstr("claims.md"))));
  EXPECT_THAT(Read("rules/microgo.md"),
              AllOf(HasSubstr("![3x1. Black wins after B1. White wins after A1 C1.]"
                              "(../diagrams/microgo/3x1.svg)"),
                    HasSubstr("(../proofs/microgo/3x1-A1.proof)")));
  EXPECT_THAT(Read("results.tex"), HasSubstr("1 & White & Black \\\\\n2 & Black & White \\\\\n"));
  EXPECT_THAT(Read("results.csv"),
              HasSubstr("\r\n"
                        R"("3x1","microgo","verified","black",,"B1","A1 C1",,,)"));
  EXPECT_THAT(Read("diagrams/microgo/3x1.svg"),
              testing::ContainsRegex(">W</text>.*>B</text>.*>W</text>"));
  Write("claims.md", "");
  Write("findings.md", "A surprise.\n");
  MakeRow("7x1");
  EXPECT_THAT(Read("README.md"),
              AllOf(HasSubstr("(claims.md)"), HasSubstr("# Results\n\nA surprise.\n"),
                    HasSubstr("| Board | Result |\n| --- | :-: |\n| 7x1 | ")));
}

TEST_F(Table, LinksEachResultToItsFirstMoves) {
  MakeRow("triangle:2", "area --komi 0.5");
  const std::string link = R"(#board-triangle-2 "triangle:2, area --komi 0.5"))";
  EXPECT_THAT(Read("README.md"), HasSubstr("](rules/area_komi_0.5.md" + link));
  EXPECT_THAT(Read("rules/area_komi_0.5.md"),
              AllOf(HasSubstr("](" + link), HasSubstr(R"(<a id="board-triangle-2">)")));
}

TEST_F(Table, GivesEachFirstMovesValueInTheCsvAndTheLatex) {
  ASSERT_TRUE(Make("3x1", "microgo; area; microgo --players 3").ok());
  plan_.move_time_limit = 0;
  MakeRow("3x1", "nogo");
  EXPECT_THAT(Read("results.csv"),
              AllOf(HasSubstr(",command,first_moves,commit\r\n"),
                    HasSubstr(",\"A1=white B1=black C1=white\","),
                    HasSubstr(",\"A1=white:-3 B1=black:3 C1=white:-3 pass=white:-3\","),
                    testing::ContainsRegex("A1=(un)?safe B1=(un)?safe"), HasSubstr("=unknown")));
  EXPECT_THAT(Read("results.tex"),
              testing::ContainsRegex("textendash..3.*[+]3.*textendash..3.*pass: White"));
}

TEST_F(Table, ReplacesTheCsvOfARelease) {
  MakeRow("2x1");
  const std::string csv = Read("results.csv");
  Write("results.csv", Replaced(csv, ",first_moves", ""));
  MakeRow("2x1");
  EXPECT_EQ(Read("results.csv"), csv);
}

TEST_F(Table, ShowsWhereAValueInPrintDiffers) {
  MakeRow("2x2", "area");
  EXPECT_THAT(Read("README.md"),
              AllOf(HasSubstr("| 2x2 | Black (+1) | Black (+1) | the same |"),
                    HasSubstr("| 2x2 | draw (0) | Black (+1) | **different** |")));
}

// Names the values in print that `rows` bear out, and those that they do not.
std::array<std::vector<std::string>, 2> HoldAgainstPrint(const std::vector<Row>& rows) {
  std::array<std::vector<std::string>, 2> names;
  for (const Row& row : rows) {
    for (const Publication& publication : Publications()) {
      for (const PrintedValue& printed : publication.values) {
        if (row.RuleSet() != publication.rules || !IsAbout(printed, row)) continue;
        const std::optional<bool> agrees = Agrees(row, printed);
        if (!agrees) continue;
        names[*agrees ? 0 : 1].push_back(row.Name() + (printed.after.empty() ? "" : " ") +
                                         printed.after);
        if (!*agrees) {
          EXPECT_THAT(publication.remark, HasSubstr(printed.board));
        }
      }
    }
  }
  return names;
}

TEST(PublishedTable, DiffersFromTheValuesInPrintOnlyWhereItSaysWhy) {
  std::ifstream file(MICROGO_SOURCE_DIR "/results/results.jsonl");
  std::vector<Row> rows;
  for (std::string line; std::getline(file, line);) rows.push_back(RowFromJson(line).value());
  const auto [same, different] = HoldAgainstPrint(rows);
  EXPECT_THAT(different, testing::UnorderedElementsAre("2x2, area", "7x3, area", "6x4, area",
                                                       "11x2, area", "12x1, area", "13x1, area"));
  EXPECT_THAT(same, testing::IsSupersetOf({"5x2, area", "2x5, area", "5x5, area C3", "5x5, nogo C1",
                                           "4x4, first-capture", "5x1, microgo"}));
  EXPECT_GE(same.size(), 63);
}

TEST_F(Table, AgreesWithTheValuesInPrintForNoGoOnALine) {
  plan_.move_time_limit = 0;
  const auto [same, different] = HoldAgainstPrint(Make("1x1..14x1", "nogo").value().rows);
  EXPECT_EQ(same.size(), 14);
  EXPECT_THAT(different, IsEmpty());
}

TEST(PublishedTable, IsWrittenAgainAsItWasRead) {
  std::ifstream file(MICROGO_SOURCE_DIR "/results/results.jsonl");
  int rows = 0;
  for (std::string line; std::getline(file, line); ++rows) {
    // A row of version 1 names no commit.
    const std::string upgraded =
        line.starts_with(R"({"row_version": 1)")
            ? absl::StrReplaceAll(line, {{R"("row_version": 1)", R"("row_version": 2)"},
                                         {R"("machine": )", R"("commit": null, "machine": )"}})
            : line;
    EXPECT_EQ(RowToJson(RowFromJson(line).value()), upgraded);
  }
  EXPECT_GT(rows, 100);
}

TEST_F(Table, TextFromARowStaysText) {
  MakeRow("2x1");
  Write("results.jsonl",
        Replaced(Read(), R"("machine": ")", R"("machine": "=SUM(1,\"2\") | <b> )"));
  MakeRow("2x1");
  EXPECT_THAT(Read("results.csv"), HasSubstr(R"(,"'=SUM(1,""2"") | <b> )"));
  EXPECT_THAT(Read("README.md"), HasSubstr(R"( \| \<b\> )"));
}

}  // namespace
}  // namespace microgo::table
