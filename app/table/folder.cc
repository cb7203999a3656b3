#include "app/table/folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "app/table/csv.h"
#include "app/table/first_move_diagram.h"
#include "app/table/front_page.h"
#include "app/table/latex.h"
#include "app/table/markdown_parts.h"
#include "app/table/pending_proofs.h"
#include "app/table/row_json.h"
#include "app/table/rule_set_page.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/outputs.h"

namespace microgo::table {
namespace {

namespace fs = std::filesystem;

constexpr char kRows[] = "results.jsonl";
constexpr char kCsv[] = "results.csv";
constexpr char kReadme[] = "README.md";
constexpr char kLatex[] = "results.tex";
constexpr char kFindings[] = "findings.md";
constexpr size_t kLargestText = 64 << 20;

template <class... Parts>
absl::Status Invalid(const Parts&... parts) {
  return absl::InvalidArgumentError(absl::StrCat(parts...));
}

absl::Status MakeFolder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) return Invalid("cannot make the folder '", folder.string(), "': ", error.message());
  return absl::OkStatus();
}

absl::StatusOr<std::string> ReadText(const fs::path& file) {
  return ReadTextFile(file, kLargestText);
}

bool Holds(const fs::path& file, std::string_view bytes) {
  if (std::error_code error; !fs::is_regular_file(file, error)) return false;
  const absl::StatusOr<std::string> old = ReadFile(file, bytes.size());
  return old.ok() && *old == bytes;
}

// How each kind of file that is made from the rows is known for ours.
bool IsLatex(const std::string& text) { return text.starts_with(kLatexNotice); }
bool IsPage(const std::string& text) { return text.starts_with(kGeneratedNotice); }

auto IsDiagramOf(const Row& row) {
  return [title = absl::StrCat(">\n<title>", row.Name(), ". ")](const std::string& text) {
    return text.starts_with("<svg ") &&
           absl::StrReplaceAll(text, {{"\r", ""}}).find(title) == text.find('>');
  };
}

bool SameCell(const Game& a, const Game& b) {
  return a.geometry() == b.geometry() && a.rules() == b.rules();
}

}  // namespace

bool HoldsATable(const fs::path& folder) {
  return IsOurs(folder / kReadme, IsPage) || IsOurs(folder / kRows, [](const std::string& text) {
           return text.find(R"("row_version")") != std::string::npos;
         });
}

// The checker takes any other file under proofs/ for a stray.
bool KeepsForItself(const fs::path& name) {
  const fs::path first = *name.begin();
  return name == kRows || name == kCsv || name == kLatex || name == kReadme || first == "proofs" ||
         (first == "diagrams" && name.extension() == ".svg") ||
         (first == "rules" && name.extension() == ".md");
}

absl::StatusOr<std::unique_ptr<Folder>> Folder::Open(const fs::path& path) {
  MICROGO_RETURN_IF_ERROR(MakeFolder(path));
  std::unique_ptr<Folder> folder(new Folder(path));
  MICROGO_RETURN_IF_ERROR(folder->Lock());
  MICROGO_RETURN_IF_ERROR(folder->ReadRows());
  MICROGO_RETURN_IF_ERROR(folder->CheckPagesAreOurs());
  for (const char* name : {kRows, kCsv, kLatex, kReadme}) {
    MICROGO_RETURN_IF_ERROR(CheckWritable(path / name));
  }
  MICROGO_RETURN_IF_ERROR(folder->FinishWhatAKillLeft());
  return folder;
}

absl::StatusOr<std::vector<Row>> Folder::RowsIn(const fs::path& path) {
  if (!NameIsTaken(path / kRows)) {
    return Invalid("there is no '", (path / kRows).string(), "'; microgo table makes one");
  }
  Folder folder(path);
  MICROGO_RETURN_IF_ERROR(folder.ReadRows());
  std::vector<Row> rows;
  for (Entry& entry : folder.entries_) rows.push_back(std::move(entry.row));
  return rows;
}

Folder::~Folder() {
  if (lock_ >= 0) close(lock_);
}

