#include "app/audit/result_row.h"

#include <algorithm>
#include <map>
#include <set>

#include "app/audit/row_bounds.h"
#include "app/audit/sha256.h"
#include "verifier/io/files.h"
#include "verifier/io/report.h"
#include "verifier/io/start.h"

namespace microgo::audit {
namespace {

namespace fs = std::filesystem;

void ExpectSame(const std::string& what, const std::string& in_row, const std::string& in_proof) {
  if (in_row == in_proof) return;
  Malformed("the row has " + what + " " + Quoted(in_row) + ", the proof " + Quoted(in_proof));
}

// The field of a row that has the guarantees of several colours.
const char* GuaranteeField(const Rules& rules) {
  return rules.goal == Goal::kArea ? "area" : "safe";
}

bool StatesAnOutcome(const Field& stated) {
  constexpr std::array kFields = {"winner", "score", "no_score", "safe", "area"};
  return std::any_of(kFields.begin(), kFields.end(),
                     [&](const char* field) { return stated.Find(field).has_value(); });
}

// `stated` is a row, or an entry of its "moves" or "move_searches".
void ExpectOutcome(const Rules& rules, const Field& stated, const Outcome& proved,
                   const std::string& where) {
  if (rules.players == 2 || stated.Find("winner")) {
    ExpectSame("winner" + where, Folded(stated.At("winner").String()), proved.winner);
  }
  if (const std::optional<Field> score = stated.Find("score")) {
    ExpectSame("score" + where, std::to_string(score->Integer()),
               proved.score ? std::to_string(*proved.score) : "none");
  }
  if (const std::optional<Field> none = stated.Find("no_score");
      none && none->Boolean() && !proved.no_score) {
    Malformed("the proof does not show that there is no score" + where);
  }
  for (size_t colour = 0; colour < proved.guarantees.size(); ++colour) {
    const Field& figure = stated.At(GuaranteeField(rules)).At(PlayerName(colour));
    ExpectSame("the guarantee of " + PlayerName(colour) + where,
               std::to_string(rules.goal == Goal::kArea ? figure.Integer() : figure.Boolean()),
               std::to_string(proved.guarantees[colour]));
  }
}

// A search is a row, or an entry of its "move_searches".
std::vector<Field> MoveSearches(const Field& row) { return row.Listed("move_searches"); }

fs::path FileOf(const Field& proof, const fs::path& folder) {
  const std::string& name = proof.At("file").String();
  const fs::path relative = fs::path(name).lexically_normal();
  if (relative.empty() || relative.has_root_path() || *relative.begin() == "..") {
    Malformed("the file " + Quoted(name) + " is not inside the folder");
  }
  return (folder / relative).lexically_normal();
}

class RowCheck {
 public:
  RowCheck(const Field& row, const fs::path& folder, const Limits& limits)
      : row_(row),
        folder_(folder),
        limits_(limits),
        geometry_(verifier::ReadBoard(row.At("board").String())),
        rules_(verifier::RulesFromText(row.At("rules").String())),
        game_(GameOn(geometry_, rules_)),
        bounds_(game_) {}

  RowVerdict Run() {
    verdict_.summary = CellOf(row_);
    CheckStart();
    for (const Field& search : MoveSearches(row_)) CheckFirstMove(search);
    for (const Field& search : MoveSearches(row_)) {
      if (StatesAnOutcome(search)) ExpectIfProved(search, NameOf(search.At("move").String()));
    }
    if (const std::optional<Field> moves = row_.Find("moves")) CheckMoves(*moves);
    CheckBounds();
    std::string moves;
    for (const std::string& move : absent_) moves += proved_.contains(move) ? "" : " " + move;
    if (!moves.empty())
      verdict_.unchecked += (verdict_.unchecked.empty() ? "after" : ", after") + moves;
    return verdict_;
  }

 private:
  std::string NameOf(std::string_view move) const {
    return MoveName(geometry_, ReadMove(geometry_, move));
  }

  // What has no proof here must still agree with the proofs, and with the rest of the row.
  void CheckBounds() {
    bounds_.AddStated(row_, std::nullopt);
    for (const Field& move : row_.Listed("settles")) {
      bounds_.AddStated(row_, ReadMove(geometry_, move.String()));
    }
    for (const Field& search : MoveSearches(row_)) {
      bounds_.AddStated(search, ReadMove(geometry_, search.At("move").String()));
    }
    if (const std::optional<Field> moves = row_.Find("moves")) {
      for (const Field& entry : moves->Fields()) {
        bounds_.AddStated(entry, ReadMove(geometry_, entry.name));
      }
    }
    bounds_.Check();
  }

  void CheckStart() {
    std::set<std::string> settled;
    for (const Field& move : row_.Listed("settles")) settled.insert(NameOf(move.String()));
    const std::optional<Verdict> proof = CheckSearch(row_, {});
    if (!proof) {
      if (StatesAnOutcome(row_)) verdict_.unchecked = "the start";
      absent_ = settled;
      return;
    }
    proved_ = proof->after_move;
    verdict_.summary += ": " + (rules_.players == 2 ? proof->winner : Words(rules_, *proof));
    for (const std::string& move : settled) {
      if (!proved_.contains(move)) Malformed("the proof does not settle the move " + move);
      ExpectOutcome(rules_, row_, proved_.at(move), " after " + move);
    }
  }

