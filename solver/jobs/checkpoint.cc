#include "solver/jobs/checkpoint.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/text.h"

namespace microgo::jobs {
namespace {

namespace fs = std::filesystem;

constexpr char kProblemFile[] = "problem";
constexpr char kGuideFile[] = "trained.guide";
constexpr std::string_view kMagic = "microgo-checkpoint ";
constexpr size_t kChecksumBytes = 17;
constexpr size_t kLargestSmallFile = 16 << 20;

// What a run that was killed in the middle of a write leaves behind.
bool IsLeftOver(const fs::path& file) {
  return file.filename().string().starts_with(".microgo-") && file.extension() == ".tmp";
}

std::string ProblemText(const Game& game, int version) {
  return absl::StrCat(std::string(kMagic), version, "\n", EncodeGame(game), "\n");
}

}  // namespace

absl::StatusOr<std::shared_ptr<Checkpoint>> Checkpoint::Open(const fs::path& folder,
                                                             const Game& game) {
  std::shared_ptr<Checkpoint> checkpoint(new Checkpoint(folder, game));
  try {
    MICROGO_RETURN_IF_ERROR(checkpoint->Lock());
    MICROGO_RETURN_IF_ERROR(checkpoint->Load());
  } catch (const fs::filesystem_error& error) {
    return checkpoint->Refusal(error.code().message());
  }
  return checkpoint;
}

Checkpoint::Checkpoint(fs::path folder, Game game)
    : folder_(std::move(folder)), game_(std::move(game)) {}

Checkpoint::~Checkpoint() {
  if (lock_ >= 0) close(lock_);
}

absl::Status Checkpoint::Refusal(const std::string& cause) const {
  return absl::InvalidArgumentError(
      absl::StrCat("cannot use the checkpoint '", Printable(folder_.string()), "': ", cause));
}

absl::Status Checkpoint::Lock() {
  if (fs::exists(folder_) && !fs::is_directory(folder_)) return Refusal("it is not a folder");
  fs::create_directories(folder_);
  lock_ = open(folder_.c_str(), O_RDONLY | O_CLOEXEC);
  if (lock_ < 0) return Refusal(std::strerror(errno));
  // Some network file systems have no locks, and that is no reason to refuse.
  if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    return Refusal("another run is using it");
  }
  return absl::OkStatus();
}

absl::Status Checkpoint::CheckProblem() {
  MICROGO_ASSIGN_OR_RETURN(const std::string text,
                           ReadFile(folder_ / kProblemFile, kLargestSmallFile));
  const size_t end = text.find('\n');
  if (!text.starts_with(kMagic) || end == std::string::npos ||
      !absl::SimpleAtoi(text.substr(kMagic.size(), end - kMagic.size()), &version_) ||
      text.back() != '\n') {
    return Refusal("its file 'problem' is damaged");
  }
  if (version_ < 1 || version_ > kCheckpointVersion) {
    return Refusal(absl::StrCat("it has format version ", version_,
                                ", and this program reads up to ", kCheckpointVersion));
  }
  if (text == ProblemText(game_, version_)) return absl::OkStatus();
  return Refusal("it is of another problem, " +
                 Printable(text.substr(end + 1, std::min<size_t>(text.size() - end - 2, 300))));
}

absl::Status Checkpoint::Load() {
  std::vector<fs::path> left_over;
  bool is_new = true;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    const fs::path& file = entry.path();
    if (IsLeftOver(file)) left_over.push_back(file);
    // Hidden files are the file manager's, and the other is the file system's.
    is_new &= file.filename().string().starts_with('.') || file.filename() == "lost+found";
    uint64_t number = 0;
    if (absl::SimpleAtoi(file.stem().string(), &number) && file == FileOf(number)) {
      numbers_.push_back(number);
    }
  }
  if (is_new) {
    MICROGO_RETURN_IF_ERROR(
        WriteFileAtomically(folder_ / kProblemFile, ProblemText(game_, kCheckpointVersion)));
  } else if (!fs::exists(folder_ / kProblemFile)) {
    return Refusal("it holds other files, and no file 'problem'");
  }
  MICROGO_RETURN_IF_ERROR(CheckProblem());
  std::sort(numbers_.begin(), numbers_.end());
  for (const uint64_t number : numbers_) {
    MICROGO_ASSIGN_OR_RETURN(Piece piece, Read(number));
    MICROGO_RETURN_IF_ERROR(AddWithoutProof(std::move(piece)));
  }
  if (fs::exists(folder_ / kGuideFile)) {
    MICROGO_ASSIGN_OR_RETURN(const std::string bytes,
                             ReadFile(folder_ / kGuideFile, kLargestSmallFile));
    const absl::StatusOr<Guide> guide = Guide::Parse(bytes);
    if (!guide.ok() || !guide->Suits(game_.geometry(), game_.rules())) {
      return Refusal(absl::StrCat(kGuideFile, " is damaged; remove it to have it made again"));
    }
    MICROGO_RETURN_IF_ERROR(PieceStore::SetGuide(*guide));
  }
  for (const fs::path& file : left_over) fs::remove(file);
  return absl::OkStatus();
}

fs::path Checkpoint::FileOf(uint64_t number) const {
  return folder_ / absl::StrFormat("%07d.piece", number);
}

// The problem is its seed, so a piece from another folder fails too.
std::string Checkpoint::Checksum(std::string_view bytes) const {
  const std::string problem = ProblemText(game_, version_);
  return absl::StrFormat(
      "%016x\n", XXH64(bytes.data(), bytes.size(), XXH64(problem.data(), problem.size(), 0)));
}

absl::StatusOr<Piece> Checkpoint::Read(uint64_t number) const {
  MICROGO_ASSIGN_OR_RETURN(const std::string bytes, ReadFile(FileOf(number), SIZE_MAX));
  const auto body = std::string_view(bytes).substr(std::min(kChecksumBytes, bytes.size()));
  if (bytes.starts_with(Checksum(body))) {
    absl::StatusOr<Piece> piece = Decode(game_.geometry(), body);
    if (piece.ok() && piece->Fits(game_)) return piece;
  }
  return Refusal(FileOf(number).filename().string() +
                 " is damaged; remove it to have it solved again");
}

absl::Status Checkpoint::Add(Piece piece) {
  const uint64_t number = numbers_.empty() ? 1 : numbers_.back() + 1;
  const std::string body = Encode(game_.geometry(), piece);
  MICROGO_RETURN_IF_ERROR(WriteFileAtomically(FileOf(number), Checksum(body) + body));
  numbers_.push_back(number);
  return AddWithoutProof(std::move(piece));
}

absl::StatusOr<std::string> Checkpoint::ProofOf(size_t piece) const {
  MICROGO_ASSIGN_OR_RETURN(Piece whole, Read(numbers_.at(piece)));
  return std::move(whole.proof);
}

absl::Status Checkpoint::SetGuide(const Guide& guide) {
  MICROGO_RETURN_IF_ERROR(WriteFileAtomically(folder_ / kGuideFile, guide.Serialize()));
  return PieceStore::SetGuide(guide);
}

}  // namespace microgo::jobs
