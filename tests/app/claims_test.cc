#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <atomic>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "absl/algorithm/container.h"
#include "app/claims/checking/checks.h"
#include "app/claims/checking/quick_line.h"
#include "app/claims/checking/wording.h"
#include "app/claims/markdown.h"
#include "app/claims/microgo_article/lost_figures.h"
#include "app/claims/report.h"
#include "formats/files.h"
#include "formats/notation.h"
#include "formats/rule_names.h"

namespace microgo::claims {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;
using enum Ruling;

const Report& FullReport() {
  static const Report report = Examine({}, {}).value();
  return report;
}

std::vector<std::string> Ids(const Report& report, std::optional<Ruling> ruling = std::nullopt) {
  std::vector<std::string> ids;
  for (const Entry& entry : report.entries) {
    if (!ruling || entry.assessment.ruling == ruling) ids.push_back(entry.statement->id);
  }
  return ids;
}

const Entry& EntryOf(const std::string& id) {
  const std::vector<std::string> ids = Ids(FullReport());
  return FullReport().entries.at(absl::c_find(ids, id) - ids.begin());
}

Assessment AssessUnder(const std::string& rules, const std::string& id) {
  Examiner examiner(ParseRules(rules).value(), {.threads = 1});
  return examiner.Assess(*EntryOf(id).statement).value().value();
}

struct Ran {
  int exit_code;
  std::string output;
};

Ran RunProgram(const std::string& arguments) {
  FILE* const pipe = popen(("'" MICROGO_PROGRAM "' " + arguments).c_str(), "r");
  if (pipe == nullptr) return {-1, "could not start"};
  std::string output;
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) output += static_cast<char>(c);
  const int status = pclose(pipe);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, output};
}

TEST(Claims, ThePublishedPageIsCurrent) {
  ASSERT_EQ(FullReport().stop, Stop::kNone);
  EXPECT_EQ(ReadFile(MICROGO_SOURCE_DIR "/results/claims.md", 1 << 20).value(),
            ToMarkdown(FullReport(), Boards::kFigures))
      << "Make it again: microgo claims --output results";
}

TEST(Claims, ThePageOpensWithWhatIsRefuted) {
  const std::string page = ToMarkdown(FullReport(), Boards::kFigures);
  const size_t rest = page.find("\n## How moves are ranked\n");
  for (const Entry& entry : FullReport().entries) {
    const std::string heading = "\n#### " + entry.statement->id + "\n";
    ASSERT_NE(page.find(heading), std::string::npos) << heading;
    EXPECT_EQ(page.find(heading), page.rfind(heading));
    EXPECT_EQ(page.find(heading) < rest, entry.assessment.ruling == kRefuted) << heading;
  }
  EXPECT_THAT(page, Not(HasSubstr("```")));
}

// The points of a claim's first figure that bear a sign, with their labels: "A1^B9 C1x".
std::string SignsOf(const std::string& id) {
  std::string signs;
  for (const Entry& entry : FullReport().entries) {
    if (entry.statement->id != id) continue;
    const Drawing& figure = entry.assessment.diagrams.at(0).figure;
    for (const auto& [point, spot] : figure.spots) {
      if (spot.sign == Sign::kNone) continue;
      signs += (signs.empty() ? "" : " ") + figure.geometry.NameOf(point) +
               (spot.sign == Sign::kCross ? "x" : "^") + spot.label;
    }
  }
  return signs;
}

TEST(Claims, TheFigureOfARefutationShowsItsPoint) {
  EXPECT_EQ(SignsOf("3x3-white-6-forced"), "A1^L9 C3^L9");
  EXPECT_EQ(SignsOf("3x3-white-6-only-legal"), "A1^ C1x A3^ C3^");
  EXPECT_EQ(SignsOf("3x3-move-7-captor"), "A1x A2x");
  EXPECT_EQ(SignsOf("atari-connect-therefore"), "A1x B1x");
  for (const std::string& id : Ids(FullReport(), kRefuted)) EXPECT_NE(SignsOf(id), "") << id;
}

