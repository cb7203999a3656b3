#include "cli/command.h"

#include "absl/strings/str_cat.h"
#include "app/pieces/piece.h"
#include "app/table/row_json.h"
#include "solver/proof/proof_writer.h"

namespace microgo::cli {
namespace {

Command VerifyCommand() {
  return {"verify",
          "Check a proof, or a folder of results",
          "proof",
          "A proof in any form, or a folder with results.jsonl",
          {{"memory", "SIZE", "The most memory for one proof"},
           {"steps", "N", "The most steps of search for one proof"},
           {"threads", "N", "Check so many pieces of a joined proof at once"}},
          nullptr};
}

}  // namespace

std::vector<Flag> Command::AllFlags() const {
  return flags + std::vector<Flag>{{"json", "", "Print one JSON object"}};
}

std::vector<Command> Commands() {
  return {SolveCommand(),  VerifyCommand(),   ReplayCommand(), PlayCommand(),  ReviewCommand(),
          PuzzleCommand(), ExploreCommand(),  GtpCommand(),    RulesCommand(), PerftCommand(),
          CountCommand(),  EstimateCommand(), TrainCommand(),  BenchCommand(), ClaimsCommand(),
          TableCommand(),  ManualCommand()};
}

std::string VersionText() {
  return absl::StrCat("microgo " MICROGO_VERSION "\nFormat versions: plain proof ",
                      kPlainProofVersion, ", compact proof ", kCompactProofVersion,
                      ", joined proof ", kJoinedProofVersion, ", checkpoint ",
                      pieces::kCheckpointVersion, ", guide ", kGuideFormatVersion, ", result row ",
                      table::kRowVersion);
}

}  // namespace microgo::cli
