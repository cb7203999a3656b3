// The leaf "lemmas": the owner lengthens a chain, which becomes his wall, and lemmas about the
// zones round it add up to his margin and to two eyes. Each lemma is checked move by move where a
// leaf first uses it, and serves all later ones. docs/lemmas.md has the argument.
#include <algorithm>
#include <unordered_map>

#include "verifier/kernel/leaf.h"
#include "verifier/kernel/zone.h"

namespace microgo::verifier {
namespace {

class Lemmas final : public LeafKind {
 public:
  using LeafKind::LeafKind;
  Leaf Check(const State& state, Party party, Hints& hints) override;

 private:
  // What the owner is sure of in a zone, provided that the wall is never taken.
  struct Result {
    int shortfall;  // by which his lead there may be less than all its points
    // 1: the wall has a liberty there whenever the other side is to move. 2: it never lacks one.
    int eyes;
  };
  struct ZoneHash {
    size_t operator()(const Zone& zone) const {
      return Hash({zone.points, zone.wall}, Hash({zone.own, zone.other}));
    }
  };
  static constexpr int kDeepest = 400;  // of lemmas that are proved within one another

  Points PointNumbered(uint64_t token) const {
    Require(token < static_cast<uint64_t>(game_.geometry.size()), Flaw::kBadHint);
    return Only(static_cast<int>(token));
  }
  Points ReadPoints(Hints& hints) const {
    Points points = 0;
    for (uint64_t left = hints.Token(); left > 0; --left) {
      budget_.Step();
      points |= PointNumbered(hints.Token());
    }
    return points;
  }
  Result Add(const Zone& zone, Hints& hints, int depth);
  Result Lemma(const Zone& zone, Hints& hints, int depth);
  Result Answer(Zone zone, uint64_t token, Hints& hints, int depth);

  ZoneGame zones_{game_};
  std::unordered_map<Zone, std::vector<Result>, ZoneHash> proved_{64};
};

Leaf Lemmas::Check(const State& state, Party party, Hints& hints) {
  const Rules& rules = game_.rules;
  // Once the owner only passes, the other side must run out of stones to play.
  Require(rules.players == 2 && rules.goal == Goal::kArea && rules.liberties == 1 &&
              rules.removal == Removal::kOpponentFirst &&
              (rules.superko() || rules.suicide == Suicide::kForbidden) &&
              party.Includes(state.to_move),
          Flaw::kNotSettled);
  const Points own = state.board[party.colour];
  const Zone zone = zones_.Concede(
      {game_.geometry.all(), own, state.board[game_.Next(party.colour)], 0}, ReadPoints(hints));
  const Points stone = PointNumbered(hints.Token());
  const Result sum = Add(zones_.Raise(zones_.OwnerPlays(zone, stone), stone), hints, 0);
  // Every board that he makes has this chain, and the present one has not. An earlier one can have
  // had it only if he has lost it since, in one move. A lone stone might be a ko.
  const int length = Count(game_.geometry.Connected(stone, own | stone));
  Require(sum.eyes == 2 && length > 1, Flaw::kNotSettled);
  return {.margin = 2 * Count(zone.points) - game_.geometry.size() - sum.shortfall,
          .most_lost = length - 1};
}

// The adding rule, with the other side to move. Each component of the zone is conceded, or has a
// lemma of its own, or shares one with the rest, of which more may be conceded. The owner answers
// in the part that is played in.
auto Lemmas::Add(const Zone& zone, Hints& hints, int depth) -> Result {
  enum : uint8_t { kWithTheRest, kConceded, kAlone };
  Result sum{2 * Count(zone.points), 0};
  const auto add = [&](const Zone& part) {
    const Result result = Lemma(part, hints, depth);
    sum = {sum.shortfall - 2 * Count(part.points) + result.shortfall,
           std::min(2, sum.eyes + result.eyes)};
  };
  Points together = 0;
  for (Points rest = zone.points, component; rest != 0; rest &= ~component) {
    component = game_.geometry.Connected(rest & -rest, rest);
    const uint64_t token = hints.Token();
    Require(token <= kAlone, Flaw::kBadHint);
    if (token == kWithTheRest) together |= component;
    if (token == kAlone) add(zones_.Within(zone, component));
  }
  if (together != 0) add(zones_.Concede(zones_.Within(zone, together), ReadPoints(hints)));
  return sum;
}

// With the other side to move, who is never banned and may pass. It rests only on older lemmas, so
// the owner plays finitely many stones.
auto Lemmas::Lemma(const Zone& zone, Hints& hints, int depth) -> Result {
  // A file can choose zones that collide.
  budget_.Step(1 + proved_.bucket_size(proved_.bucket(zone)));
  if (const uint64_t number = hints.Token(); number > 0) {
    const auto known = proved_.find(zone);
    Require(known != proved_.end() && number <= known->second.size(), Flaw::kBadHint);
    return known->second[number - 1];
  }
  Require(depth < kDeepest, Flaw::kTooManyNodes);
  Result worst{0, zones_.WallBreathes(zone) ? 2 : 0};
  for (Points rest = zone.Empty(); rest != 0; rest &= rest - 1) {
    budget_.Step();
    const Points stone = rest & -rest;
    if (!zones_.WallBreathes({zone.points, zone.own, zone.other | stone, zone.wall}))
      worst.eyes = std::min(worst.eyes, 1);
    const std::optional<Zone> after = zones_.OtherPlays(zone, stone);
    if (!after) continue;
    const Result answer = Answer(*after, hints.Token(), hints, depth + 1);
    worst = {std::max(worst.shortfall, answer.shortfall + 2 * Count(zone.points & ~after->points)),
             std::min(worst.eyes, answer.eyes)};
  }
  // After a pass, or a move elsewhere, he may be content with the count.
  const uint64_t token = hints.Token();
  const Result answer =
      token == 0 ? Result{zones_.Shortfall(zone), 2} : Answer(zone, token - 1, hints, depth + 1);
  worst = {std::max(worst.shortfall, answer.shortfall), std::min(worst.eyes, answer.eyes)};
  budget_.Allocate(sizeof(Zone) + 128);
  return proved_[zone].emplace_back(worst);
}

// The owner's turn. He plays on the point before `token`, or with 0 not in this zone.
auto Lemmas::Answer(Zone zone, uint64_t token, Hints& hints, int depth) -> Result {
  if (token > 0) zone = zones_.OwnerPlays(zone, PointNumbered(token - 1));
  const uint64_t new_wall = zone.wall == 0 ? hints.Token() : 0;
  if (new_wall == 0) return Add(zone, hints, depth);
  // Its eyes are its own: the first wall gets none of them.
  const Points stone = PointNumbered(new_wall - 1);
  Require((stone & zone.own) != 0, Flaw::kNotSettled);
  const Result sum = Add(zones_.Raise(zone, stone), hints, depth);
  Require(sum.eyes == 2, Flaw::kNotSettled);
  return {sum.shortfall, 0};
}

}  // namespace

std::unique_ptr<LeafKind> MakeLemmas(const LeafSetting& setting) {
  return std::make_unique<Lemmas>(setting);
}

}  // namespace microgo::verifier
