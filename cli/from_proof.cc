#include "cli/from_proof.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "app/book/reading.h"
#include "app/play/lines.h"
#include "app/play/review_text.h"
#include "cli/answer_json.h"
#include "cli/player_flags.h"
#include "core/status_macros.h"
#include "formats/diagram.h"
#include "solver/query/resources.h"

namespace microgo::cli {
namespace {

constexpr double kSecondsBeyondALeaf = 60;
// --memory is for the search. The check gets as much as the checker takes by default, or more.
constexpr uint64_t kLeastCheckingMemory = uint64_t{4} << 30;

// The proof fills in whatever the flags leave out.
Arguments WithStartOf(const Game& start, Arguments arguments) {
  const Geometry& geometry = start.geometry();
  if (ProblemIn(arguments).board.empty())
    arguments.words.insert(arguments.words.begin(), FormatGeometry(geometry));
  arguments.flags.insert({"rules", {FormatRules(start.rules())}});
  if (arguments.Has("sgf")) return arguments;
  arguments.flags.insert({"position", {FormatPosition(geometry, start.start().board)}});
  arguments.flags.insert({"to-move", {FormatColour(start.start().mover)}});
  if (!start.moves().empty()) {
    std::vector<std::string>& moves = arguments.flags["moves"];
    moves.insert(moves.begin(), FormatMoves(geometry, start.moves()));
  }
  return arguments;
}

// "The proof plays C2 at move 1.", for the last move that was not the proof's.
std::string Parting(const play::Analyst& analyst, const NamedGame& named) {
  for (Game game = named.game; !game.moves().empty();) {
    const Move played = game.moves().back();
    game.Undo();
    const std::optional<play::Promise> promise = analyst.LookUp(game, game.to_move());
    if (!promise || !promise->Saves(game.rules()) || promise->move.value_or(played) == played)
      continue;
    return absl::StrCat(" At move ", named.NumberOf(static_cast<int>(game.moves().size()) + 1),
                        " it plays ", FormatMove(game.geometry(), promise->move.value_or(played)),
                        ".");
  }
  return "";
}

std::string ReadingToText(const play::Analyst& analyst, const NamedGame& named,
                          const book::Reading& reading, bool lacks_score, bool stopped) {
  const Game& game = named.game;
  std::string text =
      absl::StrCat(named.Heading(), "\n", DrawBoard(game.geometry(), game.board()), "\n");
  if (!reading.winner && stopped)
    return text +
           "Unknown: the proof rests on a rule here, and the search beyond it was stopped.\n";
  if (!reading.winner) {
    return absl::StrCat(text, "Unknown: these moves have left the proof.",
                        reading.searched ? "" : Parting(analyst, named), "\n");
  }
  absl::StrAppend(
      &text, game.Finished() ? "The game is finished. " : NameOf(game.to_move()) + " to move. ",
      Capitalised(play::DescribeStanding(reading.winner, reading.score)));
  if (reading.winner == WinnerOf(game.to_move()) && !reading.line.empty())
    absl::StrAppend(&text, ", with ", FormatMove(game.geometry(), reading.line.front()));
  text += ".\n";
  if (lacks_score) text += "The proof gives no score here.\n";
  if (reading.searched)
    text += "The proof rests on a rule here, so its claim was proved again from this position.\n";
  if (reading.line.size() < 2) return text;
  return absl::StrCat(
      text, "The proof's longest line: ", FormatMoves(game.geometry(), reading.line), "\n\n",
      DrawNumbered(play::AfterLine(game, reading.line), game.moves().size(), 1));
}

}  // namespace

absl::StatusOr<ProofGame> ReadProofGame(const Arguments& arguments, ThirdOccurrence third) {
  MICROGO_ASSIGN_OR_RETURN(const Options options, ReadAnalystOptions(arguments));
  const std::string file = *arguments.Get("from-proof");
  const uint64_t memory = std::max(WithDefaults(options).memory,
                                   std::min(kLeastCheckingMemory, WithDefaults({}).memory));
  MICROGO_ASSIGN_OR_RETURN(const book::ProofBook book,
                           book::ProofBook::Open(file, memory, options.interrupt));
  const absl::StatusOr<NamedGame> named = ReadGame(WithStartOf(book.start(), arguments), third);
  if (named.ok() && book.Covers(named->game)) return ProofGame{book, *named};
  const Game& start = book.start();
  const absl::StatusOr<Geometry> board = ParseGeometry(ProblemIn(arguments).board);
  if (!named.ok() && (!board.ok() || *board == start.geometry())) return named.status();
  std::string about = NamedGame{{.game = start}}.Heading();
  about.pop_back();
  if (start.start().board != WideBoard{})
    absl::StrAppend(&about, ", from the set-up ",
                    FormatPosition(start.geometry(), start.start().board));
  return absl::InvalidArgumentError(absl::StrCat(
      Printable(file), " is about ", about,
      ", and the game that you name does not go on from there; --moves alone is enough"));
}

absl::StatusOr<ExitCode> FailureOf(const Arguments& arguments, const absl::Status& error) {
  if (!absl::IsDataLoss(error)) return error;
  PrintError(error, arguments.json());
  return kInvalidProof;
}

absl::StatusOr<ExitCode> SolveFromProof(const Arguments& arguments) {
  for (const char* flag : {"all-moves", "shortest", "batch", "proof", "save-sgf", "sgf-depth",
                           "checkpoint", "piece-nodes", "guide"}) {
    if (!arguments.Has(flag)) continue;
    return absl::InvalidArgumentError(
        absl::StrCat("--", flag, " needs a solve of its own, so it cannot go with --from-proof"));
  }
  const Stopwatch clock;
  const absl::StatusOr<ProofGame> read = ReadProofGame(arguments, ThirdOccurrence::kIgnored);
  if (!read.ok()) return FailureOf(arguments, read.status());
  const ProofGame& proof = *read;
  MICROGO_ASSIGN_OR_RETURN(const Options options, ReadAnalystOptions(arguments));
  const Game& game = proof.named.game;
  const bool score = arguments.Has("score");
  MICROGO_RETURN_IF_ERROR(CheckQuestion(game, {.score = score}, options));
  play::Analyst analyst(options, &proof.book);
  const Budget budget{.seconds = options.time_limit.value_or(kSecondsBeyondALeaf),
                      .cut_short = [&] { return options.interrupt->load(); }};
  const book::Reading reading = book::ReadFrom(proof.book, analyst, game, score, budget);
  const bool lacks_score = score && !reading.score && !reading.no_score;
  const bool needs_move = reading.winner == WinnerOf(game.to_move()) && !game.Finished();
  const bool proved = reading.winner && !lacks_score && !(needs_move && reading.line.empty());

  Json object = proof.named.Fields();
  object.update({{"status", proved ? "proved" : "unknown"},
                 {"winner", OrNull(proved ? reading.winner : std::nullopt)}});
  if (!proved && reading.winner) object["proved_so_far"] = {{"winner", OrNull(reading.winner)}};
  if (score) object["score"] = OrNull(reading.score);
  if (score && reading.no_score) object["no_score"] = true;
  object["line"] = MovesToJson(game.geometry(), reading.line);
  object["winning_move"] = proved && needs_move ? object["line"][0] : Json();
  object.update({{"searched", reading.searched}, {"seconds", clock.Seconds()}});
  const bool stopped = reading.searched && budget.Spent();
  arguments.json() ? PrintJson(object)
                   : Print(ReadingToText(analyst, proof.named, reading, lacks_score, stopped));
  return proved ? kDone : kStopped;
}

}  // namespace microgo::cli
