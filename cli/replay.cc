// microgo replay: plays moves, and shows where they lead.
#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "cli/answer_json.h"
#include "cli/player_flags.h"
#include "cli/review_json.h"
#include "cli/search_flags.h"
#include "cli/sgf_flags.h"
#include "core/status_macros.h"
#include "formats/diagram.h"
#include "formats/notation.h"
#include "formats/referee_words.h"
#include "formats/sgf/writer.h"
#include "formats/text.h"

namespace microgo::cli {
namespace {

Json ToJson(const NamedGame& named) {
  const Game& game = named.game;
  Json object = named.Fields();
  object["legal_moves"] = Json::array();
  for (const Move move : game.LegalMoves())
    object["legal_moves"].push_back(FormatMove(game.geometry(), move));
  object["finished"] = game.Finished();
  if (const std::optional<Winner> winner = game.Result()) {
    object["winner"] = FormatWinner(*winner);
  } else if (game.Finished()) {
    object["winner"] = nullptr;
    if (!game.rules().scored()) object["loser"] = FormatColour(game.to_move());
  }
  for (int c = 0; c < game.rules().players && game.rules().scored(); ++c) {
    object["area"][FormatColour(static_cast<Colour>(c))] = game.Area(static_cast<Colour>(c));
  }
  return object;
}

std::string Standing(const Game& game) {
  if (game.Finished()) return DescribeEnding(game);
  return absl::StrCat(Capitalised(FormatColour(game.to_move())),
                      " to move. Legal moves: ", FormatMoves(game.geometry(), game.LegalMoves()));
}

std::string ToText(const NamedGame& named) {
  const Game& game = named.game;
  std::string text = absl::StrCat(named.Heading(), "\n", DrawBoard(game.geometry(), game.board()),
                                  "\n", Standing(game), "\n");
  if (!game.rules().scored() || (game.rules().dead_stones_off && game.Finished())) return text;
  for (int c = 0; c < game.rules().players; ++c) {
    const auto colour = static_cast<Colour>(c);
    absl::StrAppend(&text, c == 0 ? "Area: " : ", ", FormatColour(colour), " ", game.Area(colour));
  }
  if (game.rules().komi != 0) absl::StrAppend(&text, " and komi ", game.rules().komi);
  return text + ".\n";
}

// For a game that has ended under rules that take dead stones off.
absl::StatusOr<play::FinalCount> FindDeadStones(const Arguments& arguments, const Game& game) {
  constexpr double kCountingSeconds = 60;
  MICROGO_ASSIGN_OR_RETURN(const Options options, ReadAnalystOptions(arguments));
  play::Analyst analyst(options);
  play::FinalCount count(game);
  count.Settle(analyst, {.seconds = options.time_limit.value_or(kCountingSeconds)});
  return count;
}

void AddCount(const play::FinalCount& count, Json& object) {
  const std::optional<Game> end = count.End();
  object["status"] = end ? "proved" : "unknown";
  object["winner"] = OrNull(end ? end->Result() : std::nullopt);
  object["area"] = end ? Json{{"black", end->Area(kBlack)}, {"white", end->Area(kWhite)}} : Json();
  object["final"] = FinalCountToJson(count);
}

absl::StatusOr<ExitCode> RunReplay(const Arguments& arguments) {
  MICROGO_ASSIGN_OR_RETURN(const NamedGame named,
                           ReadGame(arguments, ThirdOccurrence::kEndsTheGame));
  const Game& game = named.game;
  MICROGO_RETURN_IF_ERROR(CheckSgfTarget(arguments, game));
  std::optional<play::FinalCount> count;
  if (game.rules().dead_stones_off && game.Finished()) {
    MICROGO_ASSIGN_OR_RETURN(count, FindDeadStones(arguments, game));
  }
  if (!arguments.json()) Print(ToText(named) + (count ? play::FinalCountToText(*count) : ""));
  if (arguments.Has("save-sgf")) {
    sgf::Header header = SgfHeaderOf(named);
    if (const std::optional<Game> end = count ? count->End() : std::nullopt;
        end && header.result.empty())
      header.result = sgf::FormatResult(*end);
    sgf::Writer writer(game, header);
    writer.AddMovesOf(game);
    MICROGO_RETURN_IF_ERROR(SaveSgf(arguments, writer.Finish()));
  }
  Json object = ToJson(named);
  if (count) AddCount(*count, object);
  if (arguments.json()) PrintJson(object);
  return !count || count->Settled() ? kDone : kStopped;
}

}  // namespace

Command ReplayCommand() {
  const std::vector<Flag> flags = {{"save-sgf", "FILE", "Write the game as SGF"}};
  return {"replay",
          "Play moves, and show the board and the legal moves",
          "board",
          kBoardHelp,
          flags + GameFlags() + SearchFlags("To find the dead stones, under chinese (default: 60)"),
          RunReplay};
}

}  // namespace microgo::cli