// The page can be made again without a thought, so the findings are pinned here too.
TEST(Claims, OnlyTheKnownSlipsAreRefuted) {
  EXPECT_THAT(Ids(FullReport(), kRefuted),
              ElementsAre("rules-japanese", "2x2-white-8-forced", "3x3-white-6-forced",
                          "3x3-white-6-only-legal", "3x3-move-7-captor", "4x4-white-14-illegal",
                          "4x4-white-16-only-legal", "atari-no-ko", "atari-connect-therefore"));
  EXPECT_THAT(Ids(FullReport(), kUndecidable),
              ElementsAre("4x4-white-18-forced", "4x4-white-10-wins", "4x4-figure-11-black-3",
                          "4x4-figure-14-winner", "4x4-figure-17-white-14", "atari-mirror-game",
                          "atari-false-eyes"));
}

TEST(Claims, EachHasItsOwnIdAndItsEvidence) {
  std::set<std::string> ids;
  for (const Entry& entry : FullReport().entries) {
    SCOPED_TRACE(entry.statement->id);
    EXPECT_TRUE(ids.insert(entry.statement->id).second);
    EXPECT_THAT(entry.assessment.evidence, Not(IsEmpty()));
    if (entry.assessment.ruling != kConfirmed) {
      EXPECT_THAT(entry.assessment.diagrams, Not(IsEmpty()));
    }
  }
}

TEST(Claims, TheProgramAcceptsEverySuggestedCommand) {
  for (const Entry& entry : FullReport().entries) {
    const std::string& command = entry.assessment.command;
    ASSERT_THAT(command, StartsWith("microgo ")) << entry.statement->id;
    // Bad input is refused before the search starts, so the search need not run.
    const bool solves = command.starts_with("microgo solve ");
    const Ran ran = RunProgram(command.substr(command.find(' ')) +
                               (solves ? " --time-limit 0 --threads 1" : "") + " 2>&1");
    EXPECT_TRUE(ran.exit_code == 0 || (solves && ran.exit_code == 3)) << command << "\n"
                                                                      << ran.output;
  }
}

TEST(Claims, TheNumberOfThreadsChangesNothing) {
  const std::vector<std::string> names = {"2x2", "3x3", "4x4-mistakes"};
  EXPECT_EQ(ToMarkdown(Examine(names, {.threads = 1}).value(), Boards::kText),
            ToMarkdown(Examine(names, {.threads = 3}).value(), Boards::kText));
}

TEST(Claims, OtherRulesChangeTheVerdicts) {
  struct Case {
    const char* rules;
    const char* id;
    Ruling ruling;
  };
  const Case cases[] = {
      {"microgo --repetition simple", "2x2-winner", kRefuted},
      {"microgo --repetition simple", "2x2-black-7-illegal", kRefuted},
      {"microgo --repetition simple", "2x2-white-10-illegal", kRefuted},
      {"microgo --repetition simple", "2x2-exercise", kRefuted},
      {"microgo --repetition simple", "2x2-repetition", kUndecidable},
      {"microgo --repetition simple", "rules-japanese", kUndecidable},
      {"microgo --repetition situational", "3x3-white-8-illegal", kRefuted},
      {"microgo --repetition situational", "3x3-white-8-forced", kRefuted},
      {"microgo --suicide multi", "3x3-white-6-mistake", kRefuted},
      {"first-capture", "2x2-black-5-forced", kUndecidable},
      {"first-capture", "2x2-winner", kRefuted},
      {"nogo", "2x2-repetition", kRefuted},
      {"nogo", "4x4-figures-15-to-17", kRefuted},
      {"nogo", "4x4-figures-2-to-7", kRefuted},
      {"nogo", "4x4-white-14-forced", kUndecidable},
      {"beginner --liberties 2", "beginner-centre-liberties", kRefuted},
      {"beginner --liberties 2", "beginner-corner-liberties", kRefuted},
      {"beginner --liberties 2", "beginner-capture-example", kRefuted},
      {"beginner --suicide multi", "beginner-suicide", kRefuted},
      {"beginner --removal simultaneous", "beginner-legal-by-capturing", kUndecidable},
      {"beginner --repetition none", "beginner-ko", kRefuted},
      {"beginner --repetition none", "beginner-ko-ban-lapses", kUndecidable},
      {"beginner --komi 5.5", "beginner-worked-count", kRefuted},
      {"beginner --komi 9", "beginner-finish-fights", kUndecidable},
      {"nogo", "beginner-atari", kRefuted},
      {"nogo", "beginner-long-cycles", kUndecidable},
      {"nogo", "atari-no-ko", kConfirmed},
      {"area", "atari-three-points", kRefuted},
      {"area", "atari-life-changes", kUndecidable},
      {"area", "atari-connect-stones", kRefuted},
      {"area", "atari-connect-lines", kRefuted},
      {"area", "atari-connect-empty-points", kRefuted},
      {"area", "atari-self-atari", kRefuted},
      {"area", "atari-sooner-alter-igo", kUndecidable},
      {"area", "atari-sooner-colours", kUndecidable},
      {"area", "atari-example-mover-wins", kRefuted},
      {"area", "atari-example-eyes-unsafe", kRefuted},
      {"area --liberties 3", "atari-example-mover-wins", kUndecidable},
      {"atari-capture", "atari-seki", kUndecidable},
      {"atari-area --removal simultaneous", "atari-simultaneous", kUndecidable},
  };
  for (const Case& each : cases) {
    SCOPED_TRACE(std::string(each.id) + " under " + each.rules);
    EXPECT_NE(EntryOf(each.id).assessment.ruling, each.ruling);
    const Assessment assessment = AssessUnder(each.rules, each.id);
    EXPECT_EQ(assessment.ruling, each.ruling) << assessment.evidence;
  }
}

