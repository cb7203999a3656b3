#include "app/table/table.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "app/table/attempt.h"
#include "app/table/folder.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "solver/system/stopwatch.h"

namespace microgo::table {
namespace {

constexpr char kRejectedProof[] = "rejected.proof";

template <class Function, class... Arguments>
void Tell(const Function& function, const Arguments&... arguments) {
  if (function) function(arguments...);
}

bool Interrupted(const Plan& plan) {
  return plan.options.interrupt != nullptr && plan.options.interrupt->load();
}

// A search that knows its score is ahead of one that knows only the winner.
auto Knowledge(const Search& search) {
  return std::pair(StatusOf(search), search.outcome.score || search.outcome.no_score);
}

// Brings one cell's row up to what the plan asks for.
class CellWork {
 public:
  CellWork(const Plan& plan, const Listener& listener, Folder& folder, const Game& cell)
      : plan_(plan),
        listener_(listener),
        folder_(folder),
        started_(!plan.fresh && folder.Find(cell) != nullptr),
        row_(started_ ? *folder.Find(cell) : Row{cell}),
        keep_(cell.geometry().points() <= plan.keep_proofs_up_to) {
    // A lower --keep-proofs does not take back what was published.
    for (const Search* search : row_.Searches()) keep_ |= search->proof && search->proof->kept;
  }

  int searches() const { return searches_; }
  bool fell_short() const { return fell_short_; }

  absl::Status Run() {
    MICROGO_RETURN_IF_ERROR(DropWhatItsProofDoesNotBear());
    if (!started_ || WorthRepeating(row_.start, plan_.time_limit)) {
      MICROGO_RETURN_IF_ERROR(Try(std::nullopt, plan_.time_limit));
    }
    if (!row_.start.outcome.known() || plan_.move_time_limit == 0) return absl::OkStatus();
    for (const Move move : row_.game.LegalMoves()) {
      if (move != Representative(row_.game.geometry(), move)) continue;
      const Search* old = row_.SearchFor(move);
      if (old == nullptr || (old != &row_.start && WorthRepeating(*old, plan_.move_time_limit))) {
        MICROGO_RETURN_IF_ERROR(Try(move, plan_.move_time_limit));
      }
    }
    return absl::OkStatus();
  }

 private:
  bool KeptProofFails(const Search& search) const {
    if (!search.proof || !search.proof->kept) return false;
    Tell(listener_.checking, row_.Name(search.after));
    const std::filesystem::path file = folder_.path() / row_.ProofFile(search.after);
    const absl::StatusOr<std::string> bytes = ReadFile(file, search.proof->bytes);
    const absl::Status status = bytes.ok() ? CheckProof(row_.game, search, *bytes) : bytes.status();
    if (status.ok()) return false;
    // That this machine is too small to check it again says nothing against it.
    const bool fails = !absl::IsResourceExhausted(status);
    Tell(listener_.warning, absl::StrCat(row_.Name(search.after), ": ", status.message(),
                                         fails ? "; solving it again" : "; leaving it as it is"));
    return fails;
  }

  // Saved at once, so that the row stops saying "verified" even if no new search ever ends.
  absl::Status DropWhatItsProofDoesNotBear() {
    const size_t dropped =
        std::erase_if(row_.first_moves, [this](const Search& s) { return KeptProofFails(s); });
    if (KeptProofFails(row_.start)) {
      row_.start = {.stop = Stop::kInterrupt, .provenance = row_.start.provenance};
    } else if (dropped == 0) {
      return absl::OkStatus();
    }
    return folder_.Put(row_);
  }

  bool Keeps(const ProofRecord& proof) const {
    return keep_ && proof.bytes <= plan_.keep_bytes.value_or(proof.bytes);
  }

  bool WorthRepeating(const Search& old, double time_limit) const {
    if (old.proof && !old.proof->kept && Keeps(*old.proof)) return true;
    const uint64_t memory = plan_.options.memory;
    const bool more_memory =
        memory != old.memory_limit && (memory == 0 || memory > old.memory_limit);
    // With a checkpoint the same limits get further.
    if (plan_.checkpoint && old.stop != Stop::kNone) return true;
    if (old.stop == Stop::kInterrupt || (old.stop == Stop::kMemory && more_memory)) return true;
    return old.stop != Stop::kNone && time_limit > old.time_limit;
  }