  void CheckFirstMove(const Field& search) {
    const Move move = ReadMove(geometry_, search.At("move").String());
    const std::optional<Verdict> proof = CheckSearch(search, {MoveName(geometry_, move)});
    for (const Move image : MirrorImages(geometry_, move)) {
      if (proof) {
        proved_[MoveName(geometry_, image)] = *proof;
      } else if (StatesAnOutcome(search)) {
        absent_.insert(MoveName(geometry_, image));
      }
    }
  }

  bool ExpectIfProved(const Field& stated, const std::string& move) const {
    const auto found = proved_.find(move);
    if (found != proved_.end()) ExpectOutcome(rules_, stated, found->second, " after " + move);
    return found != proved_.end();
  }

  void CheckMoves(const Field& moves) const {
    std::set<std::string> listed;
    for (const Field& entry : moves.Fields()) {
      const std::string move = NameOf(entry.name);
      listed.insert(move);
      if (!ExpectIfProved(entry, move) && StatesAnOutcome(entry) && !absent_.contains(move)) {
        Malformed("no proof covers the move " + move);
      }
    }
    for (const auto& proved : proved_) {
      if (!listed.contains(proved.first)) Malformed("the row lacks the move " + proved.first);
    }
  }

  // Checks the proof of a search that starts after `moves`, if it is here or ought to be.
  std::optional<Verdict> CheckSearch(const Field& search, const std::vector<std::string>& moves) {
    const std::optional<Field> proof = search.Find("proof");
    if (!proof) {
      const std::optional<Field> status = row_.Find("status");
      if (status && Folded(status->String()) == "verified" &&
          (moves.empty() || StatesAnOutcome(search))) {
        Malformed("the row is called verified, but has an outcome without a proof");
      }
      return std::nullopt;
    }
    const std::string size = std::to_string(proof->At("bytes").Integer());
    const std::string digest = Folded(proof->At("sha256").String());
    if (!proof->At("committed").Boolean() &&
        (!proof->Find("file") || !fs::exists(FileOf(*proof, folder_)))) {
      return std::nullopt;
    }

    fs::path file = FileOf(*proof, folder_);
    // While `microgo table` changes a row, the proof waits under a hidden name.
    const fs::path pending = file.parent_path() / ("." + file.filename().string() + ".pending");
    if (fs::exists(pending) && Sha256(ReadFile(pending, limits_)) == digest) file = pending;
    const std::string where = moves.empty() ? "" : " after " + moves[0];
    const std::string bytes = ReadFile(file, limits_);
    ExpectSame("bytes" + where, size, std::to_string(bytes.size()));
    ExpectSame("SHA-256" + where, digest, Sha256(bytes));
    Verdict verdict = VerifyBytes(bytes, limits_);
    if (verdict.fault == Fault::kTooLarge) {
      throw Refusal(verdict.fault, file.string() + " is " + verdict.reason);
    }
    if (!verdict.valid) Malformed(file.string() + " is not valid: " + verdict.reason);
    if (verdict.position.find_first_of("XORG") != std::string::npos || verdict.to_move != "black" ||
        verdict.moves != moves) {
      Malformed("the proof does not start" + where + " from the empty board with black to move");
    }
    ExpectSame("board", BoardName(geometry_), verdict.board);
    if (rules_ != verdict.rules) {
      Malformed("the row has rules " + RulesToText(rules_) + ", the proof " +
                RulesToText(verdict.rules));
    }
    ExpectOutcome(rules_, search, verdict, where);
    ExpectSame("proof_nodes" + where, std::to_string(search.At("proof_nodes").Integer()),
               std::to_string(verdict.nodes));
    for (PlacedBound placed : verdict.bounds) {
      if (!moves.empty() && placed.after) continue;  // it is about a second move
      if (!moves.empty()) placed.after = ReadMove(geometry_, moves[0]);
      bounds_.AddProved(placed);
    }
    ++verdict_.proofs;
    return verdict;
  }

  const Field& row_;
  const fs::path& folder_;
  const Limits& limits_;
  Geometry geometry_;
  Rules rules_;
  Game game_;
  RowBounds bounds_;
  std::map<std::string, Outcome> proved_;  // by first move
  std::set<std::string> absent_;           // first moves with an outcome whose proof is not here
  RowVerdict verdict_;
};

}  // namespace

std::string CellOf(const Field& row) {
  const std::string& rules = row.At("rules").String();
  // Its proofs are those of `area`, but a table may have a row for each.
  const bool chinese = Folded(rules).starts_with("chinese");
  return BoardName(verifier::ReadBoard(row.At("board").String())) + " " +
         RulesToText(verifier::RulesFromText(rules)) + (chinese ? " (chinese)" : "");
}

std::vector<fs::path> ProofFilesOf(const Field& row, const fs::path& folder) {
  std::vector<fs::path> files;
  const auto note = [&](const Field& search) {
    const std::optional<Field> proof = search.Find("proof");
    if (proof && proof->Find("file")) files.push_back(FileOf(*proof, folder));
  };
  note(row);
  for (const Field& search : MoveSearches(row)) note(search);
  return files;
}

RowVerdict CheckRow(const Field& row, const fs::path& folder, const Limits& limits) {
  // Other fields are remarks, but whoever reads these would take the row for another problem.
  for (const Field& field : row.Fields()) {
    const std::string name = Folded(field.name);
    if (verifier::IsAxis(name) || name == "position" || name == "to_move" || name == "plies") {
      Malformed("a row cannot have " + Quoted(field.name));
    }
  }
  return RowCheck(row, folder, limits).Run();
}

}  // namespace microgo::audit
