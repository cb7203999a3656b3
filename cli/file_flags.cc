#include "cli/file_flags.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <utility>

#include "absl/strings/str_cat.h"
#include "app/table/folder.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/notation.h"
#include "formats/outputs.h"
#include "formats/text.h"

namespace microgo::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* kOutputFlags[] = {"proof", "save-sgf", "worksheet", "output", "checkpoint"};

absl::Status WouldLose(const std::string& output, const std::string& what) {
  return absl::InvalidArgumentError(
      absl::StrCat("--", output, " names ", what, ", which would be lost: choose another name"));
}

// Of the checkpoint that this command names, which may be still to come, or of any other.
bool IsFileOfACheckpoint(const fs::path& place, const Arguments& arguments) {
  if (place.filename() != "problem" && place.filename() != "trained.guide" &&
      place.filename() != "joined.proof" && place.extension() != ".piece") {
    return false;
  }
  return SameFile(arguments.Get("checkpoint").value_or(""), place.parent_path()) ||
         IsOurs(place.parent_path() / "problem",
                [](const std::string& text) { return text.starts_with("microgo-checkpoint "); });
}

absl::Status CheckOutput(const Command& command, const Arguments& arguments,
                         const std::string& output, const std::string& file) {
  if (file == "-") {
    return absl::InvalidArgumentError(
        absl::StrCat("--", output, " cannot write to standard output: give it a name"));
  }
  for (const std::string other : {"sgf", "guide", "from-proof", "proof", "save-sgf"}) {
    const bool trains_on = command.name == "train" && other == "guide";
    if (other != output && !trains_on && SameFile(arguments.Get(other).value_or(""), file))
      return WouldLose(output, "the same file as --" + other);
  }
  for (const auto& [device, name] :
       {std::pair("/dev/stdin", "standard input"), std::pair("/dev/stdout", "standard output"),
        std::pair("/dev/stderr", "standard error")}) {
    if (std::error_code error; fs::is_regular_file(file, error) && SameFile(device, file))
      return WouldLose(output, absl::StrCat("the same file as ", name));
  }
  const fs::path place = RealPlace(file);
  if (IsFileOfACheckpoint(place, arguments)) return WouldLose(output, "a file of a checkpoint");
  const std::string own_table =
      command.name == "table" ? arguments.Get("output").value_or("table") : "";
  for (fs::path folder = place; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (table::KeepsForItself(place.lexically_relative(folder)) &&
        (SameFile(own_table, folder) || table::HoldsATable(folder))) {
      return absl::InvalidArgumentError(
          absl::StrCat("--", output, " names a place that the table in '",
                       Printable(folder.string()), "' keeps for itself: choose another name"));
    }
  }
  return absl::OkStatus();
}

bool EndsInSgf(const std::string& word) { return Normalise(word).ends_with(".sgf"); }
bool IsNoBoard(const std::string& word) { return !ParseGeometry(word).ok(); }

}  // namespace

void TakeSgfWord(const Command& command, Arguments& arguments) {
  const auto is_sgf_flag = [](const Flag& flag) { return flag.name == "sgf"; };
  if (arguments.Has("sgf") || std::none_of(command.flags.begin(), command.flags.end(), is_sgf_flag))
    return;
  std::vector<std::string>& words = arguments.words;
  auto file = std::find_if(words.begin(), words.end(), EndsInSgf);
  // Beside --moves, a loose word may be one more move.
  if (file == words.end() && command.expects_sgf && !arguments.Has("moves"))
    file = std::find_if(words.begin(), words.end(), IsNoBoard);
  if (file == words.end()) return;
  arguments.flags["sgf"] = {*file};
  words.erase(file);
}

absl::Status CheckOutputs(const Command& command, const Arguments& arguments) {
  for (const char* output : kOutputFlags) {
    const std::string file = arguments.Get(output).value_or("");
    if (!file.empty()) MICROGO_RETURN_IF_ERROR(CheckOutput(command, arguments, output, file));
  }
  return absl::OkStatus();
}

absl::Status CheckPipedInput(const Arguments& arguments, const std::string& bytes) {
  const std::string input = arguments.Get("sgf").value_or("-");
  std::error_code error;
  if (bytes.empty() || fs::is_regular_file(input == "-" ? "/dev/stdin" : input, error))
    return absl::OkStatus();
  for (const char* output : kOutputFlags) {
    const std::string file = arguments.Get(output).value_or("");
    if (fs::is_regular_file(file, error) && ReadFile(file, bytes.size()).value_or("") == bytes)
      return WouldLose(output, "a file that holds the game that was piped in");
  }
  return absl::OkStatus();
}

absl::StatusOr<bool> SaveResult(const std::string& file, std::string_view bytes, bool whole) {
  MICROGO_ASSIGN_OR_RETURN(const bool written, WriteResult(file, bytes, whole));
  if (!written) {
    std::fprintf(stderr, "microgo: '%s' is left as it was, since this result is not complete\n",
                 Printable(file).c_str());
  }
  return written;
}

}  // namespace microgo::cli
