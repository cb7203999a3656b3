// microgo table: solves and verifies a grid of boards and rule sets.
#include "app/table/table.h"

#include <cstdio>
#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "app/table/grid.h"
#include "app/table/row_json.h"
#include "cli/game_flags.h"
#include "cli/search_flags.h"
#include "core/status_macros.h"
#include "formats/text.h"

namespace microgo::cli {
namespace {

using table::Row;
using table::Status;

// Keeps limits to numbers that a row can hold. It is about thirty years.
constexpr double kLongestLimit = 1e9;

absl::StatusOr<std::vector<Game>> ReadCells(const Arguments& arguments) {
  std::vector<AxisValue> amendments;
  for (const Axis& axis : Axes()) {
    if (const auto value = arguments.Get(axis.name)) amendments.push_back({&axis, *value});
  }
  const std::string rules =
      arguments.Has("rules") ? absl::StrJoin(arguments.All("rules"), ";") : "microgo";
  MICROGO_ASSIGN_OR_RETURN(const auto boards,
                           table::ParseBoards(absl::StrJoin(arguments.words, " ")));
  MICROGO_ASSIGN_OR_RETURN(const auto rule_sets, table::ParseRuleSets(rules, amendments));
  return table::MakeGrid(boards, rule_sets);
}

absl::StatusOr<table::Plan> ReadTablePlan(const Arguments& arguments) {
  table::Plan plan{.folder = arguments.Get("output").value_or("table"),
                   .fresh = arguments.Has("fresh")};
  if (plan.folder.empty()) return absl::InvalidArgumentError("--output must name a folder");
  MICROGO_ASSIGN_OR_RETURN(plan.cells, ReadCells(arguments));
  MICROGO_ASSIGN_OR_RETURN(plan.options, ReadOptions(arguments));
  if (plan.options.memory != 0 && plan.options.memory < kLeastMemory) {
    return absl::InvalidArgumentError("--memory must be at least 1M");
  }
  plan.time_limit = std::min(plan.options.time_limit.value_or(plan.time_limit), kLongestLimit);
  plan.move_time_limit = plan.time_limit / 10;
  if (const auto text = arguments.Get("move-time-limit")) {
    MICROGO_ASSIGN_OR_RETURN(const double limit, ParseSeconds(*text, "--move-time-limit"));
    plan.move_time_limit = std::min(limit, kLongestLimit);
  }
  if (const auto text = arguments.Get("keep-proofs")) {
    MICROGO_ASSIGN_OR_RETURN(plan.keep_proofs_up_to, ParseInteger(*text, "--keep-proofs", 0, 128));
  }
  if (const auto text = arguments.Get("keep-bytes")) {
    MICROGO_ASSIGN_OR_RETURN(plan.keep_bytes, ParseBytes(*text, "--keep-bytes"));
  }
  MICROGO_ASSIGN_OR_RETURN(plan.checkpoint, ReadCheckpoint(arguments));
  MICROGO_ASSIGN_OR_RETURN(plan.piece_nodes, ReadPieceNodes(arguments));
  if (plan.piece_nodes && !plan.checkpoint) {
    return absl::InvalidArgumentError("--piece-nodes needs --checkpoint");
  }
  return plan;
}

int LongestName(const std::vector<Game>& cells) {
  size_t longest = 0;
  for (const Game& cell : cells) longest = std::max(longest, Row{cell}.Name().size());
  return static_cast<int>(longest);
}

std::string RowToText(const Row& row, bool searched, int name_width) {
  std::string details;
  if (row.status() == Status::kUnknown) {
    details = absl::StrCat("stopped by ", NameOf(row.start.stop), " after ",
                           FormatSeconds(row.start.seconds), ", ", FormatCount(row.start.nodes),
                           " nodes");
  } else {
    details = row.game.rules().players == 2
                  ? absl::StrCat("first moves that win: ", row.MovesWonBy(Winner::kBlack).size())
                  : absl::StrCat("first moves that keep a guarantee for Black: ",
                                 row.MovesThatKeepGuarantee().size());
    absl::StrAppend(&details, " of ", row.game.LegalMoves().size());
    if (const size_t unknown = row.MovesWonBy(std::nullopt).size(); unknown > 0) {
      absl::StrAppend(&details, ", with ", unknown, " unknown");
    }
    if (row.start.stop != Stop::kNone) details += "; the score is unknown";
  }
  return absl::StrFormat(
      "%-*s  %-18s  %-8s  %s%s\n", name_width, row.Name(),
      row.start.outcome.known() ? Describe(row.game.rules(), row.start.outcome) : "?",
      NameOf(row.status()), details, searched ? "" : " (from before)");
}

size_t CountOf(const table::Report& report, Status status) {
  return std::count_if(report.rows.begin(), report.rows.end(),
                       [status](const Row& row) { return row.status() == status; });
}

std::string Summary(const table::Plan& plan, const table::Report& report) {
  const size_t unknown = CountOf(report, Status::kUnknown);
  return absl::StrCat("\n", CountOf(report, Status::kVerified), " verified, ",
                      CountOf(report, Status::kProved), " proved but not wholly checked, ", unknown,
                      " unknown. See ", (plan.folder / "README.md").string(), ".\n",
                      report.interrupted ? "Interrupted. Run it again to go on.\n"
                      : unknown > 0      ? "A larger --time-limit tries the unknown ones again.\n"
                                         : "");
}

Json ReportToJson(const table::Plan& plan, const table::Report& report, bool decided) {
  Json rows = Json::array();
  for (const Row& row : report.rows) rows.push_back(Json::parse(RowToJson(row)));
  return {{"status", decided ? "proved" : "unknown"},
          {"folder", plan.folder.string()},
          {"interrupted", report.interrupted},
          {"searches", report.searches},
          {"rows", rows}};
}

absl::StatusOr<ExitCode> RunTable(const Arguments& arguments) {
  MICROGO_ASSIGN_OR_RETURN(table::Plan plan, ReadTablePlan(arguments));
  const int name_width = LongestName(plan.cells);
  ProgressLine line;
  const table::Listener listener{
      .searching = [&](const std::string& name) { ShowProgress(plan.options, line, name + ": "); },
      .checking =
          [&](const std::string& name) {
            if (line.Due()) line.Show(name + ": checking the proof");
          },
      .warning =
          [&](const std::string& message) {
            line.Clear();
            std::fprintf(stderr, "microgo: %s\n", message.c_str());
          },
      .finished =
          [&](const Row& row, bool searched) {
            line.Clear();
            if (!arguments.json()) Print(RowToText(row, searched, name_width));
          }};
  const absl::StatusOr<table::Report> report = MakeTable(plan, listener);
  line.Clear();
  if (absl::IsDataLoss(report.status())) {
    PrintError(report.status(), arguments.json());
    return kInvalidProof;
  }
  MICROGO_RETURN_IF_ERROR(report.status());

  const bool decided =
      !report->interrupted && !report->fell_short && CountOf(*report, Status::kUnknown) == 0;
  if (arguments.json()) {
    PrintJson(ReportToJson(plan, *report, decided));
  } else {
    Print(Summary(plan, *report));
  }
  return decided ? kDone : kStopped;
}

}  // namespace

Command TableCommand() {
  const std::vector<Flag> own = {
      {"output", "FOLDER", "Where the table is kept, and resumed from (default: table)"},
      {"keep-proofs", "POINTS", "Keep the proofs of boards up to this size (default: 16)"},
      {"keep-bytes", "SIZE", "Keep no proof that is larger than this, such as 2M"},
      {"fresh", "", "Solve these cells again, whatever the folder holds"},
      {"checkpoint", "FOLDER", "Solve in pieces, which are saved there and resumed from"},
      {"piece-nodes", "N", "Their size (default: what suits the memory)"},
      {"move-time-limit", "SECONDS",
       "For each first move; 0 searches none (default: a tenth of --time-limit)", "Resources"},
  };
  std::vector<Flag> flags =
      own + RuleFlags() + SearchFlags("For the winner of each cell (default: 60)");
  for (Flag& flag : flags) {
    if (flag.name != "rules") continue;
    flag = {"rules", "NAME,...", "Presets, or all (default: microgo), which the flags below amend",
            flag.group, true};
  }
  return {"table",  "Solve and verify a grid of boards and rule sets",
          "boards", "A list or a range: 3x3,4x4 or 1x1..5x5; 2..4 for the squares",
          flags,    RunTable};
}

}  // namespace microgo::cli