TEST(Claims, ALineThatCannotBePlayedIsNamed) {
  EXPECT_THAT(AssessUnder("nogo", "3x3-black-9").evidence, HasSubstr("Black 7 at A3"));
}

TEST(Checks, EachRefutesWhatIsFalse) {
  Examiner examiner({}, {.threads = 1});
  const Game game = examiner.Play("2x2", "B2 A1 B1 A2");
  const Move wins = PointOf(game, "B1");
  const Move loses = PointOf(game, "B2");
  EXPECT_EQ(CheckWinner(examiner, game, kWhite).ruling, kRefuted);
  EXPECT_EQ(CheckWinnerAndPlayOut(examiner, game, kWhite).ruling, kRefuted);
  EXPECT_EQ(CheckBestMoves(examiner, game, {loses}).ruling, kRefuted);
  EXPECT_EQ(CheckBestMoves(examiner, game, {wins, loses}).ruling, kRefuted);
  EXPECT_EQ(CheckMistake(examiner, game, wins).ruling, kRefuted);
  EXPECT_EQ(CheckMistake(examiner, game, PointOf(game, "A1")).ruling, kRefuted);
  EXPECT_EQ(CheckLegalMoves(game, {wins}).ruling, kRefuted);
  EXPECT_EQ(CheckLegalMoves(game, {}).ruling, kRefuted);
  EXPECT_EQ(CheckCaptured(game, kBlack).ruling, kRefuted);
  EXPECT_EQ(CheckCaptured(game, kWhite, 1).ruling, kRefuted);
  EXPECT_EQ(CheckCaptured(Before(game), kBlack).ruling, kRefuted);
  EXPECT_EQ(CheckRepeats(game, wins, 1).ruling, kRefuted);
  EXPECT_EQ(CheckRepeats(game.After(loses).After(wins), loses, 3).ruling, kRefuted);
  EXPECT_EQ(CheckAreaScore(examiner, examiner.Play("3x3", "B2"), 8).ruling, kRefuted);
}

TEST(Checks, AClaimIsNoBetterThanItsWorstPart) {
  EXPECT_EQ(All({{kConfirmed}, {kConfirmed}}).ruling, kConfirmed);
  EXPECT_EQ(All({{kUndecidable}, {kConfirmed}}).ruling, kUndecidable);
  EXPECT_EQ(All({{kRefuted}, {kUndecidable}, {kConfirmed}}).ruling, kRefuted);
  EXPECT_EQ(All({{kUndecidable}, {kRefuted}}).ruling, kRefuted);
}

TEST(Checks, FitsMustAllAgree) {
  Examiner examiner({}, {.threads = 1});
  const Game empty = examiner.Play("3x3");
  const auto black_wins = [&](std::string_view openings) {
    std::vector<Moves> fits;
    for (const Move move : PointsOf(empty, openings)) fits.push_back({move});
    const auto check = [&](const Game& game) { return CheckWinner(examiner, game, kBlack); };
    return CheckEveryFit(examiner, empty.geometry(), fits, 1, check).ruling;
  };
  EXPECT_EQ(black_wins("B2 A2"), kConfirmed);
  EXPECT_EQ(black_wins("A1 C3"), kRefuted);
  EXPECT_EQ(black_wins("B2 A2 A1"), kUndecidable);
  EXPECT_EQ(black_wins(""), kUndecidable);
}

