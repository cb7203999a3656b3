#include "app/claims/checking/general_checks.h"

#include "absl/strings/str_cat.h"
#include "app/claims/checking/checks.h"
#include "app/claims/checking/wording.h"
#include "formats/diagram.h"

namespace microgo::claims {
namespace {

Diagram DrawBeforeRemoval(const Picture& picture, const Rules& rules) {
  const std::string position = FormatPosition(picture.geometry, picture.board);
  Diagram diagram{.caption = "Before any removal, " + position,
                  .position = position,
                  .drawing = DrawBoard(picture.geometry, picture.board),
                  .figure = DrawStones(picture.geometry, picture.board)};
  const MoveGenerator<Board32> generator(picture.geometry, rules);
  for (const int point :
       Points(Layout(generator, ConvertBoard<Board32>(picture.board)).ShortStones())) {
    diagram.figure.spots[point].sign = Sign::kCross;
    diagram.key = "× marks the stones that are short of liberties";
  }
  return diagram;
}

Assessment Judge(const Finding& finding, const std::string& what, Ruling if_found, Ruling if_not) {
  const Scope& scope = finding.scope;
  if (!finding.picture) {
    return {if_not,
            absl::StrCat("Of the ", Counted(finding.tried, "position"), " on boards of up to ",
                         scope.most_points, " points, there is none in which ", what, "."),
            {},
            RulesLine(scope.rules)};
  }
  const Geometry& geometry = finding.picture->geometry;
  const WideBoard& board = finding.picture->board;
  const std::string position = FormatPosition(geometry, board);
  const std::string evidence = absl::StrCat(
      "On ", FormatGeometry(geometry), ", ", position, " is the smallest position in which ", what,
      finding.move ? absl::StrCat(" (at ", FormatMove(geometry, *finding.move), ")") : "", ".");
  // With short chains it is no set-up that a game could start from.
  if (scope.stones == Stones::kAny) {
    return {if_found,
            evidence,
            {DrawBeforeRemoval(*finding.picture, scope.rules)},
            RulesLine(scope.rules)};
  }
  const Game game = finding.Start();
  const Moves starred = finding.move ? Moves{*finding.move} : Moves{};
  return {if_found, evidence, {Draw(game, starred, "the point in question")}, ReplayLine(game)};
}

// The move after which the present board last stood with the same player to move.
std::optional<int> Repeats(const Game& game) {
  for (int move = static_cast<int>(game.moves().size()) - 2; move >= 0; move -= 2) {
    if (game.positions()[move].board == game.board()) return move;
  }
  return std::nullopt;
}

}  // namespace

const char kSearchNote[] =
    "What is said of the game in general is tried in every position of the small rectangles, from "
    "2x2 up to the size that the evidence names, and \"confirmed\" speaks for those. The "
    "\"smallest\" example has the fewest points, and then the fewest stones; Black is to move in "
    "it unless the evidence says otherwise.";

Assessment CheckExists(const Finding& example, const std::string& what) {
  return Judge(example, what, Ruling::kConfirmed, Ruling::kUndecidable);
}

Assessment CheckNever(const Finding& counter_example, const std::string& what) {
  return Judge(counter_example, what, Ruling::kRefuted, Ruling::kConfirmed);
}

Finding FindSmallestKo(Examiner& examiner) {
  return FindSmallestMove(examiner, {examiner.rules()}, [](const Layout& layout, int point) {
    return layout.UndoingReplies(kBlack, point) != 0;
  });
}

Assessment CheckLongCycle(Examiner& examiner) {
  constexpr int kMostMoves = 10;
  Rules rules = examiner.rules();
  rules.repetition = Repetition::kSimple;
  const Game empty = Examiner::Play(examiner.Play("2x2").geometry(), rules, {});
  const std::optional<Game> cycle = FindShortestLine(
      examiner, empty, kMostMoves, [](const Game& game) { return Repeats(game).has_value(); });
  if (!cycle) {
    return {Ruling::kUndecidable,
            absl::StrCat("No line of up to ", kMostMoves, " stones on 2x2 has a cycle."),
            {},
            ReplayLine(empty)};
  }
  rules.repetition = Repetition::kSituational;
  const Game with_superko = Examiner::Play(empty.geometry(), rules, Before(*cycle).moves());
  const int repeats = *Repeats(*cycle);
  Assessment assessment = Prefaced(
      absl::StrCat("On 2x2 the shortest line without a pass that simple ko lets go round is ",
                   MovesFrom(*cycle, 0), ", with a cycle of ",
                   Counted(cycle->moves().size() - repeats, "move"),
                   ". Superko is needed to stop it:"),
      CheckRepeats(with_superko, cycle->moves().back(), repeats));
  assessment.command = ReplayLine(*cycle);
  return assessment;
}

Game Surround(Game game) {
  const Move stone = game.moves().front();
  for (const Move liberty : LibertiesOf(game, stone)) {
    if (!Has(game.board().Occupied(), stone.point)) break;
    if (game.to_move() == kBlack) game = Examiner::PlayOn(game, {Move::Pass()});
    game = Examiner::PlayOn(game, {liberty});
  }
  return game;
}

Moves MovesAt(Word128 points) {
  Moves moves;
  for (const int point : Points(points)) moves.push_back(Move::At(point));
  return moves;
}

Moves LibertiesOf(const Game& game, Move move) {
  for (const auto& chains : game.generator().FindChains(game.board())) {
    for (const auto& chain : chains) {
      if (Has(chain.stones, move.point)) {
        return MovesAt(chain.halo & game.generator().Empty(game.board()));
      }
    }
  }
  return {};
}

}  // namespace microgo::claims
