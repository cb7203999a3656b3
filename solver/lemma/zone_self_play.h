// Local games that the zone guide plays against itself. Each move gives a sample whose target looks
// one move ahead, so that learning is value iteration on the sizes of proofs.
#pragma once

#include <memory>
#include <vector>

#include "solver/lemma/divider.h"
#include "solver/lemma/zone_choice.h"
#include "solver/lemma/zone_guide.h"

namespace microgo {

struct ZoneSample {
  ZoneInput input;
  std::array<float, 2> logs;
};

// On one board.
template <class Word>
class ZoneSelfPlay {
 public:
  ZoneSelfPlay(const Geometry& geometry, const Rules& rules, const ZoneNetwork& network, int games,
               uint64_t seed)
      : grid_(geometry),
        rules_(grid_, rules),
        divider_(rules_),
        guide_(rules_, network, BestInstructions()),
        playouts_(grid_, seed) {
    for (int i = 0; i < games; ++i) CollectStarts();
    for (State& game : games_) Restart(game);
  }

  void Sample(ZoneSample& sample) {
    State& game = games_[turn_++ % games_.size()];
    guide_.Read(game.zone, game.aim, game.owner_moves, sample.input);
    children_.clear();
    game.owner_moves ? ListOwnersMoves(game) : ListOthersMoves(game);

    const int mover = game.owner_moves ? 0 : 1;
    float sum = 1;
    float most = 0;
    Child best{{}, {kHopeless, kHopeless}, true};
    best.logs[1 - mover] = 0;
    const auto promise = [mover](const Child& c) {
      return 0.1F * c.logs[1 - mover] - c.logs[mover];
    };
    for (const Child& child : children_) {
      sum += Exp2(child.logs[1 - mover]);
      most = std::max(most, child.logs[1 - mover]);
      if (promise(child) > promise(best)) best = child;
    }
    sample.logs[mover] = std::min(Log2(1 + Exp2(best.logs[mover])) + kCostOfAMove, kHopeless);
    sample.logs[1 - mover] = std::min(most + (Log2(sum) - most) * kSharing, kHopeless);

    // The winning side plays its best. The losing side goes where the proof is large.
    const bool winning = sample.logs[mover] < sample.logs[1 - mover];
    const bool at_random = playouts_.Below(25) == 0;
    const Child* chosen = nullptr;
    float total = 0;
    for (const Child& child : children_) {
      const float weight = Exp2(at_random ? 0
                                : winning ? std::max(-60.0F, 2 * (promise(child) - promise(best)))
                                          : 0.65F * child.logs[1 - mover]);
      total += weight;
      if (Uniform() * total <= weight) chosen = &child;
    }
    if (chosen == nullptr || chosen->ends || game.plies > 2 * Count(grid_.all()))
      return Restart(game);
    const int plies = game.plies + 1;
    game = chosen->state;
    game.plies = plies;
    // A part is asked for its best, so the guide must know where that lies, with any eyes.
    if (!rules_.scored() && playouts_.Below(8) == 0) Requestion(game);
  }

 private:
  static constexpr float kHopeless = ZoneNetwork::kHopeless;
  // So that going round in circles never looks cheap.
  static constexpr float kCostOfAMove = 0.07F;
  // The answers to different moves share much of their proofs.
  static constexpr float kSharing = 0.6F;
  static constexpr int kPlayoutsForAMove = 48;

  struct State {
    Zone<Word> zone;
    Aim aim;
    bool owner_moves;
    int plies = 0;
  };
  struct Child {
    State state;
    std::array<float, 2> logs;
    bool ends;
  };

  float Uniform() { return static_cast<float>(playouts_.Below(1 << 24)) / (1 << 24); }