TEST(LostFigures, TheSearchFindsLinesKnownToFit) {
  Examiner examiner({}, {});
  const ImitationFigures figures = FitImitationFigures(examiner);
  const auto names = [](const std::vector<Moves>& fits) {
    std::vector<std::string> lines;
    lines.reserve(fits.size());
    for (const Moves& fit : fits) lines.push_back(FormatMoves(FourByFour(), fit));
    return lines;
  };
  const std::string opening = "B2 C3 B3 C2 B1 C4 B4 C1";
  EXPECT_THAT(names(figures.openings), ElementsAre(opening));
  EXPECT_THAT(names(figures.imitating),
              Contains(StartsWith(opening + " D2 A3 D3 A2 D1 D4 D2 A1 A4 A2 D3 D1 D2 D3 D2")));
  EXPECT_THAT(names(figures.deviating), Contains(StartsWith(opening + " D2 D3 A2 A3 A1 D1 A4 A3")));
}

TEST(QuickLine, AgreesWithTheRefereeInRandomGames) {
  int repetitions = 0;
  for (const char* const name : {"microgo", "microgo --repetition situational",
                                 "microgo --repetition simple", "first-capture"}) {
    for (uint64_t seed = 0; seed < 100; ++seed) {
      Game game = Game::Start(ParseGeometry("3x2").value(), ParseRules(name).value()).value();
      QuickLine line(game.geometry(), game.rules());
      for (int turn = 0; turn < 40; ++turn) {
        const Moves legal = game.LegalMoves();
        for (int point = 0; point < game.geometry().points(); ++point) {
          const std::optional<Illegal> illegal = game.Check(Move::At(point));
          if (illegal && illegal->ban == Ban::kRepetition) ++repetitions;
          ASSERT_EQ(Has(line.LegalPoints(), point), !illegal) << ReplayLine(game);
          ASSERT_EQ(line.TryPlay(point), !illegal) << ReplayLine(game);
          if (!illegal) line.Undo();
        }
        if (legal.empty()) break;
        game.Play(legal[Scramble(seed * 100 + turn) % legal.size()]);
        ASSERT_TRUE(line.TryPlay(game.moves().back().point));
        ASSERT_TRUE(ConvertBoard<WideBoard>(line.board()) == game.board());
      }
    }
  }
  EXPECT_GT(repetitions, 50);
}

TEST(Limits, AnInterruptInTheMiddleOfASearchGivesNoVerdict) {
  std::atomic<bool> interrupt = false;
  std::string id;
  const Options options{.interrupt = &interrupt,
                        .progress = [&](const Progress&) { interrupt = id == "4x4-black-1-best"; }};
  const std::vector<std::string> names = {"1x1", "4x4-black-1-best", "4x4-white-14-illegal"};
  const Report report =
      Examine(names, options, [&](const Statement& statement) { id = statement.id; }).value();
  EXPECT_EQ(report.stop, Stop::kInterrupt);
  EXPECT_THAT(Ids(report), ElementsAre("1x1-winner"));
  EXPECT_THAT(report.unchecked, ElementsAre("4x4-black-1-best", "4x4-white-14-illegal"));
}

TEST(Limits, AnInterruptEndsTheSearchForFits) {
  static std::atomic<bool> interrupt;
  interrupt = false;
  Examiner examiner({}, {.interrupt = &interrupt});
  const Statement statement{"", Basis::kText, "", [](Examiner& asked) {
                              interrupt = true;
                              return Assessment{ConfirmedIf(!FitFoilFigures(asked).empty())};
                            }};
  EXPECT_FALSE(examiner.Assess(statement).value().has_value());
  EXPECT_EQ(examiner.stop(), Stop::kInterrupt);
}

TEST(Limits, TooLittleMemoryGivesNoVerdict) {
  const std::vector<std::string> names = {"4x4-black-1-best"};
  const Report report = Examine(names, {.threads = 1, .memory = kLeastMemory}).value();
  EXPECT_EQ(report.stop, Stop::kMemory);
  EXPECT_THAT(Ids(report), IsEmpty());
}

