#include "verifier/io/plain_proof.h"

#include <bitset>

#include "verifier/io/notation.h"
#include "verifier/io/plain_walk.h"
#include "verifier/io/rule_names.h"
#include "verifier/io/start.h"

namespace microgo::verifier {
namespace {

constexpr size_t kBytesPerNode = 64;  // without its entries

struct PlainProof {
  Start start;
  Player winner;
  std::vector<PlainNode> nodes;
};

std::vector<PlainNode> ReadPlainNodes(const Geometry& geometry, const Field& list) {
  std::vector<PlainNode> nodes;
  for (const Field& object : list.Items()) {
    PlainNode& node = nodes.emplace_back();
    std::bitset<kPass + 1> listed;
    for (const Field& field : object.Fields()) {
      const std::optional<Move> move = FindMove(geometry, field.name);
      if (move && listed[*move]) {
        Malformed("node " + std::to_string(nodes.size() - 1) + " lists " +
                  MoveName(geometry, *move) + " twice");
      }
      if (move) listed[*move] = true;
      const int64_t target = field.Integer();
      node.push_back({move.value_or(PlainEntry::kOffBoard), target < 0 || target > UINT32_MAX
                                                                ? UINT32_MAX
                                                                : static_cast<uint32_t>(target)});
    }
  }
  if (nodes.empty()) Malformed("\"nodes\" is empty, and play starts at node 0");
  return nodes;
}

// Other fields are remarks, but these would mean something to whoever reads the file.
void RefuseMisleadingFields(const Field& proof) {
  for (const Field& field : proof.Fields()) {
    const std::string name = Folded(field.name);
    if (IsAxis(name)) Malformed(Quoted(field.name) + " belongs in \"rules\"");
    for (const char* optional : {"position", "to_move", "moves"}) {
      if (field.name != optional && (name == "to-move" ? "to_move" : name) == optional) {
        Malformed(Quoted(field.name) + " must be spelt " + Quoted(optional));
      }
    }
  }
}

PlainProof ReadPlain(std::string_view bytes, Budget budget) {
  budget.Allocate(2 * bytes.size());  // as UTF-8, and the parser's copy of one token
  const std::string text = ToUtf8(bytes);
  const size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string::npos) Malformed("the file is empty");
  if (text[first] != '{') Malformed("this is neither a compact proof nor a JSON object");
  const Json json = ParseJson(text, budget);
  const Field proof{json};
  if (const auto format = proof.Find("format"); !format || format->value != "microgo-proof") {
    Malformed("this is not a proof: \"format\" must be \"microgo-proof\"");
  }
  if (const int64_t version = proof.At("version").Integer(); version != 1) {
    Malformed("the file has version " + std::to_string(version) +
              " of the plain form, and this checker reads version 1");
  }
  RefuseMisleadingFields(proof);
  const Start start = ReadStart(proof);
  const Game& game = start.game();
  if (game.rules.players > 2) Malformed("the plain form is for two players");
  return {start, ReadPlayer(game.rules, proof.At("winner").String(), "winner"),
          ReadPlainNodes(game.geometry, proof.At("nodes"))};
}

}  // namespace

Verdict VerifyPlain(std::string_view bytes, Budget& budget, Onlooker* onlooker) {
  // The JSON is gone before the walk begins, so it draws on a copy of the budget.
  const PlainProof proof = ReadPlain(bytes, budget);
  for (const PlainNode& node : proof.nodes) {
    budget.Allocate(kBytesPerNode + node.capacity() * sizeof(PlainEntry));
  }
  const Theorem theorem = WalkPlainProof(proof.start, proof.winner, proof.nodes, budget, onlooker);
  Verdict verdict = VerdictOn(proof.start, {&theorem, 1}, {.nodes = proof.nodes.size()});
  verdict.covers_every_move = false;  // the form says nothing of moves, even where there is none
  return verdict;
}

}  // namespace microgo::verifier
