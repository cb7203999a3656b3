#include "solver/proof/proof_writer.h"

#include <xxhash.h>
#include <zstd.h>

#include <algorithm>
#include <new>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/notation.h"
#include "formats/rule_names.h"
#include "formats/text.h"
#include "solver/proof/token_writer.h"
#include "solver/system/memory.h"

namespace microgo {
namespace {

// Nodes and entries together. About 30 MB of JSON, and well within what the checker reads.
constexpr size_t kMostPlainValues = 3'000'000;
constexpr int kCompressionLevel = 9;
constexpr int kMostPointsForColours = 64;  // the checker's limit

constexpr char kUseCompact[] = "give a name that does not end in .json, for the compact form";

// Every writer asks for the edges of every node, so this is one place to stop them all.
class InterruptibleStrategy final : public Strategy {
 public:
  struct Interrupted {};

  InterruptibleStrategy(const Strategy& strategy, const std::atomic<bool>* interrupt,
                        uint64_t bytes_to_spare)
      : strategy_(strategy), interrupt_(interrupt), bytes_to_spare_(bytes_to_spare) {}

  std::vector<StrategyEdge> Edges(StrategyNode node) const override {
    StopIfNeedBe();
    return strategy_.Edges(node);
  }

  std::vector<StrategyEdge> HoldingEdges(StrategyNode node, int at_least) const override {
    StopIfNeedBe();
    return strategy_.HoldingEdges(node, at_least);
  }

  std::optional<SettledNode> Settled(StrategyNode node) const override {
    return strategy_.Settled(node);
  }

 private:
  void StopIfNeedBe() const {
    if (interrupt_ != nullptr && interrupt_->load()) throw Interrupted{};
    // In a container no allocation fails: the process is killed.
    if (++nodes_ % (1 << 14) == 0 && AvailableMemory() < (8 << 20) + bytes_to_spare_ * nodes_)
      throw std::bad_alloc();
  }

