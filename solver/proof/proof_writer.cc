#include "solver/proof/proof_writer.h"

#include <xxhash.h>
#include <zstd.h>

#include <algorithm>
#include <new>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/notation.h"
#include "formats/rule_names.h"
#include "formats/text.h"
#include "solver/proof/plain_writer.h"
#include "solver/proof/token_writer.h"
#include "solver/system/memory.h"

namespace microgo {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kCompressionLevel = 9;
constexpr int kMostPointsForColours = 64;  // the checker's limit

// Every writer asks for the edges of every node, so this is one place to stop them all.
class InterruptibleStrategy final : public Strategy {
 public:
  struct Interrupted {};

  InterruptibleStrategy(const Strategy& strategy, const std::atomic<bool>* interrupt,
                        uint64_t bytes_to_spare)
      : strategy_(strategy), interrupt_(interrupt), bytes_to_spare_(bytes_to_spare) {}

  std::vector<StrategyEdge> Edges(StrategyNode node) const override {
    Poll();
    return strategy_.Edges(node);
  }

  std::vector<StrategyEdge> HoldingEdges(StrategyNode node, int at_least) const override {
    Poll();
    return strategy_.HoldingEdges(node, at_least);
  }

  std::optional<SettledNode> Settled(StrategyNode node) const override {
    return strategy_.Settled(node);
  }

  void Poll() const override {
    if (interrupt_ != nullptr && interrupt_->load()) throw Interrupted{};
    // In a container no allocation fails: the process is killed.
    if (++nodes_ % (1 << 14) == 0 && AvailableMemory() < (8 << 20) + bytes_to_spare_ * nodes_)
      throw std::bad_alloc();
  }

 private:
  const Strategy& strategy_;
  const std::atomic<bool>* interrupt_;
  uint64_t bytes_to_spare_;  // for each node so far
  mutable uint64_t nodes_ = 0;
};

absl::Status SeveralTheorems() {
  return absl::InvalidArgumentError(absl::StrCat(
      "a plain proof states one win, and a draw, a score, all moves or more colours take several; ",
      kUseCompact));
}

// What both forms say of the game and its start.
void AddStart(const Game& start, Json& header) {
  const Geometry& geometry = start.geometry();
  const Rules& rules = start.rules();
  header["board"] = FormatGeometry(geometry);
  Json& axes = header["rules"];
  axes["liberties"] = rules.liberties;
  for (const Axis& axis : Axes()) {
    const std::string name = axis.name;
    if (name != "liberties" && name != "komi" && name != "players") axes[name] = axis.Get(rules);
  }
  if (rules.scored()) axes["komi"] = rules.komi;
  if (rules.players > 2) axes["players"] = rules.players;
  if (start.start().board.Occupied() != 0 || start.start().mover != kBlack) {
    header["position"] = FormatPosition(geometry, start.start().board);
    header["to_move"] = FormatColour(start.start().mover);
  }
  Json& moves = header["moves"] = Json::array();
  for (const Move move : start.moves()) moves.push_back(FormatMove(geometry, move));
}

absl::StatusOr<Proof> PlainProof(const Game& start, const Strategy& strategy,
                                 const Theorem& theorem) {
  Json header;
  header["format"] = "microgo-proof";
  header["version"] = kPlainProofVersion;
  AddStart(start, header);
  header["winner"] = FormatColour(theorem.colour);
  std::string text = header.dump();
  text.back() = ',';  // the object goes on
  text += "\n \"nodes\": ";
  MICROGO_ASSIGN_OR_RETURN(const uint64_t nodes,
                           AppendPlainNodes(start.geometry(), strategy, theorem.root, text));
  text += "}\n";
  return Proof{std::move(text), nodes};
}

std::string CompactHeader(const Game& start, const std::vector<PlacedTheorem>& theorems,
                          const Tokens& tokens) {
  const Geometry& geometry = start.geometry();
  Json header;
  AddStart(start, header);
  for (int symmetry = 0; symmetry < geometry.symmetries(); ++symmetry) {
    Json& images = header["symmetries"].emplace_back();
    for (int p = 0; p < geometry.points(); ++p) images.push_back(geometry.Image(symmetry, p));
  }
  header["claims"] = Json::array();
  for (const auto& [after, theorem, by_set] : theorems) {
    Json& fields = header["claims"].emplace_back();
    fields[theorem.against ? "against" : "prover"] = FormatColour(theorem.colour);
    if (after) fields["after"] = FormatMove(geometry, *after);
    if (start.rules().scored()) fields["margin"] = theorem.at_least;
    if (theorem.holds) fields["holds"] = true;
    if (theorem.holds && !by_set) fields["graph"] = true;
  }
  header["nodes"] = tokens.nodes;
  if (tokens.states > 0) header["states"] = tokens.states;
  if (theorems.empty()) header["lemmas"] = tokens.lemmas;
  for (const LeafKind* kind : tokens.leaf_kinds) {
    Json& fields = header["leaves"].emplace_back();
    fields["kind"] = std::string(kind->name());
    if (kind->size() > 0) fields["size"] = kind->size();
  }
  return header.dump() + '\n';
}

absl::StatusOr<Proof> CompactProof(const Game& start, const std::vector<PlacedTheorem>& theorems,
                                   Tokens tokens) {
  std::string& payload = tokens.bytes.insert(0, CompactHeader(start, theorems, tokens));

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
  return Proof{std::move(file), tokens.nodes + tokens.states + tokens.lemmas};
}

std::vector<PlacedTheorem> TheoremsOf(const Answer& answer) {
  std::vector<PlacedTheorem> theorems;
  for (const Theorem& theorem : answer.verdict.theorems)
    theorems.push_back({std::nullopt, theorem});
  for (const MoveVerdict& each : answer.moves) {
    for (const Theorem& theorem : each.verdict.theorems) theorems.push_back({each.move, theorem});
  }
  return theorems;
}

// What a writer may ask for in one go, for each node so far: the part of it that grows by doubling.
uint64_t BytesToSpare(ProofForm form, const std::vector<PlacedTheorem>& theorems) {
  constexpr uint64_t kOutput = 16;
  constexpr uint64_t kOutputAndTable = 48;
  // Only the table of a graph grows in parts.
  const auto by_set = [](const PlacedTheorem& placed) { return placed.by_set; };
  return form == ProofForm::kPlain || std::any_of(theorems.begin(), theorems.end(), by_set)
             ? kOutputAndTable
             : kOutput;
}

}  // namespace

