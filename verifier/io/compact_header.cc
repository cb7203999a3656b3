#include "verifier/io/compact_header.h"

#include <algorithm>

#include "verifier/io/notation.h"
#include "verifier/io/reasons.h"
#include "verifier/io/start.h"
#include "verifier/kernel/leaf.h"

namespace microgo::verifier {
namespace {

constexpr size_t kMostBounds = 2 * kMostPlayers * (kMaxPoints + 2);
constexpr size_t kMostLeafKinds = 16;
constexpr int64_t kMostNodes = int64_t{1} << 31;

std::vector<std::vector<Move>> ReadSymmetries(const Field& list) {
  std::vector<std::vector<Move>> permutations;
  for (const Field& points : list.Items()) {
    std::vector<Move>& permutation = permutations.emplace_back();
    for (const Field& point : points.Items()) {
      permutation.push_back(point.Integer() < 0 ? kPass
                                                : std::min<int64_t>(point.Integer(), kPass));
    }
  }
  return permutations;
}

ListedBound ReadBound(const Game& game, const Field& object) {
  const bool against = game.rules.players > 2 && object.Find("against");
  const char* party = against ? "against" : "prover";
  ListedBound placed;
  Bound& bound = placed.bound;
  bound.party = {ReadPlayer(game.rules, object.At(party).String(), party), against};
  if (const auto after = object.Find("after"))
    placed.after = ReadMove(game.geometry, after->String());
  if (const auto holds = object.Find("holds")) bound.holds = holds->Boolean();
  if (bound.holds && game.rules.superko()) {
    Malformed("no claim \"holds\" under superko, where every game ends");
  }
  const std::optional<Field> graph = object.Find("graph");
  placed.by_set = bound.holds && !(graph && graph->Boolean());
  if (game.rules.goal != Goal::kArea) {
    object.RefuseOthersThan({"after", party, "holds", "graph"});
    return placed;
  }
  object.RefuseOthersThan({"after", party, "holds", "graph", "margin"});
  const int64_t margin = object.At("margin").Integer();
  if (std::abs(margin) > kMaxPoints + 1) Malformed("a claim's margin must be from -129 to 129");
  bound.margin = static_cast<int>(margin);
  return placed;
}

uint32_t ReadCount(const Field& count) {
  if (count.Integer() < 0) Malformed(Quoted(count.name) + " is negative");
  if (count.Integer() > kMostNodes) TooLarge("more than 2^31 " + std::string(count.name));
  return count.Integer();
}

int ReadRuleSize(const Field& size) {
  if (size.Integer() < 0 || size.Integer() > 16) {
    Malformed(Quoted(size.name) + " must be from 0 to 16");
  }
  return static_cast<int>(size.Integer());
}

ListedKind ReadLeafKind(const Field& object) {
  const std::string& name = object.At("kind").String();
  if (std::ranges::none_of(kLeafKinds, [&](const auto& kind) { return kind.first == name; })) {
    Malformed("the kind of leaf " + Quoted(name) + " needs a newer checker");
  }
  object.RefuseOthersThan({"kind", "size"});
  const std::optional<Field> size = object.Find("size");
  return {name, size ? ReadRuleSize(*size) : 0};
}

}  // namespace

Start CompactHeader::StartOf(const PlacedBound& placed) const try {
  Start after = start;
  if (placed.after) after.Play(*placed.after);
  return after;
} catch (const Rejection& rejection) {
  Broken(start.game(), rejection.line, "a claim follows this move, which is illegal");
}

CompactHeader ReadCompactHeader(std::string_view line, int version, Budget& budget) {
  const Json json = ParseJson(line, budget);
  const Field fields{json};
  fields.RefuseOthersThan({"board", "rules", "position", "to_move", "moves", "symmetries", "claims",
                           "nodes", "states", "lemmas", version == 1 ? "endgames" : "leaves"});
  CompactHeader header{ReadStart(fields), ReadSymmetries(fields.At("symmetries"))};
  const Game& game = header.start.game();
  for (const Field& bound : fields.At("claims").Items()) {
    header.bounds.push_back(ReadBound(game, bound));
  }
  if (header.bounds.size() > kMostBounds) Malformed("there are over 1,040 claims");
  header.nodes = ReadCount(fields.At("nodes"));
  if (const auto states = fields.Find("states")) header.states = ReadCount(*states);
  if (const auto lemmas = fields.Find("lemmas")) header.lemmas = ReadCount(*lemmas);
  for (const Field& kind : fields.Listed("leaves")) header.leaf_kinds.push_back(ReadLeafKind(kind));
  if (header.leaf_kinds.size() > kMostLeafKinds) Malformed("there are over 16 kinds of leaf");
  // In version 1 the goal implies the kind.
  if (const auto size = fields.Find("endgames")) {
    header.leaf_kinds.push_back(
        {game.rules.goal == Goal::kNoCapture ? "last-points" : "wall", ReadRuleSize(*size)});
  }
  return header;
}

}  // namespace microgo::verifier
