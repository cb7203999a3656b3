// A leaf of lemmas is a strategy: it is played out here under the real rules and the real history.
#include <gtest/gtest.h>

#include <climits>

#include "formats/rule_names.h"
#include "tests/support/games.h"
#include "tests/support/lemma_player.h"

namespace microgo::testing {
namespace {

const std::vector<std::string> kEveryFamily = {
    "microgo",   "simultaneous", "atari-capture", "atari-simultaneous",
    "alter-igo", "area",         "tromp-taylor"};

// The defender tries every move for `depth` turns, and then seeded ones. Returns the games played.
int PlayOut(const Game& game, const Theorem& theorem, const LemmaPlayer& player, int depth,
            Dice& dice) {
  const auto expect_won = [&](const Game& end) {
    if (!end.rules().scored()) {
      EXPECT_NE(end.to_move(), theorem.colour) << Describe(end);
    } else {
      EXPECT_GE(theorem.colour == kBlack ? end.Score() : -end.Score(), theorem.at_least)
          << Describe(end);
    }
    return 1;
  };
  if (game.Finished()) return expect_won(game);
  std::vector<Move> defences = game.LegalMoves();
  if (depth <= 0) defences = {dice.Pick(defences)};
  int games = 0;
  for (const Move defence : defences) {
    Game next = game.After(defence);
    LemmaPlayer further = player;
    if (next.Finished()) {
      games += expect_won(next);
    } else if (const std::optional<Move> answer = further.Answer(defence);
               !answer || next.TryPlay(*answer)) {
      ADD_FAILURE() << "no legal answer: " << Describe(next);
    } else {
      games += PlayOut(next, theorem, further, depth - 1, dice);
    }
  }
  return games;
}

int PlayOutLeaves(const Game& start, const Options& options, size_t leaves, int depth, Dice& dice) {
  const Answer answer = Solve(start, {.score = start.rules().scored()}, options).value();
  int games = 0;
  for (PlacedLeaf& leaf : LeavesOf(start, answer, "lemmas", leaves)) {
    const LemmaPlayer player(leaf);
    EXPECT_FALSE(leaf.game.TryPlay(player.first_move())) << Describe(leaf.game);
    games += PlayOut(leaf.game, leaf.theorem, player, depth, dice);
  }
  return games;
}

TEST(PlayedLemmas, BeatEveryDefenceOnSmallBoards) {
  Dice dice(46);
  for (const std::string& name : kEveryFamily) {
    const Rules rules = ParseRules(name).value();
    int games = 0;
    for (int i = 0; i < 30; ++i) {
      const std::string board = rules.scored() ? "4x2" : rules.liberties == 1 ? "3x3" : "4x3";
      games += PlayOutLeaves(RandomGame(dice, board, rules, 12), kLemmasFirst, 2, INT_MAX, dice);
    }
    EXPECT_GT(games, 30) << name;
  }
}

TEST(PlayedLemmas, BeatSearchingAndSeededDefendersInLargeProofs) {
  Dice dice(44);
  EXPECT_GT(PlayOutLeaves(MakeGame("6x6", kFinishedGame, "area"), kLemmasFirst, 8, 1, dice), 50);
  const Options guided{.threads = 1, .tuning = {.nodes_before_lemmas = 0}};
  for (const std::string& name : std::span(kEveryFamily).first(4))
    EXPECT_GT(PlayOutLeaves(MakeGame("5x4", "C2 C3 B3 B2 D3", name), guided, 6, 2, dice), 50)
        << name;
}

}  // namespace
}  // namespace microgo::testing