ProofForm ProofFormOf(const std::filesystem::path& file) {
  return absl::EndsWithIgnoreCase(file.string(), ".json") ? ProofForm::kPlain : ProofForm::kCompact;
}

absl::Status CheckProofForm(const Game& start, ProofForm form) {
  if (start.rules().players == 2) return absl::OkStatus();
  if (form == ProofForm::kPlain) return SeveralTheorems();
  if (start.geometry().points() <= kMostPointsForColours) return absl::OkStatus();
  return absl::UnimplementedError(
      absl::StrCat("a proof for more than two players takes a board of ", kMostPointsForColours,
                   " points at most"));
}

absl::Status CheckProofTarget(const Game& start, const Question& question,
                              const std::filesystem::path& file) {
  MICROGO_RETURN_IF_ERROR(CheckProofForm(start, ProofFormOf(file)));
  if (ProofFormOf(file) == ProofForm::kPlain && (question.all_moves || question.score)) {
    return SeveralTheorems();
  }
  return CheckWritable(file);
}

absl::StatusOr<Proof> MakeProof(const Game& start, const Answer& answer, ProofForm form,
                                const std::atomic<bool>* interrupt, LemmaList* list) {
  MICROGO_RETURN_IF_ERROR(CheckProofForm(start, form));
  if (!answer.proved() || !answer.strategy) {
    return absl::FailedPreconditionError("there is no proof: the search did not finish");
  }
  const std::vector<PlacedTheorem> theorems = TheoremsOf(answer);
  if (form == ProofForm::kPlain && (theorems.size() > 1 || theorems.front().theorem.holds)) {
    return SeveralTheorems();
  }
  const InterruptibleStrategy strategy(*answer.strategy, interrupt, BytesToSpare(form, theorems));
  try {
    return form == ProofForm::kCompact
               ? CompactProof(start, theorems, WriteTokens(start, strategy, theorems, list))
               : PlainProof(start, strategy, theorems.front().theorem);
  } catch (const InterruptibleStrategy::Interrupted&) {
    return absl::CancelledError("interrupted while writing the proof");
  } catch (const std::bad_alloc&) {
    return absl::CancelledError("memory ran out while writing the proof");
  }
}

absl::StatusOr<Proof> MakeLibrary(const Game& start, LemmaList lemmas) {
  return CompactProof(start, {}, {.bytes = std::move(lemmas.bytes()), .lemmas = lemmas.size()});
}

absl::StatusOr<Proof> MakeCover(const Game& start, const Answer& answer,
                                std::vector<CitedProof> pieces) {
  Cover cover(start, std::move(pieces));
  std::vector<PlacedTheorem> theorems = TheoremsOf(answer);
  for (PlacedTheorem& placed : theorems) {
    const std::optional<StrategyNode> root = cover.Add(placed.after, placed.theorem);
    if (!root) return absl::InternalError("no piece proves one of the claims");
    placed.theorem.root = *root;
    placed.by_set = false;  // a set cannot cite
  }
  return CompactProof(start, theorems, WriteTokens(start, cover, theorems));
}

}  // namespace microgo
