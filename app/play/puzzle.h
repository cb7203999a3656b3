// Positions in which exactly one move wins.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "app/play/analyst.h"

namespace microgo::play {

enum class Grade : uint8_t { kEasy, kMedium, kHard };
inline constexpr const char* kGradeNames[] = {"easy", "medium", "hard"};
inline constexpr int kLongestOfGrade[] = {5, 9, 41};

struct WrongMove {
  Move move;
  std::optional<Move> reply;  // that wins for the other side; empty after a draw or a game's end
};

struct Puzzle {
  Game game;  // a set-up, with no earlier history
  Move answer;
  // The moves that the win takes against the longest resistance. The area goal has no shortest win,
  // so there it is the number of empty points.
  int length = 0;
  // These two are for Elaborate() to fill in.
  std::vector<Move> line;  // the answer, and best play from there
  std::vector<WrongMove> wrong;

  Grade grade() const {
    return static_cast<Grade>(std::lower_bound(kLongestOfGrade, std::end(kLongestOfGrade), length) -
                              kLongestOfGrade);
  }
};

struct Deal {
  uint64_t seed = 0;
  int count = 1;
  std::optional<Grade> grade;
};

// From random games that go on from `start`; the shortest first, and no two mirror images. There
// are too few if the budget ran out or the board has no more. With one thread, a deal repeats.
std::vector<Puzzle> DealPuzzles(Analyst& analyst, const Game& start, const Deal& deal,
                                const Budget& budget);

// Finds the line and, if asked, a reply to each wrong move, as far as the budget allows.
void Elaborate(Analyst& analyst, Puzzle& puzzle, bool wrong_moves, const Budget& budget);

// "Black to win in 5 moves".
std::string DescribeTask(const Puzzle& puzzle);

}  // namespace microgo::play
