// Which zones of a whole board are worth a search: the owner's side of the line between the stones
// that seem to live, drawn nearer or further.
#pragma once

#include <algorithm>
#include <vector>

#include "solver/lemma/playouts.h"

namespace microgo {

// What the owner does not concede, and the zone that is left of it once the wall is raised.
template <class Word>
struct Claim {
  Word points;
  Zone<Word> zone;

  int Shortfall(Word board) const { return kConcededPoint * Count(board & ~points); }
  bool operator==(const Claim&) const = default;
};

// The same claim on a later board, unless its wall has gone.
template <class Word>
std::optional<Claim<Word>> ClaimAgain(const ZoneRules<Word>& rules, const Zone<Word>& board,
                                      const Claim<Word>& claim) {
  const Zone<Word> zone = rules.Concede(board, ~claim.points);
  const Word wall = claim.points & ~claim.zone.points & zone.own;
  if (wall == 0) return std::nullopt;
  return {{zone.points, rules.RaiseWall(zone, Lowest(wall))}};
}

// One for each of his longest chains in those points, as the wall.
template <class Word>
std::vector<Claim<Word>> ClaimsOf(const ZoneRules<Word>& rules, const Zone<Word>& board,
                                  Word points) {
  constexpr size_t kMostWalls = 3;
  const Zone<Word> zone = rules.Concede(board, ~points);
  std::vector<Claim<Word>> claims;
  for (Zone<Word> rest = zone; rest.own != 0 && claims.size() < kMostWalls;) {
    const int point = rules.LongestChain(rest).first;
    claims.push_back({zone.points, rules.RaiseWall(zone, point)});
    rest.own &= ~rules.grid().Flood(Bit<Word>(point), rest.own);
  }
  return claims;
}

// From the narrowest to the whole board.
template <class Word>
std::vector<Claim<Word>> ChooseClaims(const ZoneRules<Word>& rules, const Zone<Word>& board,
                                      const Ownership<Word>& ownership) {
  const Grid<Word>& grid = rules.grid();
  std::vector<Claim<Word>> claims;
  const auto add = [&](Word points) {
    for (const Claim<Word>& claim : ClaimsOf(rules, board, points)) {
      if (std::find(claims.begin(), claims.end(), claim) == claims.end()) claims.push_back(claim);
    }
  };
  const auto stones_over = [&](Word stones, float sign, float least) {
    Word chosen = 0;
    for (const int point : Points(stones))
      chosen |= Only(sign * ownership[point] > least, Bit<Word>(point));
    return grid.Flood(chosen, stones);
  };
  // Each round takes more of the other side's stones to be in danger.
  for (const float doubt : {-0.3F, 0.0F, 0.3F, 0.6F}) {
    const Word mine = stones_over(board.own, 1, -doubt);
    const Word theirs = stones_over(board.other, -1, doubt);
    for (int lead = 0; lead <= 2; ++lead) {
      const Word near = Reach(grid, mine, theirs, lead);
      add(near);
      // He can threaten a short chain only if all its neighbours are in the zone.
      Word threatened = 0;
      for (Word rest = board.other; rest != 0;) {
        const Word chain = grid.Flood(rest & -rest, rest);
        const Word around = grid.Around(chain);
        const bool weak = (chain & theirs) == 0 || Count(around & board.Empty()) <= 1 + lead;
        threatened |= Only(weak && (around & near) != 0, chain | around);
        rest &= ~chain;
      }
      add(near | threatened);
    }
  }
  add(grid.all());
  return claims;
}

}  // namespace microgo
