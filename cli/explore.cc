// microgo explore: writes a web page for clicking through a game.
#include <fcntl.h>
#include <spawn.h>

#include <cstdio>
#include <cstring>
#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "app/explore/findings.h"
#include "app/explore/page.h"
#include "app/table/folder.h"
#include "cli/file_flags.h"
#include "cli/game_flags.h"
#include "cli/search_flags.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/outputs.h"
#include "formats/text.h"

extern char** environ;

namespace microgo::cli {
namespace {

constexpr double kDefaultSeconds = 5;

// Does not wait, since some openers last as long as the browser.
void OpenInBrowser(const std::filesystem::path& file) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  std::string path = std::filesystem::absolute(file);
  char* const words[] = {opener.data(), path.data(), nullptr};
  posix_spawn_file_actions_t silence;
  posix_spawn_file_actions_init(&silence);
  for (const int stream : {0, 1, 2}) {
    posix_spawn_file_actions_addopen(&silence, stream, "/dev/null", O_RDWR, 0);
  }
  if (const int error = posix_spawnp(nullptr, words[0], &silence, nullptr, words, environ)) {
    std::fprintf(stderr, "microgo: cannot start %s (%s), so open the page yourself\n", words[0],
                 std::strerror(error));
  }
  posix_spawn_file_actions_destroy(&silence);
}

// The heading after its first line, which the page shows in its own way.
std::string Caption(NamedGame named) {
  // A page may be published, so it names a file without its folder.
  if (named.source) named.source->file = std::filesystem::path(named.source->file).filename();
  const std::string heading = named.Heading();
  return heading.substr(heading.find('\n') + 1);
}

bool IsExplorerPage(const std::string& text) {
  return text.find(R"(<meta name="generator" content="microgo )") < text.find("<title>");
}

absl::Status CheckPageTarget(const Arguments& arguments, const std::string& file) {
  if (!arguments.Has("output")) MICROGO_RETURN_IF_ERROR(CheckIsFreeOrOurs(file, IsExplorerPage));
  return CheckWritable(file);
}

// With --site: the results of the table beside the page, and links to its site's other pages.
absl::StatusOr<explore::PageContents> ContentsFor(const Arguments& arguments,
                                                  const std::filesystem::path& file) {
  if (!arguments.Has("site")) return explore::PageContents{.published = explore::Published({})};
  const std::filesystem::path folder = file.parent_path();
  MICROGO_ASSIGN_OR_RETURN(const std::vector<table::Row> rows, table::Folder::RowsIn(folder));
  explore::PageContents contents{.published = explore::Published(rows),
                                 .links = {{"Results", "index.html"}}};
  if (NameIsTaken(folder / "claims.md")) contents.links.emplace_back("Claims", "claims.html");
  return contents;
}

absl::StatusOr<ExitCode> RunExplore(const Arguments& arguments) {
  MICROGO_ASSIGN_OR_RETURN(const NamedGame named, ReadGame(arguments));
  const Game& game = named.game;
  MICROGO_RETURN_IF_ERROR(explore::CheckExplorable(game.rules(), game.moves().size()));
  MICROGO_ASSIGN_OR_RETURN(Options options, ReadOptions(arguments));
  options.time_limit = options.time_limit.value_or(kDefaultSeconds);
  const std::string file = arguments.Get("output").value_or("explorer.html");
  MICROGO_RETURN_IF_ERROR(CheckPageTarget(arguments, file));

  MICROGO_ASSIGN_OR_RETURN(explore::PageContents contents, ContentsFor(arguments, file));
  contents.numbering = named.numbering();
  contents.caption = Caption(named);
  explore::Survey& survey = contents.survey;
  if (contents.published.Covers(game)) {
    survey.complete = 1;
  } else {
    ProgressLine line;
    ShowProgress(options, line);
    MICROGO_ASSIGN_OR_RETURN(survey, explore::SurveyGame(game, options));
    line.Clear();
  }
  const std::string page = explore::MakePage(game, contents);
  MICROGO_RETURN_IF_ERROR(CheckPageTarget(arguments, file));
  // The page goes on by itself from wherever a limit left off, so only an interrupt cuts it short.
  MICROGO_ASSIGN_OR_RETURN(const bool saved,
                           SaveResult(file, page, survey.stop != Stop::kInterrupt));

  if (arguments.json()) {
    Json object = named.Fields();
    object.update({{"file", saved ? Json(file) : Json()},
                   {"bytes", saved ? page.size() : 0},
                   {"solved_positions", survey.complete}});
    if (survey.stop == Stop::kInterrupt) object["status"] = "unknown";
    PrintJson(object);
  } else if (saved) {
    Print(absl::StrCat(named.Heading(), "\nWrote ", file, " (", FormatBytes(page.size()),
                       "). Open it in a browser; it needs no network.\n",
                       survey.complete > 0
                           ? ""
                           : "Not every move was worked out here. The page goes on by itself, more "
                             "slowly; --time-limit and --memory allow more here.\n"));
  }
  if (survey.stop == Stop::kInterrupt) return kStopped;
  if (arguments.Has("open")) OpenInBrowser(file);
  return kDone;
}

}  // namespace

Command ExploreCommand() {
  const std::vector<Flag> flags = {
      {"output", "FILE", "The page to write (default: explorer.html)"},
      {"open", "", "Show it in the browser"},
      {"site", "", "Bring the results of the table in the page's folder, and link to its site"},
  };
  return {"explore",
          "Write a web page that shows every move's result, and plays",
          "board",
          kBoardHelp,
          flags + GameFlags() + SearchFlags("For working out moves beforehand (default: 5)"),
          RunExplore};
}

}  // namespace microgo::cli