TEST(Command, PrintsTheChosenClaimsAsJson) {
  const Ran ran = RunProgram("claims 3X3-Move-7 1x1 --json --threads 1");
  ASSERT_EQ(ran.exit_code, 0);
  const nlohmann::json claims = nlohmann::json::parse(ran.output).at("claims");
  ASSERT_EQ(claims.size(), 2);
  EXPECT_EQ(claims[0].at("id"), "1x1-winner");
  EXPECT_EQ(claims[0].at("verdict"), "confirmed");
  const Entry& slip = EntryOf("3x3-move-7-captor");
  EXPECT_EQ(claims[1].at("source"), "microgo");
  EXPECT_EQ(claims[1].at("claim"), slip.statement->claim);
  EXPECT_EQ(claims[1].at("verdict"), "refuted");
  EXPECT_EQ(claims[1].at("evidence"), slip.assessment.evidence);
  EXPECT_EQ(claims[1].at("reconstruction"), true);
}

TEST(Command, PrintsTextAndMarkdown) {
  const Ran text = RunProgram("claims 3x3-move-7-captor");
  EXPECT_EQ(text.exit_code, 0);
  EXPECT_THAT(text.output, HasSubstr("3x3-move-7-captor: refuted, on a reconstruction"));
  EXPECT_THAT(text.output, HasSubstr("1 claim: 0 confirmed, 1 refuted, 0 undecidable."));
  const std::vector<std::string> names = {"2x2"};
  EXPECT_EQ(RunProgram("claims 2x2 --markdown").output,
            ToMarkdown(Examine(names, {}).value(), Boards::kText));
}

TEST(Command, WritesThePageAndItsFiguresOverNothingButItsOwn) {
  std::string name = std::filesystem::temp_directory_path() / "microgo-claims-XXXXXX";
  const std::filesystem::path folder = mkdtemp(name.data());
  const auto write = [&](const std::string& ids) {
    return RunProgram("claims " + ids + " --output " + name + " 2>&1").exit_code;
  };
  const auto read = [&](const char* file) { return ReadFile(folder / file, 1 << 20).value_or(""); };
  ASSERT_EQ(write("1x1"), 0);
  EXPECT_THAT(read("claims.md"), HasSubstr("](claims/1x1-winner-1.svg)"));
  EXPECT_THAT(read("claims/1x1-winner-1.svg"), StartsWith("<svg "));
  std::ofstream(folder / "claims/mine.svg") << "<svg />";
  ASSERT_EQ(write("2x2-winner"), 0);
  EXPECT_EQ(read("claims/1x1-winner-1.svg"), "");
  EXPECT_EQ(read("claims/mine.svg"), "<svg />");

  const std::string page = read("claims.md");
  EXPECT_EQ(write("--time-limit 0"), 3);
  std::ofstream(folder / "claims/1x1-winner-1.svg") << "<svg />";
  EXPECT_EQ(write("1x1"), 2);
  EXPECT_EQ(read("claims.md"), page);
  std::ofstream(folder / "claims.md") << "mine";
  EXPECT_EQ(write("2x2-winner"), 2);
  EXPECT_EQ(read("claims.md"), "mine");
  std::filesystem::remove_all(folder);
}

TEST(Command, ExitsWithThreeAndNoVerdictAtALimit) {
  const Ran json = RunProgram("claims --time-limit 0 --json");
  EXPECT_EQ(json.exit_code, 3);
  const nlohmann::json object = nlohmann::json::parse(json.output);
  EXPECT_EQ(object.at("status"), "unknown");
  EXPECT_TRUE(object.at("claims").empty());
  EXPECT_EQ(object.at("unchecked").size(), FullReport().entries.size());
  const Ran page = RunProgram("claims --time-limit 0 --markdown");
  EXPECT_EQ(page.exit_code, 3);
  EXPECT_THAT(page.output, IsEmpty());
}

TEST(Command, RefusesBadInput) {
  for (const char* const arguments :
       {"2x", "2x2 nonsense", "''", "--markdown --json", "--threads 0", "1x1 --memory 1K"}) {
    EXPECT_EQ(RunProgram(std::string("claims ") + arguments + " 2>&1").exit_code, 2) << arguments;
  }
  EXPECT_THAT(RunProgram("claims nonsense 2>&1").output, HasSubstr("2x2-exercise"));
}

}  // namespace
}  // namespace microgo::claims