  const Strategy& strategy_;
  const std::atomic<bool>* interrupt_;
  uint64_t bytes_to_spare_;  // for each node so far
  mutable uint64_t nodes_ = 0;
};

absl::Status SeveralClaims() {
  return absl::InvalidArgumentError(absl::StrCat(
      "a plain proof states one win, and a draw, a score, all moves or more colours take several; ",
      kUseCompact));
}

std::string InQuotes(const std::string& name) { return absl::StrCat("\"", name, "\""); }

// What both forms say of the game and its start.
std::string StartFields(const Game& start) {
  const Geometry& geometry = start.geometry();
  const Rules& rules = start.rules();
  std::vector<std::string> axes = {absl::StrCat(R"("liberties": )", rules.liberties)};
  for (const Axis& axis : Axes()) {
    const std::string name = axis.name;
    if (name == "liberties" || name == "komi" || name == "players") continue;
    axes.push_back(absl::StrCat(InQuotes(name), ": ", InQuotes(axis.Get(rules))));
  }
  if (rules.passing()) axes.push_back(absl::StrFormat(R"("komi": %.17g)", rules.komi));
  if (rules.players > 2) axes.push_back(absl::StrCat(R"("players": )", rules.players));
  std::string fields = absl::StrCat(R"("board": )", InQuotes(FormatGeometry(geometry)),
                                    R"(, "rules": {)", absl::StrJoin(axes, ", "), "}");
  if (start.start().board.Occupied() != 0 || start.start().mover != kBlack) {
    absl::StrAppend(&fields, R"(, "position": )",
                    InQuotes(FormatPosition(geometry, start.start().board)), R"(, "to_move": )",
                    InQuotes(FormatColour(start.start().mover)));
  }
  std::vector<std::string> moves;
  for (const Move move : start.moves()) moves.push_back(InQuotes(FormatMove(geometry, move)));
  return absl::StrCat(fields, R"(, "moves": [)", absl::StrJoin(moves, ", "), "]");
}

// The form has no symmetry, so a node is written once for each way that it is turned.
absl::StatusOr<Proof> PlainProof(const Game& start, const Strategy& strategy, const Claim& claim) {
  std::string text = absl::StrCat(R"({"format": "microgo-proof", "version": )", kPlainProofVersion,
                                  ", ", StartFields(start), ",\n", R"( "winner": )",
                                  InQuotes(FormatColour(claim.colour)), R"(, "nodes": [)");
  std::vector<StrategyNode> nodes;
  absl::flat_hash_map<std::pair<uint32_t, uint8_t>, size_t> numbers;
  const auto number_of = [&](StrategyNode node) {
    const auto [found, added] = numbers.try_emplace({node.id, node.symmetry}, nodes.size());
    if (added) nodes.push_back(node);
    return found->second;
  };
  number_of(claim.root);
  size_t entries = 0;
  for (size_t n = 0; n < nodes.size(); ++n) {
    if (strategy.Settled(nodes[n])) {
      return absl::InvalidArgumentError("a plain proof cannot rest on static endgames");
    }
    text += n == 0 ? "\n  {" : ",\n  {";
    const char* separator = "";
    for (const StrategyEdge& edge : strategy.Edges(nodes[n])) {
      absl::StrAppend(&text, std::exchange(separator, ", "),
                      InQuotes(FormatMove(start.geometry(), edge.move)), ": ",
                      number_of(edge.child));
      ++entries;
    }
    text += '}';
    if (nodes.size() + entries > kMostPlainValues) {
      return absl::ResourceExhaustedError(absl::StrCat("the plain proof would be huge, with over ",
                                                       FormatCount(kMostPlainValues),
                                                       " nodes and moves; ", kUseCompact));
    }
  }
  text += "]}\n";
  return Proof{std::move(text), nodes.size()};
}

std::string CompactHeader(const Game& start, const std::vector<PlacedClaim>& claims,
                          const Tokens& tokens) {
  const Geometry& geometry = start.geometry();
  std::vector<std::string> symmetries;
  for (int symmetry = 0; symmetry < geometry.symmetries(); ++symmetry) {
    std::vector<int> images(geometry.points());
    for (int p = 0; p < geometry.points(); ++p) images[p] = geometry.Image(symmetry, p);
    symmetries.push_back(absl::StrCat("[", absl::StrJoin(images, ","), "]"));
  }
  std::vector<std::string> objects;
  for (const auto& [after, claim] : claims) {
    std::string fields = absl::StrCat(claim.against ? R"("against": )" : R"("prover": )",
                                      InQuotes(FormatColour(claim.colour)));
    if (after) absl::StrAppend(&fields, R"(, "after": )", InQuotes(FormatMove(geometry, *after)));
    if (start.rules().passing()) absl::StrAppend(&fields, R"(, "margin": )", claim.at_least);
    if (claim.holds) fields += R"(, "holds": true)";
    objects.push_back(absl::StrCat("{", fields, "}"));
  }
  return absl::StrCat(
      "{", StartFields(start), R"(, "symmetries": [)", absl::StrJoin(symmetries, ", "),
      R"(], "claims": [)", absl::StrJoin(objects, ", "), R"(], "nodes": )", tokens.nodes,
      tokens.states > 0 ? absl::StrCat(R"(, "states": )", tokens.states) : "",
      tokens.endgame_size ? absl::StrCat(R"(, "endgames": )", *tokens.endgame_size) : "", "}\n");
}

absl::StatusOr<Proof> CompactProof(const Game& start, const std::vector<PlacedClaim>& claims,
                                   Tokens tokens) {
  std::string& payload = tokens.bytes.insert(0, CompactHeader(start, claims, tokens));

  std::string file = "\x89MGPROOF" + LittleEndian(kCompactProofVersion, 4);
  const size_t frame = file.size();
  file.resize(frame + ZSTD_compressBound(payload.size()));
  const size_t size = ZSTD_compress(file.data() + frame, file.size() - frame, payload.data(),
                                    payload.size(), kCompressionLevel);
  if (ZSTD_isError(size)) {
    return absl::InternalError(
        absl::StrCat("cannot compress the proof: ", ZSTD_getErrorName(size)));
  }
  file.resize(frame + size);
  file += LittleEndian(XXH64(file.data(), file.size(), 0), 8);
  file.shrink_to_fit();
  return Proof{std::move(file), tokens.nodes + tokens.states};
}

std::vector<PlacedClaim> ClaimsOf(const Answer& answer) {
  std::vector<PlacedClaim> claims;
  for (const Claim& claim : answer.verdict.claims) claims.push_back({std::nullopt, claim});
  for (const MoveVerdict& each : answer.moves) {
    for (const Claim& claim : each.verdict.claims) claims.push_back({each.move, claim});
  }
  return claims;
}

// What a writer may ask for in one go, for each node so far: the part of it that grows by doubling.
uint64_t BytesToSpare(ProofForm form, const std::vector<PlacedClaim>& claims) {
  constexpr uint64_t kOutput = 16;
  constexpr uint64_t kOutputAndTable = 48;
  // Only the table of a compact claim that does not hold grows in parts.
  const auto holds = [](const PlacedClaim& placed) { return placed.claim.holds; };
  return form == ProofForm::kPlain || std::any_of(claims.begin(), claims.end(), holds)
             ? kOutputAndTable
             : kOutput;
}

}  // namespace

ProofForm ProofFormOf(const std::filesystem::path& file) {
  return absl::EndsWithIgnoreCase(file.string(), ".json") ? ProofForm::kPlain : ProofForm::kCompact;
}

absl::Status CheckProofForm(const Game& start, ProofForm form) {
  if (start.rules().players == 2) return absl::OkStatus();
  if (form == ProofForm::kPlain) return SeveralClaims();
  if (start.geometry().points() <= kMostPointsForColours) return absl::OkStatus();
  return absl::UnimplementedError(
      absl::StrCat("a proof for more than two players takes a board of ", kMostPointsForColours,
                   " points at most"));
}

absl::Status CheckProofTarget(const Game& start, const Question& question,
                              const std::filesystem::path& file) {
  MICROGO_RETURN_IF_ERROR(CheckProofForm(start, ProofFormOf(file)));
  if (ProofFormOf(file) == ProofForm::kPlain && (question.all_moves || question.score)) {
    return SeveralClaims();
  }
  return CheckWritable(file);
}

absl::StatusOr<Proof> MakeProof(const Game& start, const Answer& answer, ProofForm form,
                                const std::atomic<bool>* interrupt) {
  MICROGO_RETURN_IF_ERROR(CheckProofForm(start, form));
  if (!answer.proved() || !answer.strategy) {
    return absl::FailedPreconditionError("there is no proof: the search did not finish");
  }
  const std::vector<PlacedClaim> claims = ClaimsOf(answer);
  if (form == ProofForm::kPlain && (claims.size() > 1 || claims.front().claim.holds)) {
    return SeveralClaims();
  }
  const InterruptibleStrategy strategy(*answer.strategy, interrupt, BytesToSpare(form, claims));
  try {
    return form == ProofForm::kCompact
               ? CompactProof(start, claims, WriteTokens(start, strategy, claims))
               : PlainProof(start, strategy, claims.front().claim);
  } catch (const InterruptibleStrategy::Interrupted&) {
    return absl::CancelledError("interrupted while writing the proof");
  } catch (const std::bad_alloc&) {
    return absl::CancelledError("memory ran out while writing the proof");
  }
}

absl::StatusOr<Proof> MakeCover(const Game& start, const Answer& answer) {
  return CompactProof(start, ClaimsOf(answer), {});
}

}  // namespace microgo
