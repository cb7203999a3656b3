#include "app/claims/checking/checks.h"

#include <algorithm>
#include <map>

#include "absl/algorithm/container.h"
#include "absl/strings/str_cat.h"
#include "app/claims/checking/ranking.h"
#include "app/claims/checking/wording.h"
#include "formats/notation.h"

namespace microgo::claims {
namespace {

constexpr Question kRatings{.all_moves = true, .shortest = true};

std::string WithBestPlay(const Game& game, const GameValue& outcome) {
  const std::string start =
      !game.moves().empty() ? "After " + MoveAt(Before(game), game.moves().back())
      : StartsEmpty(game)   ? "From the empty board"
                            : absl::StrCat("When ", NameOf(game.to_move()), " starts");
  return absl::StrCat(start, ", with best play, ", Describe(outcome), ".");
}

// The first best move at every turn. The solver's own line would differ from run to run.
Game PlayOut(Examiner& examiner, Game game) {
  while (!game.Finished()) {
    game.Play(BestMoves(game.to_move(), examiner.Rate(game, Lengths::kMeasured)).front());
  }
  return game;
}

std::vector<Moves> DistinctBeginnings(const std::vector<Moves>& lines, size_t moves) {
  std::vector<Moves> beginnings;
  for (Moves line : lines) {
    line.resize(std::min(moves, line.size()));
    if (!absl::c_linear_search(beginnings, line)) beginnings.push_back(line);
  }
  return beginnings;
}

}  // namespace

Moves PointsOf(const Game& game, std::string_view names) {
  return ParseMoves(game.geometry(), names).value();
}

Move PointOf(const Game& game, std::string_view name) {
  return ParseMove(game.geometry(), name).value();
}

Game Before(Game game) {
  game.Undo();
  return game;
}

bool SameMoves(const Moves& a, const Moves& b) {
  return std::is_permutation(a.begin(), a.end(), b.begin(), b.end());
}

Moves UnlikeMoves(const Game& game, const Moves& moves) {
  const Geometry& geometry = game.geometry();
  Moves unlike;
  for (const Move move : moves) {
    bool seen = false;
    for (int symmetry = 0; symmetry < geometry.symmetries(); ++symmetry) {
      const auto fixed = [&](Move played) { return geometry.Image(symmetry, played) == played; };
      seen |= absl::c_all_of(game.moves(), fixed) &&
              absl::c_linear_search(unlike, geometry.Image(symmetry, move));
    }
    if (!seen) unlike.push_back(move);
  }
  return unlike;
}

Assessment All(const std::vector<Assessment>& parts) {
  Assessment all{Ruling::kConfirmed};
  for (const Assessment& part : parts) {
    if (all.ruling != Ruling::kRefuted && part.ruling != Ruling::kConfirmed) {
      all.ruling = part.ruling;
    }
    absl::StrAppend(&all.evidence, all.evidence.empty() ? "" : " ", part.evidence);
    for (const Diagram& diagram : part.diagrams) {
      const auto same = [&](const Diagram& shown) { return shown.position == diagram.position; };
      if (absl::c_none_of(all.diagrams, same)) all.diagrams.push_back(diagram);
    }
    all.command = part.command;
  }
  return all;
}

Assessment Prefaced(const std::string& sentence, Assessment assessment) {
  assessment.evidence = absl::StrCat(sentence, " ", assessment.evidence);
  return assessment;
}

Assessment CheckWinner(Examiner& examiner, const Game& game, Colour winner) {
  const GameValue outcome = examiner.Value(game);
  return {ConfirmedIf(outcome.winner == WinnerOf(winner)),
          WithBestPlay(game, outcome),
          {Draw(game)},
          SolveLine(game)};
}

Assessment CheckWinnerAndPlayOut(Examiner& examiner, const Game& game, Colour winner) {
  const GameValue outcome = examiner.Value(game, Lengths::kMeasured);
  Assessment assessment{ConfirmedIf(outcome.winner == WinnerOf(winner)),
                        WithBestPlay(game, outcome),
                        {Draw(game)},
                        SolveLine(game, {.shortest = true})};
  if (outcome.last_move && !game.Finished()) {
    const Game end = PlayOut(examiner, game);
    absl::StrAppend(&assessment.evidence, " One such line is ", MovesFrom(end, game.moves().size()),
                    ".");
    assessment.diagrams = {Draw(end)};
  }
  return assessment;
}

Assessment CheckAreaScore(Examiner& examiner, const Game& game, int lead) {
  Rules ordinary = game.rules();
  ordinary.goal = Goal::kArea;
  const Game counted = Examiner::Play(game.geometry(), ordinary, game.moves());
  const std::optional<int> score = examiner.Score(counted).score;
  return {
      score ? ConfirmedIf(*score == lead) : Ruling::kUndecidable,
      absl::StrCat("With passes, a count of area and no komi, ",
                   score ? absl::StrCat("best play gives Black a lead of ", *score,
                                        ", on a board of ", game.geometry().points(), " points.")
                         : "endless play leaves no score."),
      {Draw(counted)},
      SolveLine(counted, {.score = true})};
}

Assessment CheckBestMoves(Examiner& examiner, const Game& game, const Moves& best) {
  const std::vector<RatedMove>& rated = examiner.Rate(game, Lengths::kMeasured);
  const Moves found = BestMoves(game.to_move(), rated);
  return {ConfirmedIf(SameMoves(found, best)),
          Describe(game, rated),
          {WithResults(Draw(game, found, "what is best"), game.to_move(), rated)},
          SolveLine(game, kRatings)};
}

Assessment CheckMistake(Examiner& examiner, const Game& game, Move move) {
  if (game.Check(move)) return CheckLegalMoves(game, {move});
  const std::vector<RatedMove>& rated = examiner.Rate(game, Lengths::kMeasured);
  return {ConfirmedIf(!absl::c_linear_search(BestMoves(game.to_move(), rated), move)),
          Describe(game, rated),
          {WithResults(Draw(game, {move}, "the move in question"), game.to_move(), rated)},
          SolveLine(game, kRatings)};
}

Assessment CheckLegalMoves(const Game& game, const Moves& legal) {
  const Geometry& geometry = game.geometry();
  const Moves found = game.LegalMoves();
  std::string evidence =
      found.empty() ? absl::StrCat(NameOf(game.to_move()), " has no legal move")
                    : absl::StrCat(Turn(game), " has ", Counted(found.size(), "legal move"), ", ",
                                   Listed(geometry, found));
  std::vector<std::string> bans;
  Word128 banned = 0;
  for (const int point : Points(game.generator().Empty(game.board()))) {
    if (const std::optional<Illegal> illegal = game.Check(Move::At(point))) {
      bans.push_back(absl::StrCat(geometry.NameOf(point), " ", WhyIllegal(*illegal)));
      banned |= Bit<Word128>(point);
    }
  }
  if (!bans.empty()) evidence += "; " + Listed(bans);
  return {ConfirmedIf(SameMoves(found, legal)),
          evidence + ".",
          {Crossed(Draw(game, found, "what is legal"), banned, {}, "what is not")},
          ReplayLine(game)};
}

std::vector<Diagram> DrawRepetition(const Game& game, Move move) {
  std::vector<Diagram> diagrams = {Draw(game, {move}, "the move in question")};
  const std::optional<Illegal> illegal = game.Check(move);
  if (!illegal || illegal->ban != Ban::kRepetition) return diagrams;
  Game earlier = game;
  while (std::ssize(earlier.moves()) > illegal->repeats) earlier.Undo();
  diagrams.push_back(Draw(earlier));
  diagrams.back().caption += ", which is the board that would come back";
  return diagrams;
}

Assessment CheckRepeats(const Game& game, Move move, int repeats) {
  const std::optional<Illegal> illegal = game.Check(move);
  return {ConfirmedIf(illegal && illegal->ban == Ban::kRepetition && illegal->repeats == repeats),
          absl::StrCat(MoveAt(game, move), " ", illegal ? WhyIllegal(*illegal) : "is legal", "."),
          DrawRepetition(game, move), ReplayLine(game)};
}

Assessment CheckCaptured(const Game& game, Colour captor, std::optional<int> stones) {
  const Game before = Before(game);
  const Colour victim = game.to_move();
  const Word128 captives = before.board().stones[victim] & ~game.board().stones[victim];
  const int taken = Count(captives);
  return {ConfirmedIf(before.to_move() == captor && taken > 0 && taken == stones.value_or(taken)),
          absl::StrCat(MoveAt(before, game.moves().back()), " takes ",
                       Counted(taken, FormatColour(victim) + " stone"), "."),
          {Crossed(Draw(game), captives, victim, "what the last move takes")},
          ReplayLine(game)};
}

Assessment CheckEveryFit(Examiner& examiner, const Geometry& geometry,
                         const std::vector<Moves>& fits, size_t moves,
                         const std::function<Assessment(const Game&)>& check) {
  const std::vector<Moves> lines = DistinctBeginnings(fits, moves);
  if (lines.empty()) {
    return {Ruling::kUndecidable,
            "No legal line fits the text, so there is no position to judge.",
            {},
            ReplayLine(Examiner::Play(geometry, examiner.rules(), {}))};
  }
  std::map<Ruling, std::vector<Assessment>> by_ruling;
  for (const Moves& line : lines) {
    examiner.RespectLimits();
    Assessment assessment = check(Examiner::Play(geometry, examiner.rules(), line));
    by_ruling[assessment.ruling].push_back(std::move(assessment));
  }
  const std::string tried = absl::StrCat("Up to move ", moves, ", ", Counted(lines.size(), "line"),
                                         lines.size() == 1 ? " fits the text" : " fit the text");
  constexpr const char* kStanding[] = {"holds", "fails", "is open"};
  if (by_ruling.size() == 1) {
    const auto& [ruling, assessments] = *by_ruling.begin();
    if (lines.size() == 1) return Prefaced(tried + ".", assessments.front());
    return Prefaced(absl::StrCat(tried, ", and the claim ", kStanding[static_cast<int>(ruling)],
                                 " in every one. In the first:"),
                    assessments.front());
  }
  Assessment mixed{Ruling::kUndecidable,
                   tried + ", and they disagree, so only the lost diagram could settle it."};
  for (const auto& [ruling, assessments] : by_ruling) {
    const std::string standing = kStanding[static_cast<int>(ruling)];
    absl::StrAppend(&mixed.evidence, " The claim ", standing, " in ", assessments.size(),
                    " of them. In the first of those: ", assessments.front().evidence);
    for (Diagram diagram : assessments.front().diagrams) {
      diagram.caption = absl::StrCat("It ", standing, ". ", diagram.caption);
      mixed.diagrams.push_back(diagram);
    }
    mixed.command = assessments.front().command;
  }
  return mixed;
}

}  // namespace microgo::claims