  absl::Status Try(std::optional<Move> after, double time_limit) {
    if (Interrupted(plan_)) return absl::OkStatus();
    Tell(listener_.searching, row_.Name(after));
    Options options = plan_.options;
    options.time_limit = time_limit;
    MICROGO_ASSIGN_OR_RETURN(
        Attempt attempt,
        plan_.checkpoint
            ? SolveAndProveInPieces(row_.game, after, options,
                                    *plan_.checkpoint / row_.SearchName(after), plan_.piece_nodes)
            : SolveAndProve(row_.game, after, options));
    ++searches_;
    Search& search = attempt.search;
    if (search.stop == Stop::kInterrupt && !search.outcome.known()) return absl::OkStatus();
    if (attempt.proof) MICROGO_RETURN_IF_ERROR(Check(attempt));

    if (const Row* stored = folder_.Find(row_.game); plan_.fresh && !after && stored != nullptr &&
                                                     Knowledge(search) < Knowledge(stored->start)) {
      fell_short_ = true;
      Tell(listener_.warning, row_.Name() + ": the new search got less far, so the old row stays");
      return absl::OkStatus();
    }
    const Search* old = after ? row_.SearchFor(*after) : &row_.start;
    if (old != nullptr && Knowledge(search) < Knowledge(*old)) {
      // Threads race, so a longer search can get less far. Only the limits that failed are new.
      if (old->stop == Stop::kNone || search.stop == Stop::kInterrupt) return absl::OkStatus();
      Search kept = *old;
      kept.time_limit = std::max(old->time_limit, time_limit);
      kept.memory_limit = search.memory_limit;
      return Record(kept);
    }
    // The proof goes first, so that no row ever names a file that is still to come.
    if (search.proof && search.proof->kept) {
      MICROGO_RETURN_IF_ERROR(folder_.Write(row_.ProofFile(after), attempt.bytes));
    }
    return Record(search);
  }

  // The only place where a search gains a proof.
  absl::Status Check(Attempt& attempt) const {
    const std::string name = row_.Name(attempt.search.after);
    Tell(listener_.checking, name);
    const Stopwatch stopwatch;
    Search checked = attempt.search;
    checked.proof = attempt.proof;
    checked.proof->kept = Keeps(*checked.proof);
    const absl::Status status =
        CheckProof(row_.game, checked, attempt.bytes, checked.provenance.threads);
    if (status.ok()) {
      checked.proof->seconds += stopwatch.Seconds();
      attempt.search = checked;
    } else if (absl::IsResourceExhausted(status)) {
      attempt.search.unchecked_because = std::string(status.message());
      attempt.search.settles.clear();
      Tell(listener_.warning, absl::StrCat(name, ": NOT CHECKED: ", status.message()));
    } else {
      const bool saved = folder_.Write(kRejectedProof, attempt.bytes).ok();
      return absl::DataLossError(
          absl::StrCat(name, ": ", status.message(), ". This is a bug in microgo; please report it",
                       saved ? ", with " + (folder_.path() / kRejectedProof).string() : ""));
    }
    return absl::OkStatus();
  }

  absl::Status Record(const Search& search) {
    if (!search.after) row_.start = search;
    std::erase_if(row_.first_moves, [&](const Search& other) {
      return other.after == search.after || row_.SearchFor(*other.after) == &row_.start;
    });
    if (search.after) row_.first_moves.push_back(search);
    std::sort(row_.first_moves.begin(), row_.first_moves.end(),
              [](const Search& a, const Search& b) { return a.after->point < b.after->point; });
    row_.command = Command();
    return folder_.Put(row_);
  }

  // With the greatest limits that any of the row's searches had.
  std::string Command() const {
    double move_time_limit = 0;
    for (const Search& search : row_.first_moves) {
      move_time_limit = std::max(move_time_limit, search.time_limit);
    }
    std::string command =
        absl::StrCat("microgo table ", row_.Board(), " --rules ", row_.RuleSet(), " --time-limit ",
                     row_.start.time_limit, " --move-time-limit ",
                     row_.first_moves.empty() ? plan_.move_time_limit : move_time_limit);
    if (const int points = row_.game.geometry().points();
        keep_ && points > Plan{}.keep_proofs_up_to) {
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

  const Plan& plan_;
  const Listener& listener_;
  Folder& folder_;
  bool started_;
  Row row_;
  bool keep_;
  int searches_ = 0;
  bool fell_short_ = false;
};

}  // namespace

absl::StatusOr<Report> MakeTable(const Plan& plan, const Listener& listener) {
  MICROGO_ASSIGN_OR_RETURN(const std::unique_ptr<Folder> folder, Folder::Open(plan.folder));
  MICROGO_RETURN_IF_ERROR(folder->WritePages());
  Report report;
  for (const Game& cell : plan.cells) {
    if (Interrupted(plan)) break;
    CellWork work(plan, listener, *folder, cell);
    absl::Status status = work.Run();
    // After an error too, the pages should say what the rows say.
    if (!status.ok() || work.searches() > 0) status.Update(folder->WritePages());
    MICROGO_RETURN_IF_ERROR(status);
    report.searches += work.searches();
    report.fell_short |= work.fell_short();
    if (const Row* row = folder->Find(cell)) {
      report.rows.push_back(*row);
      Tell(listener.finished, *row, work.searches() > 0);
    }
  }
  MICROGO_RETURN_IF_ERROR(folder->WritePages());
  report.interrupted = Interrupted(plan);
  return report;
}

}  // namespace microgo::table
