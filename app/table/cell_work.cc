#include "app/table/cell_work.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/outputs.h"
#include "solver/system/stopwatch.h"

namespace microgo::table {
namespace {

bool KnowsAsMuch(const Search& a, const Search& b) {
  const auto scored = [](const Search& s) { return s.outcome.score || s.outcome.no_score; };
  return StatusOf(a) >= StatusOf(b) && (scored(a) || !scored(b));
}

// A kept proof is given up only for more knowledge.
bool MayReplace(const Search& fresh, const Search& old) {
  return KnowsAsMuch(fresh, old) && (fresh.kept() || !old.kept() || !KnowsAsMuch(old, fresh));
}

bool Forgets(const Row& fresh, const Row& old, Move move) {
  const Search* const before = old.SearchFor(move);
  const Search* const now = fresh.SearchFor(move);
  if (before == nullptr || !before->outcome.known()) return false;
  return now == nullptr || !KnowsAsMuch(*now, *before);
}

// White's win is a win after every move, but a proof in pieces is not cut up into theirs.
bool LacksWhitesReply(const Row& row, Move move) {
  return row.start.outcome.winner == Winner::kWhite && row.SearchFor(move) == nullptr;
}

}  // namespace

void CellWork::Draft::Put(Attempt attempt) {
  if (attempt.search.kept()) proofs[row.ProofFile(attempt.search.after)] = std::move(attempt.bytes);
  row.Put(attempt.search);
}

CellWork::CellWork(const Plan& plan, const Listener& listener, Folder& folder, const Game& cell)
    : plan_(plan),
      listener_(listener),
      folder_(folder),
      stored_(folder.Find(cell) != nullptr),
      row_(stored_ ? *folder.Find(cell) : Row{cell}),
      keep_(cell.geometry().points() <= plan.keep_proofs_up_to) {
  // A lower --keep-proofs does not take back what was published.
  for (const Search* search : row_.Searches()) keep_ |= search->kept();
}

absl::Status CellWork::CheckItsFiles() const {
  MICROGO_RETURN_IF_ERROR(folder_.CheckPagesOf(row_));
  if (!keep_) return absl::OkStatus();
  MICROGO_RETURN_IF_ERROR(UnnamedProof({}).status());
  for (const Move move : row_.game.DistinctMoves()) {
    MICROGO_RETURN_IF_ERROR(UnnamedProof({.after = move}).status());
  }
  return absl::OkStatus();
}

absl::Status CellWork::Run() {
  MICROGO_RETURN_IF_ERROR(DropWhatItsProofDoesNotBear());
  const std::vector<Move> moves = row_.game.DistinctMoves();
  const bool lacks_moves =
      (row_.start.outcome.winner == Winner::kBlack && row_.LacksABestMove()) ||
      std::any_of(moves.begin(), moves.end(), [&](Move m) { return LacksWhitesReply(row_, m); });
  if (!stored_ || plan_.fresh || WorthRepeating(row_.start, plan_.time_limit) || lacks_moves) {
    MICROGO_RETURN_IF_ERROR(TryStart());
  }
  if (!row_.start.outcome.known() || fell_short_ || plan_.move_time_limit == 0) {
    return absl::OkStatus();
  }
  for (const Move move : moves) {
    const Search* old = row_.SearchFor(move);
    if (old == &row_.start || searched_.contains(move.point)) continue;
    if (old == nullptr || plan_.fresh || WorthRepeating(*old, plan_.move_time_limit)) {
      MICROGO_RETURN_IF_ERROR(TryMove(move));
    }
  }
  return absl::OkStatus();
}

// Saved at once, so that the row stops saying "verified" even if no new search ever ends.
absl::Status CellWork::DropWhatItsProofDoesNotBear() {
  const Row before = row_;
  bool dropped = false;
  for (const Search* search : before.Searches()) {
    MICROGO_ASSIGN_OR_RETURN(const bool fails, KeptProofFails(*search));
    if (!fails) continue;
    dropped = true;
    std::erase_if(row_.first_moves, [&](const Search& s) { return s.after == search->after; });
    if (!search->after) row_.start = {.stop = Stop::kInterrupt, .provenance = search->provenance};
  }
  return dropped ? folder_.Put(row_) : absl::OkStatus();
}

absl::StatusOr<bool> CellWork::KeptProofFails(const Search& search) const {
  if (!search.kept()) return false;
  if (listener_.checking) listener_.checking(row_.Name(search.after));
  const std::string name = row_.ProofFile(search.after);
  const absl::StatusOr<std::string> bytes = ReadFile(folder_.path() / name, search.proof->bytes);
  const absl::Status status = bytes.ok() ? CheckProof(row_.game, search, *bytes) : bytes.status();
  if (status.ok()) return false;
  // That this machine is too small to check it again says nothing against it.
  if (absl::IsResourceExhausted(status)) {
    Warn(search.after, absl::StrCat(status.message(), "; leaving it as it is"));
    return false;
  }
  // What is there now may not be what we wrote.
  MICROGO_ASSIGN_OR_RETURN(const std::string copy, folder_.SetAside(name));
  Warn(search.after, absl::StrCat(status.message(), "; solving it again",
                                  copy.empty() ? "" : ", and keeping the file as " + copy));
  return true;
}

bool CellWork::Keeps(const ProofRecord& proof) const {
  return keep_ && proof.bytes <= plan_.keep_bytes.value_or(proof.bytes);
}

bool CellWork::WorthRepeating(const Search& old, double time_limit) const {
  if (old.proof && !old.proof->kept && Keeps(*old.proof)) return true;
  const uint64_t memory = plan_.options.memory;
  const bool more_memory = memory != old.memory_limit && (memory == 0 || memory > old.memory_limit);
  // The checker has all the memory that is free, which no row records: any greater limit is a sign
  // that this is a larger attempt.
  if (StatusOf(old) == Status::kProved && (more_memory || time_limit > old.time_limit)) return true;
  // With a checkpoint the same limits get further.
  if (plan_.checkpoint && old.stop != Stop::kNone) return true;
  if (old.stop == Stop::kInterrupt || (old.stop == Stop::kMemory && more_memory)) return true;
  return old.stop != Stop::kNone && time_limit > old.time_limit;
}

// The start is saved together with the first moves that must not be missing beside it.
absl::Status CellWork::TryStart() {
  MICROGO_ASSIGN_OR_RETURN(std::optional<Attempt> start,
                           SearchAndCheck(std::nullopt, plan_.time_limit));
  if (!start) return absl::OkStatus();
  const Search fresh = start->search;
  const std::optional<Move> best_move = start->best_move;
  std::vector<Attempt> implied = std::move(start->implied);
  const bool replaces = MayReplace(fresh, row_.start);
  Draft draft{row_};
  if (replaces) draft.Put(*std::move(start));
  for (Attempt& each : implied) {
    if (draft.row.After(each.search.after.value()).known()) continue;
    MICROGO_RETURN_IF_ERROR(Check(each));
    draft.Put(std::move(each));
  }
  MICROGO_RETURN_IF_ERROR(SearchWhatTheStartOwes(best_move, draft));

  const std::vector<Move> moves = row_.game.DistinctMoves();
  const bool forgets = std::any_of(moves.begin(), moves.end(),
                                   [&](Move move) { return Forgets(draft.row, row_, move); });
  if (!forgets && (replaces || draft.row.first_moves.size() > row_.first_moves.size())) {
    MICROGO_RETURN_IF_ERROR(Save(std::move(draft)));
  }
  if (replaces && !forgets) return absl::OkStatus();
  fell_short_ = plan_.fresh;
  return KeepOld(row_.start, fresh);
}

// A move that gets Black what the start does, all moves if White wins, and those that only the old
// proof of the start settled. They are part of the start's result, and so have its time limit.
absl::Status CellWork::SearchWhatTheStartOwes(std::optional<Move> best_move, Draft& draft) {
  for (const Move move : row_.game.DistinctMoves()) {
    const bool best = best_move && Representative(row_.game.geometry(), *best_move) == move;
    const Search* const old = draft.row.SearchFor(move);
    if (old == &draft.row.start) continue;
    const bool owed = (best && draft.row.LacksABestMove()) || LacksWhitesReply(draft.row, move) ||
                      Forgets(draft.row, row_, move);
    if (!owed) continue;
    MICROGO_ASSIGN_OR_RETURN(std::optional<Attempt> attempt,
                             SearchAndCheck(move, plan_.time_limit));
    if (attempt && (old == nullptr || MayReplace(attempt->search, *old))) {
      draft.Put(*std::move(attempt));
    }
  }
  return absl::OkStatus();
}

absl::Status CellWork::TryMove(Move move) {
  MICROGO_ASSIGN_OR_RETURN(std::optional<Attempt> attempt,
                           SearchAndCheck(move, plan_.move_time_limit));
  if (!attempt) return absl::OkStatus();
  const Search* const old = row_.SearchFor(move);
  if (old != nullptr && !MayReplace(attempt->search, *old)) return KeepOld(*old, attempt->search);
  Draft draft{row_};
  draft.Put(*std::move(attempt));
  return Save(std::move(draft));
}

// Threads race, so a longer search can get less far. Only the limits that failed are new.
absl::Status CellWork::KeepOld(const Search& old, const Search& fresh) {
  if (plan_.fresh) {
    Warn(old.after, old.kept() && fresh.proof && !fresh.kept()
                        ? "the new proof is over --keep-bytes, so the old row stays"
                        : "the new search got less far, so the old row stays");
  }
  const bool finished = old.stop == Stop::kNone && StatusOf(old) == Status::kVerified;
  if (finished || fresh.stop == Stop::kInterrupt) return absl::OkStatus();
  Search kept = old;
  kept.time_limit = std::max(old.time_limit, fresh.time_limit);
  kept.memory_limit = fresh.memory_limit;
  Draft draft{row_};
  draft.row.Put(kept);
  return Save(std::move(draft));
}

absl::StatusOr<std::optional<Attempt>> CellWork::SearchAndCheck(std::optional<Move> after,
                                                                double time_limit) {
  if (plan_.interrupted()) return std::nullopt;
  if (listener_.searching) listener_.searching(row_.Name(after));
  Options options = plan_.options;
  options.time_limit = time_limit;
  std::optional<std::filesystem::path> checkpoint = plan_.checkpoint;
  if (checkpoint) *checkpoint /= row_.SearchName(after);
  MICROGO_ASSIGN_OR_RETURN(Attempt attempt,
                           SolveAndProve(row_.game, after, options, checkpoint, plan_.piece_nodes));
  ++searches_;
  if (after) searched_.insert(after->point);
  const Search& search = attempt.search;
  if (search.stop == Stop::kInterrupt && !search.outcome.known()) return std::nullopt;
  MICROGO_RETURN_IF_ERROR(Check(attempt));
  return attempt;
}

// The only place where a search gains a proof.
absl::Status CellWork::Check(Attempt& attempt) const {
  if (!attempt.proof) return absl::OkStatus();
  const std::string name = row_.Name(attempt.search.after);
  if (listener_.checking) listener_.checking(name);
  const bool kept = Keeps(*attempt.proof);
  if (kept) {
    MICROGO_ASSIGN_OR_RETURN(std::optional<Attempt> found, UnnamedProof(attempt.search));
    if (found) {
      attempt.search = found->search;
      attempt.proof = found->proof;
      attempt.bytes = std::move(found->bytes);
    }
  }
  const Stopwatch stopwatch;
  Search checked = attempt.search;
  checked.proof = attempt.proof;
  checked.proof->kept = kept;
  const absl::Status status =
      CheckProof(row_.game, checked, attempt.bytes, checked.provenance.threads);
  if (status.ok()) {
    checked.proof->seconds += stopwatch.Seconds();
    attempt.search = checked;
  } else if (absl::IsResourceExhausted(status)) {
    attempt.search.unchecked_because = std::string(status.message());
    attempt.search.settles.clear();
    Warn(checked.after, absl::StrCat("NOT CHECKED: ", status.message()));
  } else {
    const std::filesystem::path file = FreeName(folder_.path() / "rejected.proof");
    const bool saved = WriteFileAtomically(file, attempt.bytes).ok();
    return absl::DataLossError(absl::StrCat(name, ": ", status.message(),
                                            ". This is a bug in microgo; please report it",
                                            saved ? ", with " + file.string() : ""));
  }
  return absl::OkStatus();
}

// A file that no row names is not ours to replace. But if it proves just what the search is for, as
// when a row has been lost, it can stay and be that search's proof.
absl::StatusOr<std::optional<Attempt>> CellWork::UnnamedProof(const Search& search) const {
  const std::string name = row_.ProofFile(search.after);
  const std::filesystem::path file = folder_.path() / name;
  if (row_.KeptProofs().contains(name) || !NameIsTaken(file)) return std::nullopt;
  constexpr size_t kLargestUnnamedProof = size_t{1} << 30;
  if (std::error_code error; !std::filesystem::is_regular_file(file, error))
    return SomeoneElses(file);
  MICROGO_ASSIGN_OR_RETURN(std::string bytes, ReadFile(file, kLargestUnnamedProof));
  std::optional<Attempt> found = AttemptFromProof(row_.game, search, std::move(bytes));
  if (!found) return SomeoneElses(file);
  return found;
}

absl::Status CellWork::Save(Draft draft) {
  for (const Search* old : row_.Searches()) {
    const Search* const heir = old->after ? draft.row.SearchFor(*old->after) : &draft.row.start;
    if (!old->kept() || heir->kept()) continue;
    MICROGO_ASSIGN_OR_RETURN(const std::string copy, folder_.SetAside(row_.ProofFile(old->after)));
    Warn(old->after, "the new proof shows more but is not kept; the old one is now " + copy);
  }
  draft.row.command = Command(draft.row);
  MICROGO_RETURN_IF_ERROR(folder_.Put(draft.row, draft.proofs));
  row_ = std::move(draft.row);
  return absl::OkStatus();
}

// With the greatest limits that any of the row's searches had.
std::string CellWork::Command(const Row& row) const {
  double move_time_limit = 0;
  for (const Search& search : row.first_moves) {
    move_time_limit = std::max(move_time_limit, search.time_limit);
  }
  std::string command =
      absl::StrCat("microgo table ", row.Board(), " --rules ", row.RuleSet(), " --time-limit ",
                   row.start.time_limit, " --move-time-limit ",
                   row.first_moves.empty() ? plan_.move_time_limit : move_time_limit);
  if (const int points = row.game.geometry().points(); keep_ && points > Plan{}.keep_proofs_up_to) {
    absl::StrAppend(&command, " --keep-proofs ", points);
  }
  if (keep_ && plan_.keep_bytes) {
    absl::StrAppend(&command, " --keep-bytes ", (*plan_.keep_bytes + 1023) >> 10, "K");
  }
  if (const uint64_t memory = plan_.options.memory; memory != 0) {
    absl::StrAppend(&command, " --memory ", (memory + (1 << 20) - 1) >> 20, "M");
  }
  if (plan_.checkpoint) command += " --checkpoint pieces";
  if (plan_.piece_nodes) {
    absl::StrAppend(&command, " --piece-nodes ", static_cast<int64_t>(*plan_.piece_nodes));
  }
  return command;
}

void CellWork::Warn(std::optional<Move> after, const std::string& message) const {
  if (listener_.warning) listener_.warning(absl::StrCat(row_.Name(after), ": ", message));
}

}  // namespace microgo::table
