#include "app/claims/microgo_article/article.h"

#include "absl/strings/str_cat.h"
#include "app/claims/checking/checks.h"
#include "app/claims/checking/wording.h"

namespace microgo::claims {
namespace {

// Japanese rules ban only the immediate recapture in a ko. If nothing else but passing and the end
// differed, putting their ban in place of rule 8 would change no game.
Assessment JapaneseRules(Examiner& examiner) {
  Rules with_japanese_ko = examiner.rules();
  with_japanese_ko.repetition = Repetition::kSimple;
  const Game ours = examiner.Play("2x2", "B2 A1 B1 A2 B2 B1");
  const Game theirs = Examiner::Play(ours.geometry(), with_japanese_ko, ours.moves());
  const Move capture = PointOf(ours, "B2");
  const auto standing = [&](const Game& game) {
    const std::optional<Illegal> illegal = game.Check(capture);
    return illegal ? "is illegal, as it " + WhyIllegal(*illegal) : "is legal";
  };
  const Game empty = Examiner::Play(ours.geometry(), with_japanese_ko, {});
  const GameValue our_value = examiner.Value(examiner.Play("2x2"));
  const GameValue their_value = examiner.Value(empty);
  const bool differ = ours.LegalMoves() != theirs.LegalMoves() || our_value != their_value;
  // Agreeing on one board would not show that the rules agree on all.
  return {differ ? Ruling::kRefuted : Ruling::kUndecidable,
          absl::StrCat("Japanese rules ban only the immediate recapture in a ko, so rule 8 is "
                       "compared with that ban, all else being equal. Under rule 8, ",
                       MoveAt(ours, capture), " below ", standing(ours), ", and on the empty 2x2 ",
                       "board ", Describe(our_value), ". Under the Japanese ban the move ",
                       standing(theirs), ", and ", Describe(their_value), "."),
          DrawRepetition(ours, capture), SolveLine(empty)};
}

Section OnTheRules() {
  return {"The rules, and 1x1",
          "",
          {{"rules-japanese", Basis::kText,
            "Microgo departs from Japanese rules in just two ways: nobody passes (rule 4), and "
            "being left without a move loses (rule 9).",
            JapaneseRules},
           {"1x1-winner", Basis::kText, "On 1x1 Black cannot even start, and so loses.",
            [](Examiner& examiner) {
              const Game game = examiner.Play("1x1");
              return All({CheckLegalMoves(game, {}), CheckWinner(examiner, game, kWhite)});
            }}}};
}

}  // namespace

Source MicrogoArticle() {
  return {.id = "microgo",
          .title = "Blindfold Go on Ultra-Small Boards",
          .credit =
              "Richard Bozulich, *Blindfold Go on Ultra-Small Boards* (Kiseido, "
              "kiseidopublishing.com/roadmap9/microgo.html).",
          .note =
              "Our copy of the article has lost its diagrams, so its lines of play are "
              "reconstructions from the words. Its opinions and advice are not judged: which "
              "boards are interesting, from what size players fight over territory, and how to "
              "practise.",
          .rules = {},
          .sections = {OnTheRules(), OnTwoByTwo(), OnThreeByThree(), OnFourByFour(), OnImitation(),
                       OnOtherFourByFourGames()}};
}

}  // namespace microgo::claims