// The kernel lets go when the process ends, however it ends. Some network file systems have no
// locks, which is no reason to refuse them.
absl::Status Folder::Lock() {
  lock_ = open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock_ < 0) return Invalid("cannot open '", path_.string(), "': ", std::strerror(errno));
  if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    return Invalid("another microgo table is at work in '", path_.string(), "'");
  }
  return absl::OkStatus();
}

absl::Status Folder::ReadRows() {
  const fs::path file = path_ / kRows;
  if (!NameIsTaken(file)) return absl::OkStatus();
  MICROGO_ASSIGN_OR_RETURN(const std::string text, ReadText(file));
  const char line_end = text.find('\n') == std::string::npos ? '\r' : '\n';
  int number = 0;
  for (const absl::string_view piece : absl::StrSplit(text, line_end)) {
    ++number;
    std::string line(absl::StripAsciiWhitespace(piece));
    // Files that were joined have a byte-order mark in the middle.
    if (line.starts_with("\uFEFF")) line.erase(0, 3);
    if (line.empty()) continue;
    absl::StatusOr<Row> row = RowFromJson(line);
    if (row.ok() && Find(row->game) != nullptr) row = Invalid("a second row for ", row->Name());
    if (!row.ok()) {
      return Invalid(file.string(), ", line ", number, ": ", row.status().message(),
                     ". Nothing was changed");
    }
    Insert({*std::move(row), line});
  }
  return absl::OkStatus();
}

// "--output ." must not cost anyone the README of their project.
absl::Status Folder::CheckPagesAreOurs() const {
  MICROGO_RETURN_IF_ERROR(CheckIsFreeOrOurs(path_ / kReadme, IsPage));
  MICROGO_RETURN_IF_ERROR(CheckIsFreeOrOurs(path_ / kLatex, IsLatex));
  for (const Entry& entry : entries_) {
    if (HasDiagram(entry.row)) MICROGO_RETURN_IF_ERROR(CheckPagesOf(entry.row));
  }
  return CheckIsFreeOrOurs(path_ / kCsv, IsCsv);
}

absl::Status Folder::CheckPagesOf(const Row& row) const {
  MICROGO_RETURN_IF_ERROR(CheckIsFreeOrOurs(path_ / row.PageFile(), IsPage));
  return CheckIsFreeOrOurs(path_ / row.DiagramFile(), IsDiagramOf(row));
}

absl::Status Folder::FinishWhatAKillLeft() const {
  std::error_code error;
  std::vector<fs::path> files(fs::directory_iterator(path_, error), {});
  for (const char* name : {"proofs", "diagrams", "rules"}) {
    constexpr auto kOptions = fs::directory_options::skip_permission_denied;
    files.insert(files.end(), fs::recursive_directory_iterator(path_ / name, kOptions, error), {});
  }
  std::map<fs::path, std::string> named;
  for (const Entry& entry : entries_) {
    for (const auto& [name, sha256] : entry.row.KeptProofs()) named[path_ / name] = sha256;
  }
  for (const fs::path& file : files) {
    if (IsTemporaryFile(file)) fs::remove(file, error);
    if (const std::optional<fs::path> proof = OwnNameOf(file)) {
      MICROGO_RETURN_IF_ERROR(SettleProof(*proof, named[*proof]));
    }
  }
  return absl::OkStatus();
}

const Row* Folder::Find(const Game& cell) const {
  for (const Entry& entry : entries_) {
    if (SameCell(entry.row.game, cell)) return &entry.row;
  }
  return nullptr;
}

void Folder::Insert(Entry entry) {
  const auto place = std::partition_point(entries_.begin(), entries_.end(), [&](const Entry& e) {
    return ComesBefore(e.row.game, entry.row.game);
  });
  entries_.insert(place, std::move(entry));
}

