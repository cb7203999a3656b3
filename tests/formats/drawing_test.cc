#include "formats/drawing.h"

#include <gmock/gmock.h>

#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "formats/figure/figure.h"
#include "formats/notation.h"
#include "tests/support/games.h"

namespace microgo::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

// "A1:X3 B1:O", in the board's order.
std::string SpotsOf(const Drawing& drawing) {
  std::vector<std::string> spots;
  for (const auto& [point, spot] : drawing.spots) {
    spots.push_back(absl::StrCat(drawing.geometry.NameOf(point), ":",
                                 std::string(1, "XORG"[spot.stone.value()]), spot.label));
  }
  return absl::StrJoin(spots, " ");
}

TEST(Drawing, NumbersTheStonesThatStand) {
  const Game game = MakeGame("2x2", "B2,A1,B1,A2,B1");
  EXPECT_EQ(SpotsOf(DrawPosition(game)), "A1:O2 B1:X5 A2:O4");
  EXPECT_EQ(SpotsOf(DrawPosition(game, 3, 21)), "A1:O B1:X22 A2:O21");
  EXPECT_THAT(DrawPosition(game).notes, IsEmpty());
  EXPECT_EQ(SpotsOf(DrawPosition(MakeGame("3x3", "A1,pass,C3", "area --players 3"))),
            "A1:X1 C3:R3");
}

TEST(Drawing, ShowsASequenceAsABookDoes) {
  const Game game = MakeGame("2x2", "B2,A1,B1,A2,B1,pass", "area");
  EXPECT_EQ(SpotsOf(DrawSequence(game)), "A1:O2 B1:X3 A2:O4 B2:X1");
  EXPECT_THAT(DrawSequence(game).notes, ElementsAre("5 at B1", "6 passes"));
  EXPECT_EQ(SpotsOf(DrawSequence(game, 3)), "A1:O B1:X A2:O1 B2:X");
  EXPECT_THAT(DrawSequence(game, 3).notes, ElementsAre("2 at B1", "3 passes"));
}

TEST(Drawing, JoinsExactlyTheNeighboursOnEveryLattice) {
  for (const char* board : {"2x1", "1x5", "4x3", "rhombus:3x4", "triangle:5", "hexagon:3"}) {
    SCOPED_TRACE(board);
    Drawing drawing{.geometry = ParseGeometry(board).value()};
    const int points = drawing.geometry.points();
    for (int point = 0; point < points; ++point) drawing.spots[point].stone = kBlack;
    const figure::Figure figure = figure::LayOut(drawing);
    const auto apart = [](figure::Pixel a, figure::Pixel b) {
      return std::hypot(a.x - b.x, a.y - b.y);
    };
    const auto on = [&](const figure::Stroke& line, figure::Pixel at) {
      return apart(line[0], at) + apart(at, line[1]) < apart(line[0], line[1]) + 0.1;
    };
    for (int a = 0; a < points; ++a) {
      const figure::Pixel from = figure.discs.at(a).centre;
      for (int b = 0; b < a; ++b) {
        const figure::Pixel to = figure.discs[b].centre;
        const bool joined = apart(from, to) < figure::kSpacing + 1 &&
                            std::any_of(figure.lines.begin(), figure.lines.end(),
                                        [&](auto& line) { return on(line, from) && on(line, to); });
        EXPECT_EQ(joined, Has(drawing.geometry.Neighbours(a), b)) << a << " " << b;
      }
      for (const figure::Words& words : figure.margin) {
        EXPECT_GE(apart(from, words.centre), figure.discs[a].radius + words.size / 2);
      }
    }
  }
}

TEST(Drawing, TextStaysText) {
  Drawing drawing{.geometry = ParseGeometry("1x1").value(),
                  .spots = {{0, {.label = "<&%"}}},
                  .notes = {"\\input{x}"},
                  .title = "</svg>"};
  EXPECT_THAT(ToSvg(drawing), AllOf(HasSubstr(">&lt;&amp;%<"), HasSubstr(">&lt;/svg&gt;<")));
  EXPECT_THAT(ToTikz(drawing),
              AllOf(HasSubstr("\\char37}"), HasSubstr("\\char92}input"), Not(HasSubstr("{x}"))));
}

}  // namespace
}  // namespace microgo::testing
