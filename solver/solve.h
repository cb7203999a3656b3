// The solver's front door: one question in, one answer out.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "core/game.h"
#include "solver/guide/guide.h"
#include "solver/proof/strategy.h"
#include "solver/search/tuning.h"
#include "solver/system/instructions.h"

namespace microgo {

struct Question {
  bool all_moves = false;  // a verdict on each legal move too
  bool score = false;      // exact scores, under the area goal
  bool shortest = false;   // the length of the game when the winner hurries and the loser resists
};

struct Progress {
  bool training = false;  // a guide, before the search goes on
  double seconds = 0;
  uint64_t nodes = 0;
  uint64_t bytes = 0;  // in the tables
};

inline constexpr uint64_t kLeastMemory = uint64_t{1} << 20;
inline constexpr int kMostThreads = 1024;

enum class SearchMethod : uint8_t { kProofNumbers, kAlphaBeta };

struct Options {
  std::optional<SearchMethod> search;  // empty: the faster for the question
  bool endgames = true;                // static rules may end a line: see docs/endgames.md
  int threads = 0;                     // 0: all
  uint64_t memory = 0;                 // bytes; 0: a safe share of what there is
  std::optional<double> time_limit;
  const std::atomic<bool>* interrupt = nullptr;
  // Null: a shipped guide if one suits, and otherwise one trained along the way.
  std::shared_ptr<const Guide> guide;
  Instructions instructions = BestInstructions();
  // Called many times a second, from the calling thread.
  std::function<void(const Progress&)> progress;
  Tuning tuning;
};

// One proof: `colour` can force an end that it does not lose or, under the area goal, one with a
// lead of at least `at_least` before komi. Among more than two players its area takes the lead's
// place.
struct Claim {
  Colour colour = kBlack;
  int at_least = 0;
  StrategyNode root;
  // The claim is that of all the others together: `colour` loses, or minus its area is `at_least`.
  bool against = false;
  bool holds = false;  // or else play goes on for ever

  bool Includes(Colour player) const { return (player == colour) != against; }
};

// What is proved of one position. Whatever a limit cut short is empty.
struct Verdict {
  std::optional<Winner> winner;  // two players only
  std::optional<int> score;
  bool no_score = false;     // endless play leaves none
  std::optional<int> plies;  // also empty for a draw
  // With more than two players, by colour: what it can guarantee against all the others. That is
  // its area, or under the other goals 1 if it need not lose.
  std::vector<int> guarantees;
  // They add up to all of the above but `plies`. Without a score, the winner's is the first.
  std::vector<Claim> claims;
  // A game in which the winner follows his proof. With `plies`, a game of that length.
  std::vector<Move> line;
};

struct MoveVerdict {
  Move move;
  Verdict verdict;  // of the position after the move, under the history that includes it
};

enum class Stop : uint8_t { kNone, kTime, kMemory, kInterrupt };

inline const char* NameOf(Stop stop) {
  constexpr const char* kNames[] = {"", "time", "memory", "interrupt"};
  return kNames[static_cast<int>(stop)];
}

struct Answer {
  Stop stop = Stop::kNone;  // kNone: everything asked for is proved
  Verdict verdict;
  std::vector<MoveVerdict> moves;  // with Question::all_moves, every legal move
  uint64_t nodes = 0;              // positions expanded, on all threads, counting every revisit
  double seconds = 0;
  double training_seconds = 0;  // part of `seconds`
  uint64_t bytes = 0;           // in the tables at the end
  int threads = 0;
  std::shared_ptr<const Strategy> strategy;  // holds the claims' proofs, and so the tables' memory

  bool proved() const { return stop == Stop::kNone; }
};

// An error means that the question makes no sense. Running out of something is an Answer.
absl::StatusOr<Answer> Solve(const Game& game, const Question& question = {},
                             const Options& options = {});

}  // namespace microgo
