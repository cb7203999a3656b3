#include "cli/sgf_flags.h"

#include "absl/strings/cord.h"
#include "absl/strings/str_cat.h"
#include "cli/file_flags.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/sgf/reader.h"
#include "formats/text.h"

namespace microgo::cli {
namespace {

absl::StatusOr<sgf::Request> ReadRequest(const Arguments& arguments) {
  sgf::Request request;
  MICROGO_ASSIGN_OR_RETURN(request.rules, ReadRules(arguments));
  request.use_komi = !KomiIsGiven(arguments);
  if (const auto text = arguments.Get("game")) {
    MICROGO_ASSIGN_OR_RETURN(request.game, ParseInteger(*text, "--game", 1, INT32_MAX));
  }
  if (const auto text = arguments.Get("until")) {
    MICROGO_ASSIGN_OR_RETURN(request.until, ParseInteger(*text, "--until", 0, sgf::kMostMoves));
  }
  return request;
}

// Keeps the fields that the error carries.
absl::Status InFile(const std::string& name, const absl::Status& error, const std::string& where,
                    const std::string& advice = "") {
  absl::Status placed =
      absl::InvalidArgumentError(absl::StrCat(name, ": ", where, error.message(), advice));
  error.ForEachPayload(
      [&](absl::string_view type, const absl::Cord& payload) { placed.SetPayload(type, payload); });
  return placed;
}

}  // namespace

std::vector<Flag> SgfFlags() {
  return {
      {"sgf", "FILE", "The set-up and main line of an SGF file; - is standard input", "Position"},
      {"game", "N", "Which game of an SGF collection (default: the first)", "Position"},
      {"until", "N", "Stop the SGF file's line after move N", "Position"}};
}

bool KomiIsGiven(const Arguments& arguments) {
  return arguments.Has("komi") ||
         Normalise(arguments.Get("rules").value_or("")).find("--komi") != std::string::npos;
}

absl::StatusOr<NamedGame> ReadSgfGame(const Arguments& arguments,
                                      const std::optional<Geometry>& board, ThirdOccurrence third) {
  MICROGO_ASSIGN_OR_RETURN(sgf::Request request, ReadRequest(arguments));
  request.board = board;
  request.end_at_third_occurrence = third == ThirdOccurrence::kEndsTheGame;
  const std::string file = *arguments.Get("sgf");
  const std::string name = file == "-" ? "standard input" : Printable(file);
  MICROGO_ASSIGN_OR_RETURN(const std::string bytes, file == "-" ? ReadStandardInput(sgf::kMostBytes)
                                                                : ReadFile(file, sgf::kMostBytes));
  MICROGO_RETURN_IF_ERROR(CheckPipedInput(arguments, bytes));
  const absl::StatusOr<sgf::Reading> reading = sgf::Read(bytes, request);
  if (!reading.ok()) return InFile(name, reading.status(), "");

  NamedGame named{
      {.game = reading->game,
       .set_up = reading->game.start().board != WideBoard{} || reading->moves_before > 0,
       .moves_before = reading->moves_before,
       .passes_left_out = reading->passes_left_out}};
  const int played = named.numbering() + static_cast<int>(named.game.moves().size());
  if (const auto& refusal = reading->refusal) {
    return InFile(name, named.Refuse(refusal->move, refusal->illegal), refusal->where + ": ",
                  absl::StrCat("; choose other --rules, or stop with --until ", played));
  }
  if (arguments.Has("until") && request.until > played) {
    return absl::InvalidArgumentError(absl::StrCat(name, ": --until is ", request.until,
                                                   ", but the main line ends at move ", played));
  }
  named.source = SgfSource{name,           request.game,    reading->games,
                           reading->lines, played,          reading->moves_in_line,
                           reading->notes, reading->record, reading->lost_before};
  return named;
}

sgf::Header SgfHeaderOf(const NamedGame& named) {
  if (!named.source) return {};
  const SgfSource& source = *named.source;
  const bool whole = source.moves == source.moves_in_line &&
                     named.game.moves().size() == source.record->move_nodes.size();
  return sgf::HeaderOf(*source.record, whole);
}

absl::Status CheckSgfTarget(const Arguments& arguments, const Game& game) {
  const std::optional<std::string> file = arguments.Get("save-sgf");
  if (!file) return absl::OkStatus();
  MICROGO_RETURN_IF_ERROR(sgf::CheckFits(game));
  return CheckWritable(*file);
}

absl::Status SaveSgf(const Arguments& arguments, const std::string& text, bool whole) {
  const std::string file = *arguments.Get("save-sgf");
  MICROGO_ASSIGN_OR_RETURN(const bool saved, SaveResult(file, text, whole));
  if (saved && !arguments.json()) Print("Saved as " + Printable(file) + ".\n");
  return absl::OkStatus();
}

}  // namespace microgo::cli
