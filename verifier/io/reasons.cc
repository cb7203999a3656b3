#include "verifier/io/reasons.h"

#include "verifier/io/notation.h"

namespace microgo::verifier {
namespace {

// Replaying a line takes time that grows as its square.
constexpr size_t kLongestReplay = 10'000;

std::string Repeated(Player mover) {
  return "the last move of the line, by " + PlayerName(mover) + ", repeats an earlier board";
}

std::string FallsShort(const Game& game, const Bound& bound, int margin) {
  const std::string name = PartyName(bound.party);
  if (game.rules.goal != Goal::kArea) return "the game ends with a loss for " + name;
  return "the game ends with a margin of " + std::to_string(margin) + " for " + name +
         (bound.party.against ? ", who need " : ", who needs ") + std::to_string(bound.margin);
}

std::string ReasonFor(const Start& start, const Bound& bound, const Rejection& rejection) {
  const size_t players = start.game().rules.players;
  const Player next = (start.state().to_move + rejection.line.size()) % players;
  const Player mover = (next + players - 1) % players;
  switch (rejection.flaw) {
    case Flaw::kIllegal:
      return "the last move of the line, by " + PlayerName(mover) + ", is illegal";
    case Flaw::kRepeats:
      return Repeated(mover);
    case Flaw::kUnanswered:
      return "the proof has no answer to the last move of the line, by " + PlayerName(mover);
    case Flaw::kNoMove:
      return "the proof has no move here for " + PlayerName(next);
    case Flaw::kFallsShort:
      return FallsShort(start.game(), bound, rejection.detail);
    case Flaw::kBadHint:
      return "the next move is not on the board";
    case Flaw::kNotSettled:
      return "the proof stops here, where no static rule, no lemma and no piece proves the claim";
    case Flaw::kLargeLoss:
      return "the proof goes on to a wall with a chain that is shorter than one already lost";
    default:
      throw RefusalFor(rejection.flaw);
  }
}

}  // namespace

Refusal RefusalFor(Flaw flaw) {
  switch (flaw) {
    case Flaw::kNoIdentityFirst:
      return {Fault::kMalformed, "\"symmetries\" must list at most 12, the identity first"};
    case Flaw::kNotPermutations:
      return {Fault::kMalformed, "\"symmetries\" must be distinct permutations of the points"};
    case Flaw::kNeighboursParted:
      return {Fault::kMalformed, "\"symmetries\" must keep neighbours together"};
    case Flaw::kNotAGroup:
      return {Fault::kMalformed, "\"symmetries\" must form a group"};
    case Flaw::kOutOfMemory:
      return {Fault::kTooLarge,
              "too large: the check needs more memory than allowed; raise --memory"};
    case Flaw::kInterrupted:
      return {Fault::kTooLarge, "the check was interrupted"};
    case Flaw::kOutOfSteps:
      return {Fault::kTooLarge,
              "too large: the check needs more steps than allowed; raise --steps"};
    case Flaw::kTooManyNodes:
      return {Fault::kTooLarge, "too large: 2^32 edges, needs or walks, or 2^15 needs of one node"};
    default:
      return {Fault::kMalformed, "the checker misread the proof, which is a bug: its kernel says " +
                                     std::to_string(static_cast<int>(flaw))};
  }
}

void Explain(const Start& start, const Bound& bound, const Rejection& rejection) {
  BrokenOnPath(start, bound.party, rejection.line, ReasonFor(start, bound, rejection));
}

void BrokenOnPath(const Start& start, Party party, std::vector<Move> line,
                  const std::string& reason) {
  const Game& game = start.game();
  // The path may have a repetition on the way, which was not yet tested or is an opponent's.
  std::vector<State> history(start.history().begin(), start.history().end());
  for (size_t i = 0; i < line.size() && i < kLongestReplay; ++i) {
    if (const std::optional<State> next = game.PlayAfter(history, line[i])) {
      history.push_back(*next);
    } else if (!game.Play(history.back(), line[i])) {
      break;
    } else if (party.Includes(history.back().to_move)) {
      line.resize(i + 1);
      Broken(game, line, Repeated(history.back().to_move));
    } else {
      Broken(game, line,
             reason + " (move " + std::to_string(i + 1) +
                 " of the line repeats a board, but a compact proof must hold on all its paths)");
    }
  }
  Broken(game, line, reason);
}

void Broken(const Game& game, const std::vector<Move>& line, const std::string& reason) {
  std::vector<std::string> names;
  names.reserve(line.size());
  for (const Move move : line) names.push_back(MoveName(game.geometry, move));
  throw Refusal(Fault::kBroken, reason, std::move(names));
}

}  // namespace microgo::verifier
