// microgo play: a game in the terminal.
#include <nlohmann/json.hpp>

#include "app/play/ladder.h"
#include "cli/from_proof.h"
#include "cli/player_flags.h"
#include "cli/review_json.h"
#include "cli/sgf_flags.h"
#include "cli/standard_console.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/sgf/reader.h"

namespace microgo::cli {
namespace {

absl::StatusOr<play::Terms> ReadTerms(const Arguments& arguments, const NamedGame& named,
                                      const Options& options) {
  play::Terms terms{.solver = Opponent(named.game.to_move()),
                    .ponder = StandardConsole::InputIsTerminal(),
                    .numbering = named.numbering()};
  MICROGO_ASSIGN_OR_RETURN(terms.pace, ReadPace(arguments, options));
  MICROGO_ASSIGN_OR_RETURN(terms.blindfold,
                           play::ParseBlindfold(arguments.Get("blindfold").value_or("off")));
  if (const auto side = arguments.Get("as")) {
    const absl::StatusOr<Colour> colour = ParseColour(*side);
    if (Normalise(*side) != "both" && !(colour.ok() && *colour <= kWhite))
      return absl::InvalidArgumentError("--as must be black, white or both, not " + Quoted(*side));
    terms.solver = colour.ok() ? std::optional(Opponent(*colour)) : std::nullopt;
  }
  const std::string opponent = arguments.Get("opponent").value_or("perfect");
  terms.generous = Normalise(opponent) == "generous";
  if (!terms.generous && Normalise(opponent) != "perfect") {
    return absl::InvalidArgumentError("--opponent must be perfect or generous, not " +
                                      Quoted(opponent) + "; for two people, give --as both");
  }
  if (arguments.Has("opponent") && !terms.solver)
    return absl::InvalidArgumentError("with --as both there is no --opponent");
  return terms;
}

Json ToJson(const play::Played& played) {
  Json object = {{"board", FormatGeometry(played.review.game.geometry())},
                 {"winner", played.winner ? Json(FormatWinner(*played.winner)) : Json()}};
  AddReview(played.review, object);
  return object;
}

// Those in the file that is to be saved, which the new ones follow. It is read before each
// write, since another program may have added to it during a game.
absl::StatusOr<std::string> EarlierGames(const Arguments& arguments) {
  const std::optional<std::string> file = arguments.Get("save-sgf");
  if (!file || !std::filesystem::exists(*file)) return "";
  MICROGO_ASSIGN_OR_RETURN(std::string games, ReadFile(*file, sgf::kMostBytes));
  const std::string plain = Normalise(games);
  if (plain.empty() || (plain.starts_with('(') && plain.ends_with(')'))) return games;
  return absl::InvalidArgumentError(
      Printable(*file) +
      " is not an SGF collection that games can be added to: choose another name");
}

// With --from-proof it opens the book too.
absl::StatusOr<NamedGame> ReadStart(const Arguments& arguments, bool ladder,
                                    std::optional<book::ProofBook>& book) {
  if (!arguments.Has("from-proof")) return ReadTwoPlayerGame(arguments, ladder ? "2x2" : "3x3");
  MICROGO_ASSIGN_OR_RETURN(const ProofGame proof,
                           ReadProofGame(arguments, ThirdOccurrence::kEndsTheGame));
  book = proof.book;
  return proof.named;
}

// The solver takes the side that the proof is for, so the player has the other.
void TakeTheProofsSide(const play::Analyst& analyst, const Game& game, play::Terms& terms) {
  for (const Colour colour : {kBlack, kWhite}) {
    const std::optional<play::Promise> promise = analyst.LookUp(game, colour);
    if (promise && promise->Wins(game.rules())) terms.solver = colour;
  }
}

absl::StatusOr<ExitCode> RunPlay(const Arguments& arguments) {
  if (arguments.Get("sgf") == "-")
    return absl::InvalidArgumentError("play reads the moves from standard input: name a file");
  const bool chooses =
      SetsUpAPosition(arguments) || arguments.Has("as") || arguments.Has("from-proof");
  if (arguments.Has("ladder") && chooses)
    return absl::InvalidArgumentError("the ladder chooses the position and your colour itself");
  const bool ladder = arguments.Has("ladder") || (arguments.words.empty() && !chooses);
  std::optional<book::ProofBook> book;
  const absl::StatusOr<NamedGame> start = ReadStart(arguments, ladder, book);
  if (!start.ok()) return FailureOf(arguments, start.status());
  const NamedGame& named = *start;
  MICROGO_ASSIGN_OR_RETURN(Options options, ReadAnalystOptions(arguments));
  MICROGO_ASSIGN_OR_RETURN(play::Terms terms, ReadTerms(arguments, named, options));
  MICROGO_RETURN_IF_ERROR(CheckSgfTarget(arguments, named.game));

  StandardConsole console(arguments.json() ? stderr : stdout);
  options.progress = [&console](const Progress& progress) { console.Report(progress); };
  play::Analyst analyst(options, book ? &*book : nullptr);
  if (!arguments.Has("as")) TakeTheProofsSide(analyst, named.game, terms);
  Json games = Json::array();
  MICROGO_RETURN_IF_ERROR(EarlierGames(arguments).status());
  std::string unsaved;
  const auto keep = [&](const play::Played& played) {
    games.push_back(ToJson(played));
    unsaved += played.sgf;
    // After every game, in case the terminal is closed. A failure shows at the end.
    const std::optional<std::string> file = arguments.Get("save-sgf");
    const absl::StatusOr<std::string> earlier = EarlierGames(arguments);
    if (file && earlier.ok() && WriteFileAtomically(*file, *earlier + unsaved).ok()) unsaved = "";
  };
  if (ladder) {
    MICROGO_RETURN_IF_ERROR(play::ClimbLadder(analyst, console, named.game, terms, keep));
  }
  for (bool going = !ladder; going;) {
    console.Say(named.Heading());
    const play::Played played = play::PlayGame(analyst, console, named.game, terms);
    keep(played);
    terms.blindfold = played.blindfold;
    going = played.go_on;
  }
  if (arguments.Has("save-sgf")) {
    MICROGO_ASSIGN_OR_RETURN(const std::string earlier, EarlierGames(arguments));
    MICROGO_RETURN_IF_ERROR(SaveSgf(arguments, earlier + unsaved));
  }
  if (arguments.json()) PrintJson({{"games", games}});
  return console.Interrupted() ? kStopped : kDone;
}

}  // namespace

Command PlayCommand() {
  const std::vector<Flag> flags = {
      {"as", "black|white|both", "Your colour (default: the one to move); both is for two people"},
      {"blindfold", "one-colour|hidden|no-board", "Stones that look alike, no stones, or no board"},
      {"opponent", "perfect|generous", "A generous one leaves you a win to find, once a game"},
      {"from-proof", "FILE", "The solver plays the winner's moves of this proof, from its start"},
      {"ladder", "", "Climb from this board to 5x5; with no board, from 2x2"},
      {"save-sgf", "FILE", "Add the games to this SGF file, with mistakes marked"}};
  return {"play",
          "Play in the terminal, blindfold if you like",
          "board",
          kBoardHelp,
          flags + GameFlags() + PaceFlags(),
          RunPlay};
}

}  // namespace microgo::cli
