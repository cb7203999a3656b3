// The checker's rule for lemmas, against leaves that the solver would never write.
#include <gmock/gmock.h>

#include "formats/rule_names.h"
#include "tests/support/games.h"
#include "tests/support/leaves.h"

namespace microgo::testing {
namespace {

using TokenList = std::vector<uint64_t>;

class ForgedLemmas final : public LeafKind {
 public:
  explicit ForgedLemmas(TokenList tokens) : tokens_(std::move(tokens)) {}
  std::string_view name() const override { return "lemmas"; }
  LeafWriter MakeWriter() const override {
    return [this](const WideBoard&, Colour, Word128, PutToken put) {
      for (const uint64_t token : tokens_) put(token);
    };
  }

 private:
  TokenList tokens_;
};

verifier::Verdict Forge(const Game& game, int lead, const TokenList& tokens) {
  const ForgedLemmas kind(tokens);
  return AssertLeaf(game, {game.to_move(), lead}, {&kind, 0});
}

TokenList operator+(TokenList a, const TokenList& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

// Black concedes nothing, and plays on the point with this number.
TokenList Plays(uint64_t point) { return {0, point}; }
// A component alone, with a new lemma in which White has no legal stone and Black takes the count.
const TokenList kEye = {2, 0, 0};
const TokenList kConceded = {1};

TEST(ForgedLemmas, TwoEyesLiveAndOneDoesNot) {
  const Game game = MakeGame(".X..", "", "area");
  EXPECT_TRUE(Forge(game, 4, Plays(2) + kEye + kEye).valid);
  EXPECT_FALSE(Forge(MakeGame(".X..", "", "area --komi -1"), 2, Plays(2) + kEye + kConceded).valid);
  // White's stone in the last eye would be no suicide.
  EXPECT_FALSE(Forge(MakeGame("X..", "", "area"), 1, Plays(1) + kEye).valid);
}

TEST(ForgedLemmas, TheRuleHoldsOnlyWhereItWasArgued) {
  const TokenList tokens = Plays(2) + kEye + kEye;
  for (const char* rules : {"beginner --komi 0", "tromp-taylor", "area --repetition none"})
    EXPECT_TRUE(Forge(MakeGame(".X..", "", rules), 4, tokens).valid) << rules;
  for (const char* rules : {"microgo", "area --removal simultaneous", "area --liberties 2",
                            "area --suicide multi --repetition simple"}) {
    EXPECT_FALSE(Forge(MakeGame(".X..", "", rules), 1, tokens).valid) << rules;
  }
  const ForgedLemmas kind(tokens);
  EXPECT_FALSE(AssertLeaf(MakeGame(".X..", "pass", "area"), {kBlack, 1}, {&kind, 0}).valid);
}

TEST(ForgedLemmas, ConcededPointsCountAgainstTheOwner) {
  // With F1 conceded, White may play E1, and Black then has one eye.
  const Game game = MakeGame(".X.X..", "", "area --komi -5");
  EXPECT_FALSE(Forge(game, -4, TokenList{1, 5, 2} + kEye + kEye).valid);
  // A4 is given up. A1 and C1 are eyes.
  const TokenList tokens = TokenList{1, 9, 7} + kEye + kEye;
  EXPECT_TRUE(Forge(MakeGame(".XX/X.X/XXX/.X.", "", "area --komi 9.5"), 10, tokens).valid);
  EXPECT_FALSE(Forge(MakeGame(".XX/X.X/XXX/.X.", "", "area --komi 10.5"), 11, tokens).valid);
}

TEST(ForgedLemmas, TheFirstMoveMustMakeAChainThatNeverStood) {
  // A lone stone could be the recapture of a ko, which no count of losses would show.
  EXPECT_FALSE(Forge(MakeGame("...", "", "area"), 3, Plays(1) + kEye + kEye).valid);
  // White has taken three stones.
  const Game again = MakeGame("XXX.", "pass D1 B1 pass", "area");
  EXPECT_THAT(Forge(again, 4, Plays(2) + kEye + kEye).reason, ::testing::HasSubstr("already lost"));
}

TEST(ForgedLemmas, ALemmaMustBeOlderThanItsUse) {
  const Game game = MakeGame(".X..", "", "area");
  EXPECT_FALSE(Forge(game, 4, Plays(2) + TokenList{2, 1} + kEye).valid);
  // The first eye's lemma is about another point.
  EXPECT_FALSE(Forge(game, 4, Plays(2) + kEye + TokenList{2, 1}).valid);
}

// Real leaves, with a token changed, a stone changed, other rules or a higher claim.
TEST(ForgedLemmas, WhatTheCheckerAcceptsOfMutantsIsTrue) {
  const Options options{
      .threads = 1, .memory = 64 << 20, .tuning = {.nodes_before_lemmas = 0, .guided = false}};
  Dice dice(45);
  int accepted = 0;
  int refused = 0;
  for (int i = 0; i < 150; ++i) {
    const Game start = RandomGame(dice, dice.Pick<std::string>({"3x3", "4x2", "triangle:4"}),
                                  ParseRules("area").value(), 10);
    if (start.board().Occupied() == 0) continue;
    const Answer answer = Solve(start, {.score = true}, options).value();
    for (const auto& [game, theorem, leaf] : LeavesOf(start, answer, "lemmas", 3)) {
      TokenList real;
      leaf.kind->MakeWriter()(game.board(), theorem.colour, leaf.marks,
                              [&](uint64_t token) { real.push_back(token); });
      for (int mutant = 0; mutant < 30; ++mutant) {
        TokenList tokens = real;
        Rules rules = game.rules();
        microgo::Setup setup{game.board(), game.to_move()};
        int lead = theorem.at_least;
        const Word128 point = Bit<Word128>(dice.Below(game.geometry().points()));
        switch (dice.Below(5)) {
          case 0:
            lead += 1;
            break;
          case 1:
            rules.suicide = Suicide::kMulti;
            break;
          case 2:
            setup.board.stones[theorem.colour] &= ~point;
            break;
          case 3:
            setup.board.stones[Opponent(theorem.colour)] ^=
                point & ~setup.board.stones[theorem.colour];
            break;
          default:
            tokens[dice.Below(static_cast<int>(tokens.size()))] = dice.Below(8);
        }
        rules.komi = theorem.colour == kBlack ? lead - 0.5 : 0.5 - lead;
        const absl::StatusOr<Game> forged = Game::Start(game.geometry(), rules, setup);
        if (!forged.ok()) continue;
        const bool valid = Forge(*forged, lead, tokens).valid;
        ++(valid ? accepted : refused);
        if (valid) {
          EXPECT_TRUE(Achieves(*forged, theorem.colour, lead)) << Describe(*forged);
        }
      }
    }
  }
  EXPECT_GT(accepted, 500);
  EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace microgo::testing