  // Plays a whole game, each move where playing first has won most in random games (Brügmann's
  // Gobble), and keeps the claims that either side could make on the way.
  void CollectStarts() {
    std::array<Word, 2> stones = {};
    const int points = Count(grid_.all());
    for (int move = 0; move < points * 3 / 4; ++move) {
      std::array<float, kBits<Word>> gains{};
      std::array<float, kBits<Word>> counts{};
      Ownership<Word> ownership{};
      for (int i = 0; i < kPlayoutsForAMove; ++i) {
        const auto result = playouts_.Play(stones, 0);
        for (const int point : Points(result.played_first[0])) {
          gains[point] += Count(result.area[0]);
          ++counts[point];
        }
        for (const int point : Points(grid_.all())) {
          ownership[point] += (Has(result.area[0], point) - Has(result.area[1], point)) *
                              (1.0F / kPlayoutsForAMove);
        }
      }
      const Zone<Word> board{grid_.all(), stones[0], stones[1]};
      if (!rules_.scored()) {
        // He concedes nothing there, and it is mostly the other side that has played badly.
        for (const Claim<Word>& claim : ClaimsOf(rules_, Spoilt(board), grid_.all()))
          starts_.push_back(claim.zone);
      } else if (move >= points / 6) {
        const std::vector<Claim<Word>> claims = ChooseClaims(rules_, board, ownership);
        for (size_t i = 0; i < claims.size(); ++i) {
          if (playouts_.Below(2 + i / 2) < 1 && Count(claims[i].zone.Empty()) <= 40)
            starts_.push_back(claims[i].zone);
        }
      }
      std::optional<Zone<Word>> best;
      float best_gain = 0;
      for (const int point : Points(board.Empty())) {
        // People play away from the edge, and where the ground is in dispute.
        const float gain = gains[point] / std::max(counts[point], 8.0F) +
                           0.8F * Count(grid_.Neighbours(point)) - 3 * std::abs(ownership[point]);
        const std::optional<Zone<Word>> after = rules_.OwnerPlays(board, point);
        if (!after || (best && gain <= best_gain)) continue;
        best = after;
        best_gain = gain;
      }
      if (!best) return;
      stones = {best->other, best->own};
    }
  }

  // With some of the other side's stones moved at random.
  Zone<Word> Spoilt(Zone<Word> board) {
    const uint32_t odds = playouts_.Below(4);
    for (const int point : Points(board.other)) {
      if (playouts_.Below(4) >= odds) continue;
      Zone<Word> without = board;
      without.other &= ~Bit<Word>(point);
      const auto moved = rules_.OtherPlays(without, playouts_.AnyOf(without.Empty()));
      if (moved.legal) board = {board.points, moved.zone.own, moved.zone.other};
    }
    return board;
  }

  // The owner's stones on the open points of the border, as at the end of a game.
  Zone<Word> Closed(Zone<Word> zone, int left_open) {
    for (Word open; Count(open = rules_.Border(zone) & zone.Empty()) > left_open;) {
      const int point = playouts_.AnyOf(open);
      const std::optional<Zone<Word>> filled = rules_.OwnerPlays(zone, point);
      zone = filled && playouts_.Below(8) != 0 ? *filled : rules_.Concede(zone, Bit<Word>(point));
    }
    return zone;
  }

  // Gives the owner stones until he seems about able to take the whole zone.
  void Strengthen(State& game) {
    const float odds = Exp2(static_cast<float>(playouts_.Below(10)) - 2);
    for (int left = 12; left > 0; --left) {
      const Prospect prospect = guide_.Guess(game.zone, game.aim, game.owner_moves);
      if (prospect.to_win < odds * prospect.to_lose || Count(game.zone.Empty()) < 8) return;
      const auto more = rules_.OwnerPlays(game.zone, playouts_.AnyOf(game.zone.Empty()));
      if (more && rules_.WallLiberties(*more) != 0) game.zone = *more;
    }
  }

  // Most aims lie near the best that the guide believes in, as those of an exact score do.
  [[gnu::noinline]] void Restart(State& game) {
    Zone<Word> zone;
    while (rules_.WallLiberties(zone) == 0) {
      zone = starts_[playouts_.Below(starts_.size())];
      if (playouts_.Below(3) != 0)
        zone = Closed(zone, playouts_.Below(3) == 0 ? playouts_.Below(4) : 0);
    }
    game = {zone, {0, rules_.EyesForLife()}, playouts_.Below(2) == 0};
    if ((rules_.Border(zone) & zone.Empty()) == 0 &&
        playouts_.Below(4) >= (rules_.scored() ? 1 : 3))
      return Strengthen(game);
    const int least = LeastSlack(game);
    const int spread = playouts_.Below(4) == 0 ? 24 : 6;
    game.aim.slack = least + static_cast<int>(playouts_.Below(spread)) - spread / 3;
    // No aim under the area goal is higher, and a whole board asks only for the last move.
    if (rules_.scored() ? game.aim.slack < 0 : least < 0 && playouts_.Below(3) != 0)
      game.aim.slack = 0;
  }

