// The figures that the checker gives to lemmas, on zones small enough to work out.
#include <gtest/gtest.h>

#include <numeric>

#include "absl/strings/str_split.h"
#include "verifier/kernel/lemma_book.h"

namespace microgo::verifier {
namespace {

using Figures = std::optional<std::pair<int, int>>;  // the shortfall and the eyes

class ListedHints final : public Hints {
 public:
  explicit ListedHints(const std::string& tokens)
      : tokens_(absl::StrSplit(tokens, ' ', absl::SkipEmpty())) {}
  uint64_t Token() override { return std::stoi(tokens_.at(next_++)); }
  Move WinningMove(const State& /*state*/) override { return kPass; }
  Theorem Cited() override { throw Rejection{Flaw::kBadHint}; }

 private:
  std::vector<std::string> tokens_;
  size_t next_ = 0;
};

// The rows go from the bottom, and # is the wall. Empty if the sum is refused.
Figures Sum(const Rules& rules, const std::vector<std::string>& rows,
            const std::string& tokens) try {
  const Game game(Geometry({Shape::kRectangle, static_cast<int>(rows[0].size()),
                            static_cast<int>(rows.size())}),
                  rules);
  Zone zone{};
  int point = 0;
  for (const std::string& row : rows) {
    for (const char sign : row) {
      const Points bit = Only(point++);
      (sign == '#' ? zone.wall : zone.points) |= bit;
      if (sign == 'X') zone.own |= bit;
      if (sign == 'O') zone.other |= bit;
    }
  }
  std::vector<Move> identity(point);
  std::iota(identity.begin(), identity.end(), 0);
  Budget budget(1 << 20, 1 << 20);
  ListedHints hints(tokens);
  const auto [shortfall, eyes] =
      LemmaBook({game, Symmetries(game, {identity}), 0, budget}, nullptr).Add(zone, hints);
  return {{shortfall, eyes}};
} catch (const Rejection&) {
  return std::nullopt;
}

const Rules kSimultaneous{.removal = Removal::kSimultaneous};
// A component alone with a new lemma, in which the other side has no move and the owner is content.
const std::string kEye = " 2 0 0 ";

TEST(LemmaFigures, AnEyeOfTwoPointsIsWorthHalfAMove) {
  // He captures at once, or else keeps that move for later.
  const std::string at_once = " 3" + kEye + "2" + kEye;
  const std::string later = " 0 2 0 4" + kEye + "0 2 0 3" + kEye;
  EXPECT_EQ(Sum({}, {"#..#"}, "2 0" + at_once + "3" + kEye), Figures({0, 1}));
  EXPECT_EQ(Sum({}, {"#..#"}, "2 0" + later + "3" + kEye), Figures({-1, 1}));
  // The half is his only if he can play it, and lose no more by that.
  EXPECT_EQ(Sum({}, {"#..#"}, "2 0" + later + "0"), Figures({0, 1}));
  EXPECT_EQ(Sum({}, {"#..#"}, "2 0" + later + "1 2 0" + at_once + "0"), Figures({0, 1}));
}

TEST(LemmaFigures, AConcededComponentCostsAllTheMovesThatItMayGive) {
  EXPECT_EQ(Sum({}, {"#.XO.."}, "1"), Figures({6, 0}));
  EXPECT_EQ(Sum(kSimultaneous, {"#..O.."}, "1"), Figures({6, 0}));
  // If the other side can lose stones there, he has no end of moves.
  EXPECT_EQ(Sum(kSimultaneous, {"#.XO.."}, "1"), std::nullopt);
  EXPECT_EQ(Sum({.suicide = Suicide::kMulti}, {"#..O.."}, "1"), std::nullopt);
}

TEST(LemmaFigures, AnEyeThatHeFillsIsNoEye) {
  EXPECT_EQ(Sum({}, {"#."}, kEye), Figures({0, 1}));
  EXPECT_EQ(Sum({}, {"#."}, "2 0 3"), Figures({-2, 0}));
}

TEST(LemmaFigures, TheOwnersStoneMustStand) {
  const std::string replies = "2 0 0 1 0 1 ";
  EXPECT_NE(Sum({}, {"#.O.O."}, replies + "0 1 0"), std::nullopt);
  EXPECT_EQ(Sum({}, {"#.O.O."}, replies + "0 1 5 1"), std::nullopt);
  // It has a liberty only once it has captured.
  EXPECT_NE(Sum({}, {"#.O.O"}, replies + "5 2 0 0 1 0"), std::nullopt);
  EXPECT_EQ(Sum(kSimultaneous, {"#.O.O"}, replies + "5 2 0 0 1 0"), std::nullopt);
}

TEST(LemmaFigures, UnderTheAreaGoalCountWhatIsConcededFromTheRest) {
  EXPECT_EQ(Sum({.goal = Goal::kArea}, {"#.#."}, "0 0 1 3 0 0"), Figures({2, 1}));
  EXPECT_EQ(Sum({.liberties = 2, .goal = Goal::kArea}, {"#."}, kEye), std::nullopt);
}

TEST(LemmaFigures, TheOwnerMayNotRetakeAKo) {
  EXPECT_EQ(Sum({}, {"#.X"}, "2 0 0 1 0"), Figures({2, 0}));
  EXPECT_EQ(Sum({}, {"#.X"}, "2 0 3 1 0"), std::nullopt);
}

TEST(LemmaFigures, TheWallMustStandWhileItCapturesUnderSimultaneousRemoval) {
  const auto two_points = [](int left) {
    return " 2 0 " + std::to_string(left + 2) + " 2 0 0 " + std::to_string(left + 1) + " 2 0 0 0 ";
  };
  // Either stone is answered on the wall's last liberty, which takes all and leaves two eyes.
  const std::string tokens = "2 0 3" + two_points(0) + kEye + "2" + kEye + two_points(2) + "0";
  EXPECT_EQ(Sum({}, {"O..O", "####"}, tokens), Figures({0, 2}));
  EXPECT_EQ(Sum(kSimultaneous, {"O..O", "####"}, tokens), Figures({0, 1}));
}

TEST(LemmaFigures, AreNotLentToAnotherGame) {
  const Game game(Geometry({Shape::kRectangle, 1, 1}), {});
  const Game other(game.geometry, kSimultaneous);
  const Symmetries symmetries(game, {{0}});
  Budget budget(1 << 20, 1 << 20);
  const LemmaBook older({game, symmetries, 0, budget}, nullptr);
  EXPECT_NO_THROW(LemmaBook({game, symmetries, 0, budget}, &older));
  EXPECT_THROW(LemmaBook({other, symmetries, 0, budget}, &older), Rejection);
}

}  // namespace
}  // namespace microgo::verifier
