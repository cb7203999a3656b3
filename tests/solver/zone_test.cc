// The local game of a lemma, the solver's and the checker's, against the real board.
#include "solver/lemma/zone.h"

#include <gtest/gtest.h>

#include <map>

#include "formats/rule_names.h"
#include "solver/lemma/zone_file.h"
#include "solver/lemma/zone_training.h"
#include "tests/support/games.h"
#include "verifier/kernel/zone.h"

namespace microgo::testing {
namespace {

verifier::Zone ForChecker(const Zone<Word128>& zone) {
  return {zone.points, zone.own & zone.points, zone.other, zone.Wall(), zone.barred};
}

// Black owns a random zone of a random game, and both sides play on at random, there and outside.
TEST(Zones, TheRealBoardAgreesWhileTheWallStands) {
  Dice dice(41);
  std::map<std::string, int> seen;
  for (int i = 0; i < 6000; ++i) {
    const bool suicide = i % 2 == 0;
    const bool lattice = i % 5 == 0;
    const Rules rules = ParseRules(suicide ? "tromp-taylor" : "area").value();
    Game game = RandomGame(dice, lattice ? "rhombus:5x4" : "5x4", rules, 24);
    const ZoneRules<Word128> zones(game.generator().grid(), rules);
    const verifier::Game checked(
        verifier::Geometry(
            {lattice ? verifier::Shape::kRhombus : verifier::Shape::kRectangle, 5, 4}),
        {.suicide = suicide ? verifier::Suicide::kMulti : verifier::Suicide::kForbidden,
         .goal = verifier::Goal::kArea});
    const verifier::ZoneGame checker(checked);

    const Zone<Word128> board{zones.grid().all(), game.board().stones[0], game.board().stones[1]};
    const Word128 conceded = dice.Below(1 << 20) & dice.Below(1 << 20) & dice.Below(1 << 20);
    Zone<Word128> zone = zones.Concede(board, conceded);
    ASSERT_TRUE(ForChecker(zone) == checker.Concede(ForChecker(board), conceded));
    Word128 kept = zone.points;
    if (const auto [point, length] = zones.LongestChain(zone); length > 1)
      zone = zones.RaiseWall(zone, point);

    while (!game.Finished() && zone.points != 0) {
      const Move move = dice.Pick(game.LegalMoves());
      const bool inside = !move.is_pass() && Has(zone.points, move.point);
      const bool owner_moves = game.to_move() == kBlack;
      if (owner_moves && !inside && !move.is_pass()) continue;
      const Word128 wall = kept & ~zone.points;
      const Zone<Word128> before = zone;
      game.Play(move);
      if ((wall & ~game.board().stones[kBlack]) != 0) break;
      if (inside && owner_moves) {
        const auto after = zones.OwnerPlays(zone, move.point);
        if (!after || !Has(game.board().stones[kBlack], move.point)) break;
        zone = *after;
        ASSERT_TRUE(ForChecker(zone) ==
                    checker.OwnerPlays(ForChecker(before), Bit<Word128>(move.point)));
        seen["captures"] += zone.other != before.other;
      } else if (inside) {
        const auto intrusion = zones.OtherPlays(zone, move.point);
        ASSERT_TRUE(intrusion.legal) << Describe(game);
        zone = intrusion.zone;
        ASSERT_TRUE(ForChecker(zone) ==
                    checker.OtherPlays(ForChecker(before), Bit<Word128>(move.point)));
        ASSERT_EQ(intrusion.shortfall, 2 * Count(before.points & ~zone.points));
        kept &= ~(before.points & ~zone.points);
        seen["losses"] += (before.own & ~zone.own & zone.points) != 0;
        seen["doubtful losses"] += (before.own & before.points & ~zone.points) != 0;
        seen["suicides"] += (before.other & ~zone.other & zone.points) != 0;
      }
      ASSERT_TRUE((game.board().stones[kBlack] & zone.points) == (zone.own & zone.points) &&
                  (game.board().stones[kWhite] & zone.points) == zone.other)
          << Describe(game);
      ASSERT_EQ(zones.Shortfall(zone), checker.Shortfall(ForChecker(zone)));
      ASSERT_GE(game.Score(), 2 * Count(kept) - 20 - zones.Shortfall(zone)) << Describe(game);
    }
  }
  for (const char* event : {"captures", "losses", "doubtful losses", "suicides"})
    EXPECT_GT(seen[event], 20) << event;
}

// Under last-move nothing is conceded, and the two games must agree on every move of the other
// side.
TEST(Zones, AgreeOnWhatIsLegalUnderEveryRuleOfCapture) {
  Dice dice(49);
  std::map<std::string, int> seen;
  for (int i = 0; i < 8000; ++i) {
    const Rules rules{1 + i % 2, static_cast<Removal>(i / 2 % 2), static_cast<Suicide>(i / 4 % 2),
                      Repetition::kNone};
    Game game = RandomGame(dice, "5x4", rules, 24);
    const ZoneRules<Word128> zones(game.generator().grid(), rules);
    const verifier::Game checked(
        verifier::Geometry({verifier::Shape::kRectangle, 5, 4}),
        {.liberties = rules.liberties,
         .removal =
             i / 2 % 2 == 0 ? verifier::Removal::kOpponentFirst : verifier::Removal::kSimultaneous,
         .suicide = i / 4 % 2 == 0 ? verifier::Suicide::kForbidden : verifier::Suicide::kMulti});
    const verifier::ZoneGame checker(checked);
    const Colour other = game.to_move();
    const Zone<Word128> board{zones.grid().all(), game.board().stones[Opponent(other)],
                              game.board().stones[other]};
    if (board.own == 0) continue;
    const Zone<Word128> zone = zones.RaiseWall(board, zones.LongestChain(board).first);
    if (zones.Eyes(zone) < zones.EyesForLife()) continue;
    for (const int point : Points(zone.Empty())) {
      const auto intrusion = zones.OtherPlays(zone, point);
      const auto checked_zone = checker.OtherPlays(ForChecker(zone), Bit<Word128>(point));
      ASSERT_EQ(intrusion.legal, !game.Check(Move::At(point))) << Describe(game) << point;
      ASSERT_EQ(intrusion.legal, checked_zone.has_value());
      seen["illegal"] += !intrusion.legal;
      if (!intrusion.legal) continue;
      const WideBoard after = game.After(Move::At(point)).board();
      ASSERT_TRUE(ForChecker(intrusion.zone) == *checked_zone &&
                  after.stones[other] == intrusion.zone.other &&
                  (after.stones[Opponent(other)] & zone.points) ==
                      (intrusion.zone.own & zone.points))
          << Describe(game) << point;
      ASSERT_TRUE(intrusion.zone.barred == (zone.own & ~intrusion.zone.own));
      seen["both lose stones"] += intrusion.zone.barred != 0 && !Has(intrusion.zone.other, point);
    }
  }
  for (const char* event : {"illegal", "both lose stones"}) EXPECT_GT(seen[event], 20) << event;
}

TEST(Zones, NothingIsConcededForNothingUnderEveryRule) {
  for (const char* name : {"microgo", "simultaneous"}) {
    const Game game = MakeGame("3x3", "", name);
    EXPECT_EQ(ZoneRules(game.generator().grid(), game.rules()).CostOfConceding({}), 0) << name;
  }
}

TEST(ZoneGuide, EveryPresetWithLemmasHasAFileThatFitsTheNetwork) {
  for (const Preset& preset : Presets()) {
    if (!ZoneRules<Word128>::ApplyTo(preset.rules)) continue;
    EXPECT_TRUE(BuiltInZoneFile(ZoneFamily(preset.rules)) ==
                ZoneNetworkFile(BuiltInZoneNetwork(preset.rules)))
        << preset.name;
  }
}

TEST(ZoneGuide, TrainingLowersItsError) {
  for (const Rules& rules : {Rules{.goal = Goal::kArea}, Rules{}}) {
    std::vector<float> errors;
    TrainZoneNetwork({&rules, 1}, 150000, 1,
                     [&](uint64_t, float error) { errors.push_back(error); });
    EXPECT_LT(errors.back(), 0.8 * *std::ranges::max_element(errors));
  }
}

}  // namespace
}  // namespace microgo::testing