  // Turns to one component, with an aim near the best that the guide believes in.
  [[gnu::noinline]] void Requestion(State& game) {
    const Word point = Bit<Word>(playouts_.AnyOf(game.zone.points));
    const Word component = grid_.Flood(point, game.zone.points);
    if (component == game.zone.points && Count(component) > 12) return;
    game.zone = rules_.Within(game.zone, component);
    game.aim.eyes = static_cast<int>(playouts_.Below(MostEyes(rules_, game.zone) + 1));
    game.aim.slack = LeastSlack(game) + static_cast<int>(playouts_.Below(6)) - 3;
  }

  int LeastSlack(const State& game) const {
    int high = kConcededPoint * Count(game.zone.points);
    for (int low = rules_.scored() ? 0 : -high; low < high;) {
      const int middle = low + (high - low) / 2;
      const bool enough =
          guide_.Guess(game.zone, {middle, game.aim.eyes}, game.owner_moves).hopeful();
      (enough ? high : low) = enough ? middle : middle + 1;
    }
    return high;
  }

  static std::array<float, 2> LogsOf(const Prospect& prospect) {
    const auto log = [](float size) { return std::min(Log2(std::max(size, 1.0F)), kHopeless); };
    return {log(prospect.to_win), prospect.lost() ? 0 : log(prospect.to_lose)};
  }

  void ListOwnersMoves(const State& game) {
    afters_.clear();
    for (const int point : Points(game.zone.Empty())) {
      const auto after = rules_.OwnerPlays(game.zone, point);
      if (after && rules_.EyesDuring(game.zone, *after) >= game.aim.eyes)
        afters_.emplace_back(*after, game.aim);
    }
    if (const auto aim = rules_.ByWaiting(game.zone, game.aim))
      afters_.emplace_back(game.zone, *aim);
    const auto judge = [this](const Zone<Word>& part, Aim aim, bool owner_moves) {
      return guide_.Guess(part, aim, owner_moves);
    };
    for (const auto& [after, aim] : afters_) {
      Division<Word> division;
      divider_.Plan(after, aim, judge, division);
      if (division.lost) continue;
      Child& child = children_.emplace_back(Child{
          {},
          LogsOf(rules_.scored() ? division.Sum() : division.Amortised(Count(game.zone.points))),
          true});
      // Play goes on in one of the parts, and more often in a large one.
      int seen = 0;
      for (const auto& part : division.parts()) {
        const int weight = Count(part.zone.points);
        if (static_cast<int>(playouts_.Below(seen += weight)) >= weight) continue;
        child.state = {part.zone, part.aim, false};
        child.ends = false;
      }
    }
  }

  void ListOthersMoves(const State& game) {
    const auto add = [&](const Zone<Word>& zone, Aim aim) {
      children_.push_back({{zone, aim, true}, LogsOf(guide_.Guess(zone, aim, true)), false});
    };
    for (const int point : Points(game.zone.Empty())) {
      const auto intrusion = rules_.OtherPlays(game.zone, point);
      if (rules_.Eyes(game.zone) < game.aim.eyes ||
          intrusion.shortfall > std::max(game.aim.slack, 0)) {
        children_ = {{{}, {kHopeless, 0}, true}};
        return;
      }
      if (intrusion.legal)
        add(intrusion.zone, {game.aim.slack - intrusion.shortfall, game.aim.eyes});
    }
    if (const auto aim = rules_.AfterAPass(game.zone, game.aim)) add(game.zone, *aim);
  }

  Grid<Word> grid_;
  ZoneRules<Word> rules_;
  Divider<Word> divider_;
  ZoneGuide<Word> guide_;
  Playouts<Word> playouts_;
  std::vector<Zone<Word>> starts_;
  std::array<State, 256> games_;  // many at once, so that the samples of a batch are unrelated
  size_t turn_ = 0;
  std::vector<Child> children_;
  std::vector<std::pair<Zone<Word>, Aim>> afters_;
};

}  // namespace microgo
