#include "app/claims/folder.h"

#include <map>

#include "absl/strings/str_cat.h"
#include "app/claims/markdown.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/outputs.h"

namespace microgo::claims {
namespace {

namespace fs = std::filesystem;

constexpr char kPageFile[] = "claims.md";
constexpr char kFigureTitle[] = "A diagram of microgo claims: ";

bool IsPage(const std::string& text) { return text.starts_with(kPageTitle); }

bool IsFigure(const std::string& text) {
  return text.starts_with("<svg ") &&
         text.find(absl::StrCat("<title>", kFigureTitle)) != std::string::npos;
}

}  // namespace

absl::Status CheckFolder(const fs::path& folder) {
  if (folder.empty()) return absl::InvalidArgumentError("--output must name a folder");
  MICROGO_RETURN_IF_ERROR(CheckIsFreeOrOurs(folder / kPageFile, IsPage));
  return NameIsTaken(folder) ? CheckWritable(folder / kPageFile) : absl::OkStatus();
}

absl::Status WriteFolder(const Report& report, const fs::path& folder) {
  MICROGO_RETURN_IF_ERROR(CheckFolder(folder));
  std::map<fs::path, std::string> figures;
  for (const Entry& entry : report.entries) {
    for (size_t i = 0; i < entry.assessment.diagrams.size(); ++i) {
      const fs::path file = folder / FigureFile(entry, i);
      MICROGO_RETURN_IF_ERROR(CheckIsFreeOrOurs(file, IsFigure));
      Drawing figure = entry.assessment.diagrams[i].figure;
      figure.title.insert(0, kFigureTitle);
      figures[file] = ToSvg(figure);
    }
  }
  std::error_code error;
  fs::create_directories(folder / kFigureFolder, error);
  if (error) {
    return absl::InvalidArgumentError(absl::StrCat(
        "cannot make the folder '", (folder / kFigureFolder).string(), "': ", error.message()));
  }
  for (const auto& [file, svg] : figures) MICROGO_RETURN_IF_ERROR(WriteFileAtomically(file, svg));
  MICROGO_RETURN_IF_ERROR(
      WriteFileAtomically(folder / kPageFile, ToMarkdown(report, Boards::kFigures)));
  const std::vector<fs::path> files(fs::directory_iterator(folder / kFigureFolder, error), {});
  for (const fs::path& file : files) {
    if (!figures.contains(file) && IsOurs(file, IsFigure)) fs::remove(file, error);
  }
  return absl::OkStatus();
}

}  // namespace microgo::claims
