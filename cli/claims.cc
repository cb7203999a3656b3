// microgo claims: checks what published texts say about small boards.
#include <cstdio>
#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "app/claims/checking/wording.h"
#include "app/claims/folder.h"
#include "app/claims/markdown.h"
#include "app/claims/report.h"
#include "cli/search_flags.h"
#include "core/status_macros.h"

namespace microgo::cli {
namespace {

using claims::Entry;
using claims::Report;

bool Reconstructed(const Entry& entry) {
  return entry.statement->basis == claims::Basis::kReconstruction;
}

std::string Unfinished(const Report& report) {
  const char* const cause = report.stop == Stop::kTime     ? "The time limit was reached"
                            : report.stop == Stop::kMemory ? "Memory ran out"
                                                           : "Interrupted";
  return absl::StrCat(cause, ": no verdict on ", Counted(report.unchecked.size(), "claim"),
                      ", from ", report.unchecked.front(), " on.\n");
}

Json ToJson(const Report& report) {
  Json list = Json::array();
  for (const Entry& entry : report.entries) {
    Json diagrams = Json::array();
    for (const claims::Diagram& diagram : entry.assessment.diagrams) {
      diagrams.push_back({{"caption", diagram.TextCaption()},
                          {"position", diagram.position},
                          {"drawing", diagram.drawing}});
    }
    list.push_back({{"id", entry.statement->id},
                    {"source", entry.source->id},
                    {"claim", entry.statement->claim},
                    {"verdict", claims::NameOf(entry.assessment.ruling)},
                    {"reconstruction", Reconstructed(entry)},
                    {"evidence", entry.assessment.evidence},
                    {"diagrams", diagrams},
                    {"command", entry.assessment.command}});
  }
  return {{"status", report.stop == Stop::kNone ? "proved" : "unknown"},
          {"claims", list},
          {"unchecked", report.unchecked}};
}

std::string ToText(const Entry& entry) {
  const claims::Assessment& assessment = entry.assessment;
  std::string text =
      absl::StrCat("\n", entry.statement->id, ": ", claims::NameOf(assessment.ruling),
                   Reconstructed(entry) ? ", on a reconstruction\n" : "\n",
                   Wrapped("Claim: " + entry.statement->claim, "  "),
                   Wrapped("Evidence: " + assessment.evidence, "  "));
  for (const claims::Diagram& diagram : assessment.diagrams) {
    absl::StrAppend(&text, Wrapped(diagram.TextCaption() + ":", "  "), diagram.drawing);
  }
  return absl::StrCat(text, "  $ ", assessment.command, "\n");
}

std::string ToText(const Report& report) {
  std::string text = Wrapped(claims::kMeasure);
  const claims::Source* source = nullptr;
  const claims::Section* section = nullptr;
  for (const Entry& entry : report.entries) {
    if (entry.source != source) {
      source = entry.source;
      const std::string credit = absl::StrReplaceAll(source->credit, {{"*", "\""}});
      absl::StrAppend(&text, "\n", Wrapped(credit + " " + source->note));
    }
    if (entry.section != section) {
      section = entry.section;
      absl::StrAppend(&text, "\n== ", section->title, " ==\n", Wrapped(section->note));
    }
    text += ToText(entry);
  }
  absl::StrAppend(&text, "\n", claims::Summary(report), "\n");
  for (const Entry& entry : report.entries) {
    const claims::Ruling ruling = entry.assessment.ruling;
    if (ruling == claims::Ruling::kConfirmed) continue;
    absl::StrAppendFormat(&text, "  %-12s %s\n", claims::NameOf(ruling), entry.statement->id);
  }
  return report.stop == Stop::kNone ? text : text + Unfinished(report);
}

absl::StatusOr<ExitCode> RunClaims(const Arguments& arguments) {
  if (arguments.json() && arguments.Has("markdown")) {
    return absl::InvalidArgumentError("give --json or --markdown, not both");
  }
  const std::optional<std::string> folder = arguments.Get("output");
  if (folder) MICROGO_RETURN_IF_ERROR(claims::CheckFolder(*folder));
  MICROGO_ASSIGN_OR_RETURN(Options options, ReadOptions(arguments));
  ProgressLine line;
  std::string id;
  options.progress = [&](const Progress&) {
    if (line.Due()) line.Show("checking " + id);
  };
  MICROGO_ASSIGN_OR_RETURN(
      const Report report,
      claims::Examine(arguments.words, options, [&](const auto& statement) { id = statement.id; }));
  line.Clear();

  const bool finished = report.stop == Stop::kNone;
  if (finished && folder) MICROGO_RETURN_IF_ERROR(claims::WriteFolder(report, *folder));
  if (arguments.json()) {
    PrintJson(ToJson(report));
  } else if (!arguments.Has("markdown") && !folder) {
    Print(ToText(report));
  } else if (!finished) {
    // Part of the page would pass for all of it.
    std::fputs(Unfinished(report).c_str(), stderr);
  } else if (arguments.Has("markdown")) {
    Print(claims::ToMarkdown(report, claims::Boards::kText));
  } else {
    Print(absl::StrCat(claims::Summary(report), " Wrote claims.md and its figures in ",
                       Printable(*folder), ".\n"));
  }
  return finished ? kDone : kStopped;
}

}  // namespace

Command ClaimsCommand() {
  return {"claims",
          "Check what published texts say about small boards",
          "ids",
          "Claims to check, such as 2x2-exercise, or 3x3 for all that begin so (default: all)",
          std::vector<Flag>{
              {"markdown", "", "Print a Markdown page, with the boards as text"},
              {"output", "FOLDER", "Write that page there, as claims.md, with the boards drawn"}} +
              SearchFlags(),
          RunClaims};
}

}  // namespace microgo::cli