absl::Status Folder::Put(const Row& row, const Proofs& proofs) {
  const auto kept_now = [&] {
    const Row* const stored = Find(row.game);
    return stored != nullptr ? stored->KeptProofs() : Proofs();
  };
  Proofs touched = kept_now();
  touched.merge(row.KeptProofs());
  absl::Status status = Replace(row, proofs);
  Proofs named = kept_now();
  for (const auto& each : touched)
    status.Update(SettleProof(path_ / each.first, named[each.first]));
  return status;
}

absl::Status Folder::Replace(const Row& row, const Proofs& proofs) {
  const Row* const old = Find(row.game);
  const Proofs before = old != nullptr ? old->KeptProofs() : Proofs();
  const Proofs after = row.KeptProofs();
  for (const auto& [name, bytes] : proofs) {
    const fs::path file = path_ / name;
    if (Holds(file, bytes)) continue;
    if (NameIsTaken(file) && !before.contains(name)) return SomeoneElses(file);
    MICROGO_RETURN_IF_ERROR(MakeFolder(file.parent_path()));
    MICROGO_RETURN_IF_ERROR(StageNewProof(file, bytes));
  }
  for (const auto& each : before) {
    if (!after.contains(each.first)) MICROGO_RETURN_IF_ERROR(StageRemoval(path_ / each.first));
  }

  std::vector<Entry> unchanged = entries_;
  std::erase_if(entries_, [&](const Entry& entry) { return SameCell(entry.row.game, row.game); });
  Insert({row, RowToJson(row)});
  std::string text;
  for (const Entry& entry : entries_) absl::StrAppend(&text, entry.line, "\n");
  absl::Status saved = WriteFileAtomically(path_ / kRows, text);
  if (!saved.ok()) entries_ = std::move(unchanged);
  return saved;
}

absl::StatusOr<std::string> Folder::SetAside(const std::string& name) const {
  std::error_code error;
  if (!fs::exists(path_ / name, error)) return "";
  const fs::path copy = FreeName(path_ / "set-aside" / name);
  MICROGO_RETURN_IF_ERROR(MakeFolder(copy.parent_path()));
  fs::copy_file(path_ / name, copy, error);
  if (error) return Invalid("cannot copy '", (path_ / name).string(), "': ", error.message());
  return copy.string();
}

absl::Status Folder::WritePage(const std::string& name, std::string_view bytes,
                               Recogniser ours) const {
  const fs::path file = path_ / name;
  if (Holds(file, bytes)) return absl::OkStatus();
  MICROGO_RETURN_IF_ERROR(CheckIsFreeOrOurs(file, ours));
  MICROGO_RETURN_IF_ERROR(MakeFolder(file.parent_path()));
  return WriteFileAtomically(file, bytes);
}

absl::Status Folder::WritePages() const {
  // Pages with no row would look like a table, and fail its check.
  if (entries_.empty()) return absl::OkStatus();
  std::vector<Row> rows;
  for (const Entry& entry : entries_) {
    const Row& row = rows.emplace_back(entry.row);
    if (HasDiagram(row)) {
      MICROGO_RETURN_IF_ERROR(
          WritePage(row.DiagramFile(), ToSvg(FirstMoveDiagram(row)), IsDiagramOf(row)));
    } else if (std::error_code error; IsOurs(path_ / row.DiagramFile(), IsDiagramOf(row))) {
      fs::remove(path_ / row.DiagramFile(), error);
    }
  }
  MICROGO_RETURN_IF_ERROR(WritePage(kCsv, RowsToCsv(rows), IsCsv));
  MICROGO_RETURN_IF_ERROR(WritePage(kLatex, RowsToLatex(rows), IsLatex));
  for (const Rows rule_set : ByRuleSet(rows)) {
    MICROGO_RETURN_IF_ERROR(WritePage(rule_set.front().PageFile(), RuleSetPage(rule_set), IsPage));
  }
  std::string findings;
  if (NameIsTaken(path_ / kFindings)) {
    MICROGO_ASSIGN_OR_RETURN(findings, ReadText(path_ / kFindings));
  }
  return WritePage(kReadme, FrontPage(rows, findings, NameIsTaken(path_ / "claims.md")), IsPage);
}

}  // namespace microgo::table
