#include "walls.h"

#include <algorithm>
#include <utility>

#include "huge_pages.h"

namespace microgo::verifier {
namespace {

constexpr int kMove = 16;
constexpr int kNothing = -(1 << 20);
constexpr int kEverything = 1 << 20;
constexpr size_t kMostKnown = 1 << 22;

int Add(int a, int b) { return a == kNothing || b == kNothing ? kNothing : a + b; }

// The simplest number x with low < x <= high, in sixteenths.
int SimplestNumber(int low, int high) {
  if (low < 0 && high >= 0) return 0;
  for (int unit = kMove;; unit /= 2) {
    const int x = low >= 0 ? (low / unit + 1) * unit : -((unit - 1 - high) / unit * unit);
    if (low < x && x <= high) return x;
  }
}

bool ReadFlag(Payload& tokens) {
  const uint64_t flag = tokens.Number();
  if (flag > 1) Malformed("a token of a wall is neither 0 nor 1");
  return flag == 1;
}

}  // namespace

bool Walls::ApplyTo(const Rules& rules) {
  return rules.players == 2 && rules.liberties == 1 && rules.removal == Removal::kOpponentFirst &&
         (rules.goal == Goal::kLastMove || rules.goal == Goal::kArea);
}

std::optional<Walls::Proved> Walls::Check(const State& state, Player owner, Payload& tokens) {
  const Points own = state.board[owner];
  const Points other = state.board[game_.Next(owner)];
  std::vector<Points> chains;
  Points wall = 0;
  for (Points rest = own, chain; rest != 0; rest &= ~chain) {
    chain = Component(rest);
    if (!ReadFlag(tokens)) continue;
    chains.push_back(chain);
    wall |= chain;
  }

  std::vector<Points> kept_frontiers;
  Value sum{Scored() ? Count(wall) : 0, kNothing};
  for (Points rest = game_.geometry.all() & ~wall, points; rest != 0; rest &= ~points) {
    points = Component(rest);
    const bool kept = ReadFlag(tokens);
    if (kept) kept_frontiers.push_back(Frontier(points));
    const Value value = ValueOf({points, own & points, other & points})[kept];
    sum = {Add(sum.second, value.second),
           std::max(Add(sum.first, value.second), Add(sum.second, value.first))};
  }

  int shortest = kMaxPoints;
  for (const Points chain : chains) {
    const auto serves = [halo = game_.geometry.Around(chain)](Points frontier) {
      return (frontier & ~halo) == 0;
    };
    if (std::count_if(kept_frontiers.begin(), kept_frontiers.end(), serves) < 2) return {};
    shortest = std::min(shortest, Count(chain));
  }
  const int total = state.to_move == owner ? sum.first : sum.second;
  // After the owner's pass, the other side could end the game before he has cleared up.
  if (chains.empty() || total == kNothing || (state.passes > 0 && state.to_move != owner))
    return {};
  return Proved{Scored() ? total : total >= 0 ? 1 : -1, shortest};
}

// The part of `set` that is connected to its lowest point.
Points Walls::Component(Points set) const { return game_.geometry.Connected(set & -set, set); }

Points Walls::Frontier(Points points) const {
  return points & game_.geometry.Around(game_.geometry.all() & ~points);
}

auto Walls::PlaceOf(const Region& region) -> Known& {
  const uint64_t hash = Hash({region.points ^ region.own, region.own | region.other});
  return known_[hash & (known_.size() - 1)];
}

// It takes the place of any other region, which will be worked out again if it is needed.
void Walls::Remember(const Known& known) {
  if (++remembered_ > known_.size() && known_.size() < kMostKnown) {
    budget_.Allocate(2 * known_.size() * sizeof(Known));
    const std::vector<Known> before = std::exchange(known_, {});
    ReserveHugePages(known_, 2 * before.size());
    known_.resize(2 * before.size());
    for (const Known& old : before) {
      if (old.region.points != 0) PlaceOf(old.region) = old;
    }
  }
  PlaceOf(known.region) = known;
}

auto Walls::ValueOf(const Region& region) -> ByKept<Value> {
  budget_.Step();
  constexpr Value kNone = {kNothing, kNothing};
  if (Count(region.Empty()) > most_empty_) {
    // The owner never plays there. Without suicide the other side can fill all but one point.
    if (game_.rules.suicide == Suicide::kMulti) return {kNone, kNone};
    if (Scored()) return {Value{-Count(region.points), -Count(region.points)}, kNone};
    const int moves = kMove * (Count(region.points & ~region.other) - 1);
    return {Value{-moves, -moves - 1}, kNone};
  }
  if (const Known& known = PlaceOf(region); known.region == region) return known.values;

  const ByKept<int> move = BestMove(region);
  ByKept<int> reply = WorstReply(region);
  if ((Frontier(region.points) & region.Empty()) == 0) reply[1] = kNothing;
  ByKept<Value> values;
  for (const int kept : {0, 1}) {
    int second = reply[kept];
    if (Scored()) {
      second = std::min(second, std::max(move[kept], Lead(region)));
    } else if (move[kept] < second) {
      second = SimplestNumber(move[kept], second);
    }
    values[kept] = {second, std::max(move[kept], Add(second, Scored() ? 0 : -1))};
  }
  Remember({region, values});
  return values;
}

// The most that the owner is sure of after a stone of his that joins the wall.
auto Walls::BestMove(const Region& region) -> ByKept<int> {
  ByKept<int> best = {kNothing, kNothing};
  for (Points moves = Frontier(region.points) & region.Empty(); moves != 0; moves &= moves - 1) {
    const Points stone = moves & -moves;
    const Points taken =
        game_.ShortChains(game_.geometry.Around(stone), region.other, region.Empty() & ~stone);
    const Points joined = game_.geometry.Connected(stone, region.own | stone);
    ByKept<int> sum = {Scored() ? Count(joined) : 0, kNothing};
    for (Points rest = region.points & ~joined, points; rest != 0; rest &= ~points) {
      points = Component(rest);
      const auto part = ValueOf({points, region.own & points, region.other & ~taken & points});
      // If the region is kept, one of its parts is.
      sum = {Add(sum[0], part[0].second),
             std::max(Add(sum[1], part[0].second), Add(sum[0], part[1].second))};
    }
    best = {std::max(best[0], sum[0]), std::max(best[1], sum[1])};
  }
  return best;
}

// The least that the owner is sure of after a stone of the other side.
auto Walls::WorstReply(const Region& region) -> ByKept<int> {
  ByKept<int> worst = {kEverything, kEverything};
  for (Points moves = region.Empty(); moves != 0; moves &= moves - 1) {
    const Points stone = moves & -moves;
    Region after{region.points, region.own, region.other | stone};
    after.own &= ~game_.ShortChains(game_.geometry.Around(stone), after.own, after.Empty());
    const Points lost = game_.ShortChains(stone, after.other, after.Empty());
    if (lost == stone || (lost != 0 && game_.rules.suicide == Suicide::kForbidden)) continue;
    after.other &= ~lost;
    ByKept<int> first;
    if (lost != 0) {
      first = BestMove(after);  // a suicide must be answered, or it could go on for ever
    } else {
      const ByKept<Value> values = ValueOf(after);
      first = {values[0].first, values[1].first};
    }
    worst = {std::min(worst[0], first[0]), std::min(worst[1], first[1])};
  }
  return worst;
}

// The owner's area in the region less the other side's, if the game ended now.
int Walls::Lead(const Region& region) const {
  const Points own = region.own | (game_.geometry.all() & ~region.points);
  int lead = Count(region.own) - Count(region.other);
  for (Points rest = region.Empty(), space; rest != 0; rest &= ~space) {
    space = Component(rest);
    const Points border = game_.geometry.Around(space);
    lead += Count(space) * (((border & own) != 0) - ((border & region.other) != 0));
  }
  return lead;
}

}  // namespace microgo::verifier
