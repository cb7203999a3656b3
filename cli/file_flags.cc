#include "cli/file_flags.h"

#include <algorithm>
#include <filesystem>

#include "absl/strings/str_cat.h"
#include "formats/notation.h"
#include "formats/text.h"

namespace microgo::cli {
namespace {

namespace fs = std::filesystem;

// Neither need exist yet.
bool SameFile(const std::string& a, const std::string& b) {
  std::error_code error;
  const auto place = [&error](const std::string& name) {
    return fs::weakly_canonical(fs::absolute(name, error), error);
  };
  return fs::equivalent(a, b, error) || (!place(a).empty() && place(a) == place(b));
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
  for (const std::string output : {"proof", "save-sgf", "output", "checkpoint"}) {
    const std::optional<std::string> file = arguments.Get(output);
    if (!file) continue;
    if (*file == "-") {
      return absl::InvalidArgumentError(
          absl::StrCat("--", output, " cannot write to standard output: give it a name"));
    }
    for (const std::string other : {"sgf", "guide", "proof", "save-sgf"}) {
      const bool trains_on = command.name == "train" && other == "guide";
      if (other == output || trains_on || !arguments.Has(other) ||
          !SameFile(*file, *arguments.Get(other)))
        continue;
      return absl::InvalidArgumentError(absl::StrCat("--", output, " names the same file as --",
                                                     other,
                                                     ", which would be lost: choose another name"));
    }
  }
  return absl::OkStatus();
}

}  // namespace microgo::cli
