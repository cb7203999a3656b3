#include "app/explore/reply.h"

#include <map>

#include "absl/strings/str_split.h"
#include "app/explore/findings.h"
#include "app/explore/view.h"
#include "app/play/choice.h"
#include "app/play/explanation.h"
#include "app/play/margin.h"
#include "core/status_macros.h"
#include "formats/notation.h"
#include "formats/problem.h"
#include "formats/text.h"

namespace microgo::explore {
namespace {

class Request {
 public:
  explicit Request(std::string_view text) {
    const std::string lines(text);
    for (const auto line : absl::StrSplit(lines, '\n')) {
      const std::pair<std::string, std::string> field =
          absl::StrSplit(line, absl::MaxSplits('=', 1));
      if (!field.second.empty()) fields_.insert(field);
    }
  }

  bool Has(const std::string& name) const { return fields_.contains(name); }
  std::string Get(const std::string& name, const char* otherwise = "") const {
    return Has(name) ? fields_.at(name) : otherwise;
  }

 private:
  std::map<std::string, std::string> fields_;
};

absl::StatusOr<Game> ReadGame(const Request& request) {
  ProblemText text{.board = request.Get("board"),
                   .rules = request.Get("rules", "microgo"),
                   .position = IfGiven(request.Get("position")),
                   .to_move = IfGiven(request.Get("to-move"))};
  // A game that is too long is refused before it is played.
  MICROGO_ASSIGN_OR_RETURN(const PosedGame start, ReadProblem(text));
  text.moves = request.Get("moves");
  MICROGO_ASSIGN_OR_RETURN(const std::vector<Move> moves,
                           ParseMoves(start.game.geometry(), text.moves));
  MICROGO_RETURN_IF_ERROR(
      CheckExplorable(start.game.rules(), start.game.moves().size() + moves.size()));
  MICROGO_ASSIGN_OR_RETURN(const PosedGame posed, ReadProblem(text));
  return posed.game;
}

Json Catalogue() {
  Json presets;
  for (const Preset& preset : Presets()) {
    if (CheckExplorable(preset.rules, 0).ok()) presets[std::string(preset.name)] = preset.summary;
  }
  Json axes;
  for (const Axis& axis : Axes()) axes[std::string(axis.name)] = axis.values;
  return {{"protocol", kProtocolVersion}, {"presets", presets}, {"axes", axes}};
}

Json MoveToJson(const Game& game, play::Analyst& analyst, const Budget& budget) {
  constexpr double kSecondsOfResistance = 1;
  const play::Choice choice = play::ChooseMove(analyst, game, budget, kSecondsOfResistance);
  std::optional<Winner> winner;
  for (const Winner each : {Winner::kBlack, Winner::kWhite, Winner::kDraw}) {
    if (play::OutcomeFor(game.to_move(), each) == choice.outcome) winner = each;
  }
  return {{"move", FormatMove(game.geometry(), choice.move)}, {"winner", WinnerToJson(winner)}};
}

absl::StatusOr<Json> MarginToJson(const Game& game, play::Analyst& analyst, const Budget& budget) {
  if (!game.rules().scored() || game.rules().endless()) {
    return absl::InvalidArgumentError("a margin needs the area goal, and play that must end");
  }
  const play::Margin margin = play::FindBestMargin(analyst, game, budget);
  return Json{{"move", margin.move ? Json(FormatMove(game.geometry(), *margin.move)) : Json()},
              {"score", game.to_move() == kBlack ? margin.lead : -margin.lead},
              {"exact", margin.exact}};
}

Json RefutationToJson(const Game& game, play::Analyst& analyst, const Budget& budget) {
  play::Standing standing(game);
  standing.winner = analyst.FindWinner(game, budget);
  Json moves = Json::array();
  for (const Move move : play::SampleLine(analyst, game, standing, budget)) {
    moves.push_back(FormatMove(game.geometry(), move));
  }
  return {{"moves", moves}};
}

absl::StatusOr<Json> Respond(const Request& request, play::Analyst& analyst) {
  const std::string ask = request.Get("ask");
  if (ask == "catalogue") return Catalogue();
  if (ask != "view" && ask != "solve" && ask != "move" && ask != "margin" && ask != "line") {
    return absl::InvalidArgumentError("there is no request called " + Quoted(ask));
  }
  MICROGO_ASSIGN_OR_RETURN(const Game game, ReadGame(request));
  if (ask == "view") {
    constexpr int kMostMovesBefore = 1000000;
    MICROGO_ASSIGN_OR_RETURN(
        const int64_t numbering,
        ParseInteger(request.Get("numbering", "0"), "numbering", -1, kMostMovesBefore));
    return ViewToJson(game, static_cast<int>(numbering));
  }

  Options options = analyst.session().options();
  MICROGO_ASSIGN_OR_RETURN(options.time_limit, ParseSeconds(request.Get("seconds"), "seconds"));
  MICROGO_ASSIGN_OR_RETURN(options.memory, ParseBytes(request.Get("megabytes") + "M", "megabytes"));
  analyst.session().SetOptions(options);
  if (ask != "solve") {
    if (game.Finished()) return absl::InvalidArgumentError("the game is finished");
    const Budget budget{.seconds = *options.time_limit};
    if (ask == "move") return MoveToJson(game, analyst, budget);
    if (ask == "line") return RefutationToJson(game, analyst, budget);
    return MarginToJson(game, analyst, budget);
  }
  const Question question{.all_moves = request.Has("all-moves"), .score = request.Has("score")};
  MICROGO_ASSIGN_OR_RETURN(const Answer answer, analyst.session().Solve(game, question));
  return FindingsToJson(game, answer);
}

}  // namespace

std::string Reply(std::string_view request, play::Analyst& analyst) {
  const absl::StatusOr<Json> reply = Respond(Request(request), analyst);
  return Dump(reply.ok() ? *reply : Json{{"error", std::string(reply.status().message())}});
}

}  // namespace microgo::explore
