#include "app/play/gtp.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "app/play/clock.h"
#include "app/play/final_count.h"
#include "app/play/gtp_board.h"
#include "app/play/handicap.h"
#include "app/play/live_analysis.h"
#include "app/play/view.h"
#include "core/status_macros.h"
#include "formats/files.h"
#include "formats/referee_words.h"
#include "formats/rule_names.h"
#include "formats/sgf/reader.h"

namespace microgo::play {
namespace {

using Words = std::vector<std::string>;
using Response = absl::StatusOr<std::string>;

bool IsNumber(const std::string& word) {
  return !word.empty() && std::all_of(word.begin(), word.end(), absl::ascii_isdigit);
}

Words SplitCommand(std::string line) {
  if (line.starts_with("\uFEFF")) line.erase(0, std::size("\uFEFF") - 1);
  std::erase_if(line, [](char c) { return absl::ascii_iscntrl(c) && c != '\t'; });
  return absl::StrSplit(line.substr(0, line.find('#')), absl::ByAnyChar(" \t"), absl::SkipEmpty());
}

class GtpEngine {
 public:
  GtpEngine(Analyst& analyst, Console& console, const Game& start, const Pace& pace,
            const std::function<void(const std::string&)>& remark)
      : analyst_(analyst), console_(console), pace_(pace), remark_(remark), board_(start) {}

  void Serve() {
    while (!quit_) {
      const std::optional<std::string> line = console_.Ask("", [] {});
      if (!line) return;
      Words words = SplitCommand(*line);
      if (words.empty()) continue;
      std::string id;
      if (IsNumber(words.front())) {
        id = words.front();
        words.erase(words.begin());
      }
      const Response response = Obey(words);
      if (!response.ok()) {
        console_.Say(absl::StrCat("?", id, " ", response.status().message(), "\n\n"));
      } else if (const auto stream = std::exchange(stream_, nullptr)) {
        console_.Say(absl::StrCat("=", id, " \n"));
        stream();
        console_.Say("\n");
      } else {
        console_.Say(absl::StrCat("=", id, " ", *response, "\n\n"));
      }
    }
  }

 private:
  struct Command {
    const char* name;
    size_t least_words;
    size_t most_words;
    Response (GtpEngine::*obey)();
  };

  static std::span<const Command> Commands() {
    static constexpr Command kCommands[] = {
        {"protocol_version", 0, 0, &GtpEngine::ProtocolVersion},
        {"name", 0, 0, &GtpEngine::Name},
        {"version", 0, 0, &GtpEngine::Version},
        {"known_command", 1, 1, &GtpEngine::KnownCommand},
        {"list_commands", 0, 0, &GtpEngine::ListCommands},
        {"quit", 0, 0, &GtpEngine::Quit},
        {"boardsize", 1, 2, &GtpEngine::BoardSize},
        {"rectangular_boardsize", 2, 2, &GtpEngine::BoardSize},
        {"clear_board", 0, 0, &GtpEngine::ClearBoard},
        {"komi", 1, 1, &GtpEngine::Komi},
        {"fixed_handicap", 1, 1, &GtpEngine::PlaceFixedHandicap},
        {"place_free_handicap", 1, 1, &GtpEngine::PlaceFreeHandicap},
        {"set_free_handicap", 0, SIZE_MAX, &GtpEngine::SetFreeHandicap},
        {"play", 2, 2, &GtpEngine::Play},
        {"genmove", 1, 1, &GtpEngine::GenMove},
        {"reg_genmove", 1, 1, &GtpEngine::RegGenMove},
        {"undo", 0, 0, &GtpEngine::Undo},
        {"loadsgf", 1, SIZE_MAX, &GtpEngine::LoadSgf},
        {"showboard", 0, 0, &GtpEngine::ShowBoard},
        {"final_score", 0, 0, &GtpEngine::FinalScore},
        {"final_status_list", 1, 1, &GtpEngine::FinalStatusList},
        {"time_settings", 3, 3, &GtpEngine::TimeSettings},
        {"time_left", 3, 3, &GtpEngine::TimeLeft},
        {"gogui-rules_game_id", 0, 0, &GtpEngine::GameId},
        {"gogui-rules_board", 0, 0, &GtpEngine::Rows},
        {"gogui-rules_board_size", 0, 0, &GtpEngine::Size},
        {"gogui-rules_legal_moves", 0, 0, &GtpEngine::LegalMoves},
        {"gogui-rules_side_to_move", 0, 0, &GtpEngine::SideToMove},
        {"gogui-rules_captured_count", 0, 0, &GtpEngine::CapturedCount},
        {"gogui-rules_final_result", 0, 0, &GtpEngine::FinalResult},
        {"gogui-analyze_commands", 0, 0, &GtpEngine::AnalyzeCommands},
        {"microgo-results", 0, 1, &GtpEngine::PaintResults},
        {"microgo-last_move", 0, 0, &GtpEngine::LastMove},
        {"lz-analyze", 0, SIZE_MAX, &GtpEngine::LeelaAnalyze}};
    return kCommands;
  }

  static const Command* Find(const std::string& name) {
    for (const Command& command : Commands()) {
      if (name == command.name) return &command;
    }
    return nullptr;
  }

  Response Obey(const Words& words) {
    const Command* const command = words.empty() ? nullptr : Find(words.front());
    if (command == nullptr) return absl::UnknownError("unknown command");
    words_.assign(words.begin() + 1, words.end());
    if (words_.size() < command->least_words || words_.size() > command->most_words)
      return Fail("syntax error", words.front() + " has the wrong number of arguments");
    Response response = (this->*command->obey)();
    if (!absl::IsInvalidArgument(response.status())) return response;
    return Fail("syntax error", response.status().message());
  }

  // Clients compare the protocol's own words, so the cause goes beside them.
  absl::Status Fail(const char* words, absl::string_view cause) const {
    remark_(absl::StrCat(words, ": ", cause));
    return absl::UnknownError(words);
  }

  const Game& game() const { return board_.game(); }
  const Geometry& geometry() const { return game().geometry(); }

  static absl::StatusOr<Colour> ReadColour(const std::string& word) {
    absl::StatusOr<Colour> colour = ParseColour(word);
    if (colour.ok() && *colour <= kWhite) return colour;
    return absl::InvalidArgumentError(Quoted(word) + " is not black or white");
  }

  void StartGame(const Game& start) {
    board_ = GtpBoard(start);
    clocks_ = {full_clock_, full_clock_};
    under_way_ = false;
  }

  Response ProtocolVersion() { return "2"; }
  Response Name() { return "microgo"; }
  Response Version() { return MICROGO_VERSION; }
  Response KnownCommand() { return Find(words_[0]) != nullptr ? "true" : "false"; }

  Response ListCommands() {
    Words names;
    for (const Command& command : Commands()) names.emplace_back(command.name);
    return absl::StrJoin(names, "\n");
  }

  Response Quit() {
    quit_ = true;
    return "";
  }

  // The shape stays that of the command line, since a client can only name the frame around it.
  Response BoardSize() {
    MICROGO_ASSIGN_OR_RETURN(const int columns, ParseInteger(words_[0], "a size", 0, INT32_MAX));
    MICROGO_ASSIGN_OR_RETURN(const int rows, ParseInteger(words_.back(), "a size", 0, INT32_MAX));
    if (words_.size() == 2) names_only_width_ = false;
    if (names_only_width_ && columns == geometry().columns()) return ClearBoard();
    const Shape shape = geometry().shape();
    const int side = shape == Shape::kHexagon ? columns / 2 + 1 : columns;
    const bool one_side = shape == Shape::kHexagon || shape == Shape::kTriangle;
    const absl::StatusOr<Geometry> board = Geometry::Make(shape, side, one_side ? side : rows);
    if (!board.ok()) return Fail("unacceptable size", board.status().message());
    if (board->columns() != columns || board->rows() != rows)
      return Fail("unacceptable size", "no board of this shape fills that frame");
    StartGame(*Game::Start(*board, game().rules()));
    return "";
  }

  Response ClearBoard() {
    StartGame(*Game::Start(geometry(), game().rules()));
    return "";
  }

  Response Komi() {
    MICROGO_ASSIGN_OR_RETURN(const double komi, ParseNumber(words_[0], "komi"));
    if (game().rules().scored()) board_.SetKomi(komi);
    return "";
  }

  Response PlaceFixedHandicap() {
    MICROGO_ASSIGN_OR_RETURN(const int stones, ReadHandicap());
    return PlaceHandicap(FixedHandicap(geometry(), stones), "invalid number of stones");
  }

  Response PlaceFreeHandicap() {
    MICROGO_ASSIGN_OR_RETURN(const int stones, ReadHandicap());
    return PlaceHandicap(FreeHandicap(geometry(), game().rules(), stones),
                         "invalid number of stones");
  }

  Response SetFreeHandicap() {
    MICROGO_RETURN_IF_ERROR(CheckBoardIsEmpty());
    std::vector<Move> stones;
    for (const std::string& word : words_) {
      const absl::StatusOr<Move> move = ParseMove(geometry(), word);
      if (!move.ok() || move->is_pass() || std::count(stones.begin(), stones.end(), *move) > 0)
        return Fail("bad vertex list", Quoted(word) + " is not an empty point");
      stones.push_back(*move);
    }
    MICROGO_RETURN_IF_ERROR(PlaceHandicap(stones, "bad vertex list").status());
    return "";
  }

  absl::Status CheckBoardIsEmpty() const {
    return game().board() == WideBoard{} ? absl::OkStatus() : absl::UnknownError("board not empty");
  }

  absl::StatusOr<int> ReadHandicap() const {
    MICROGO_ASSIGN_OR_RETURN(const int stones, ParseInteger(words_[0], "stones", 0, INT32_MAX));
    MICROGO_RETURN_IF_ERROR(CheckBoardIsEmpty());
    if (stones >= 2 && stones < geometry().points()) return stones;
    return Fail("invalid number of stones", "a handicap has two or more, and leaves a point empty");
  }

  Response PlaceHandicap(const std::vector<Move>& stones, const char* refusal) {
    if (stones.size() < 2) return Fail(refusal, "this board has no such handicap");
    Setup setup{.to_move = kWhite};
    for (const Move stone : stones) setup.board.stones[kBlack] |= Bit<Word128>(stone.point);
    const absl::StatusOr<Game> start = Game::Start(geometry(), game().rules(), setup);
    if (!start.ok()) return Fail(refusal, start.status().message());
    StartGame(*start);
    return FormatMoves(geometry(), stones);
  }

  Response Play() {
    MICROGO_ASSIGN_OR_RETURN(const Colour colour, ReadColour(words_[0]));
    const absl::StatusOr<Move> move = ParseMove(geometry(), words_[1]);
    const bool off_the_board = absl::ascii_isalpha(words_[1][0]) && IsNumber(words_[1].substr(1));
    if (!move.ok())
      return off_the_board ? Fail("illegal move", move.status().message()) : move.status();
    if (board_.moves_played() >= sgf::kMostMoves)
      return Fail("illegal move",
                  "a game is limited to " + FormatCount(sgf::kMostMoves) + " moves");
    const std::optional<Illegal> illegal = board_.Play(colour, *move);
    if (illegal) return Fail("illegal move", ExplainIllegal(board_.GameFor(colour), *illegal));
    return "";
  }

  // Empty to resign.
  std::optional<Move> Think(Colour colour) {
    const Game position = board_.GameFor(colour);
    if (position.Finished()) {
      last_move_ = DescribeEnding(position);
      remark_(last_move_);
      const bool lost = OutcomeFor(colour, position.Result()) == Outcome::kLoss;
      return lost && !position.rules().passing() ? std::nullopt : std::optional(Move::Pass());
    }
    const bool first = !std::exchange(under_way_, true);
    const double seconds = clocks_[colour] ? clocks_[colour]->Allowance(first)
                           : first         ? pace_.FirstFor(position)
                                           : pace_.reply;
    const Choice choice = ChooseMove(analyst_, position, {.seconds = seconds}, pace_.reply);
    last_move_ = absl::StrCat(NameOf(colour), " ", FormatMove(geometry(), choice.move), " is ",
                              Describe(choice), ".");
    remark_(last_move_);
    return choice.move;
  }

  Response GenMove() {
    MICROGO_ASSIGN_OR_RETURN(const Colour colour, ReadColour(words_[0]));
    const Stopwatch thinking;
    const std::optional<Move> move = Think(colour);
    if (clocks_[colour]) clocks_[colour]->Charge(thinking.Seconds());
    if (!move) return "resign";
    if (const std::optional<Illegal> illegal = board_.Play(colour, *move))
      return Fail("internal error", ExplainIllegal(board_.GameFor(colour), *illegal));
    return FormatMove(geometry(), *move);
  }

  Response RegGenMove() {
    MICROGO_ASSIGN_OR_RETURN(const Colour colour, ReadColour(words_[0]));
    const std::optional<Move> move = Think(colour);
    return move ? FormatMove(geometry(), *move) : "resign";
  }

  Response LastMove() { return last_move_; }
  Response Undo() { return board_.Undo() ? Response("") : absl::UnknownError("cannot undo"); }

  Response LoadSgf() {
    sgf::Request request{.rules = game().rules(), .end_at_third_occurrence = true};
    if (geometry().shape() != Shape::kRectangle) request.board = geometry();
    if (words_.size() > 1 && IsNumber(words_.back())) {
      MICROGO_ASSIGN_OR_RETURN(const int next, ParseInteger(words_.back(), "a move", 0, INT32_MAX));
      request.until = std::max(next - 1, 0);
      words_.pop_back();
    }
    const absl::StatusOr<std::string> bytes = ReadFile(absl::StrJoin(words_, " "), sgf::kMostBytes);
    const absl::StatusOr<sgf::Reading> reading =
        bytes.ok() ? sgf::Read(*bytes, request) : bytes.status();
    if (!reading.ok()) return Fail("cannot load file", reading.status().message());
    if (const auto& refusal = reading->refusal) {
      const std::string cause =
          ExplainIllegal(reading->game, refusal->illegal, reading->moves_before);
      return Fail("cannot load file", refusal->where + ": the move is illegal: " + cause);
    }
    if (reading->games > 1 || reading->lines > 1) remark_("Took the first game's main line.");
    for (const std::string& note : reading->notes) remark_(note);
    StartGame(reading->game);
    return SideToMove();
  }

  Response ShowBoard() {
    return absl::StrCat(
        "\n", DrawThrough(Blindfold::kOff, game()),
        game().Finished() ? DescribeEnding(game()) : NameOf(game().to_move()) + " to move.");
  }

  // For rules that take dead stones off. It is kept, so that one answer agrees with the next. A
  // game that is not over is counted as if both had passed now.
  FinalCount& CountWithDeadStonesOff() {
    Game ended = game();
    while (!ended.Finished()) ended.Play(Move::Pass());
    if (!count_ || count_->game().positions() != ended.positions() ||
        count_->game().geometry() != geometry())
      count_.emplace(ended);
    count_->Settle(analyst_, CountingTime());
    return *count_;
  }

  Budget CountingTime() const {
    return {.seconds = game().Finished() ? pace_.Longest() : pace_.FirstFor(game()),
            .cut_short = [this] { return console_.Interrupted(); }};
  }

  absl::Status DeadStonesUnknown() const {
    return Fail("cannot score",
                "the dead stones are unknown: they were not proved within --time-limit");
  }

  Response FinalScore() {
    if (game().rules().dead_stones_off) {
      const std::optional<int> score = CountWithDeadStonesOff().played_out();
      if (!score) return DeadStonesUnknown();
      return sgf::FormatLead(*score - game().rules().komi);
    }
    const std::string result = sgf::FormatResult(game());
    if (!result.empty()) return result;
    return Fail("cannot score", "the game is not finished, and these rules have no count");
  }

  // A line for each chain.
  Response FinalStatusList() {
    const std::string status = Normalise(words_[0]);
    if (status != "alive" && status != "dead" && status != "seki")
      return absl::InvalidArgumentError(Quoted(words_[0]) + " is not alive, dead or seki");
    Word128 dead = 0;
    Word128 seki = 0;
    if (game().rules().dead_stones_off) {
      FinalCount& count = CountWithDeadStonesOff();
      if (status != "dead") count.FindSeki(analyst_, CountingTime());
      if (!count.Dead() || (status == "seki" && !count.seki())) return DeadStonesUnknown();
      dead = count.Dead().value_or(0);
      seki = count.seki().value_or(0) & ~dead;
    }
    const Word128 listed = status == "dead" ? dead : status == "seki" ? seki : ~(dead | seki);
    Words lines;
    for (const auto& chains : game().generator().FindChains(game().board())) {
      for (const auto& chain : chains) {
        if ((chain.stones & listed) != 0) lines.push_back(FormatPoints(geometry(), chain.stones));
      }
    }
    return absl::StrJoin(lines, "\n");
  }

  Response TimeSettings() {
    MICROGO_ASSIGN_OR_RETURN(const double main_time, ParseSeconds(words_[0], "the main time"));
    MICROGO_ASSIGN_OR_RETURN(const double period, ParseSeconds(words_[1], "the period"));
    MICROGO_ASSIGN_OR_RETURN(const int stones, ParseInteger(words_[2], "stones", 0, INT32_MAX));
    const bool unlimited = period > 0 ? stones == 0 : main_time == 0;
    full_clock_ = unlimited ? std::nullopt : std::optional(Clock(main_time, period, stones));
    clocks_ = {full_clock_, full_clock_};
    return "";
  }

  Response TimeLeft() {
    MICROGO_ASSIGN_OR_RETURN(const Colour colour, ReadColour(words_[0]));
    MICROGO_ASSIGN_OR_RETURN(const double seconds, ParseNumber(words_[1], "the time"));
    MICROGO_ASSIGN_OR_RETURN(const int stones, ParseInteger(words_[2], "stones", 0, INT32_MAX));
    // Some clients report a time of 0 when there is no clock.
    if (!clocks_[colour] && seconds <= 0) return "";
    if (!clocks_[colour]) clocks_[colour] = Clock(0, 0, 0);
    clocks_[colour]->Set(std::max(seconds, 0.0), stones);
    return "";
  }

  Response GameId() { return Capitalised(FormatRules(game().rules())); }
  Response LegalMoves() { return FormatMoves(geometry(), game().LegalMoves()); }
  Response SideToMove() { return FormatColour(game().to_move()); }
  Response FinalResult() {
    if (!game().Finished()) return "unknown";
    if (!game().rules().dead_stones_off) return DescribeEnding(game());
    return absl::StrCat(DescribeEnding(game()), " With the dead stones off: ",
                        DescribeLead(game().rules(), CountWithDeadStonesOff().played_out()), ".");
  }
  Response CapturedCount() {
    return absl::StrCat(board_.StonesLost(kWhite), " ", board_.StonesLost(kBlack));
  }

  // Older versions of GoGui read only one number, so a square gets no second.
  Response Size() {
    names_only_width_ = true;
    if (geometry().columns() == geometry().rows()) return absl::StrCat(geometry().columns());
    return absl::StrCat(geometry().columns(), " ", geometry().rows());
  }

  // GoGui takes a question mark for a point that the board lacks.
  Response Rows() {
    Words rows;
    for (int y = geometry().rows() - 1; y >= 0; --y) {
      std::string& row = rows.emplace_back();
      for (int x = 0; x < geometry().columns(); ++x) {
        const std::optional<int> point = geometry().PointAt({x, y});
        row += point ? SymbolAt(game().board(), *point) : '?';
      }
    }
    return absl::StrJoin(rows, "\n");
  }

  Response AnalyzeCommands() {
    return "gfx/Proved Results/microgo-results\n"
           "string/Was the Last Move Proved?/microgo-last_move\n"
           "plist/Legal Moves/gogui-rules_legal_moves\n"
           "string/Final Result/gogui-rules_final_result";
  }

  Response PaintResults() {
    Colour colour = game().to_move();
    if (!words_.empty()) {
      MICROGO_ASSIGN_OR_RETURN(colour, ReadColour(words_[0]));
    }
    constexpr const char* kPaints[] = {"#ff8080", "#c0c0c0", "#ffe080", "#80e080"};
    std::string painting;
    std::string legend = "For " + NameOf(colour) + ": + wins, - loses, = draws, ? is unknown";
    for (const RatedMove& each :
         analyst_.RateMoves(board_.GameFor(colour), {pace_.FirstFor(game())})) {
      const std::string name = FormatMove(geometry(), each.move);
      const std::string symbol(1, SymbolOf(each.outcome));
      if (each.move.is_pass()) {
        legend += "; a pass is " + symbol;
      } else {
        absl::StrAppend(&painting, "COLOR ", kPaints[static_cast<int>(each.outcome)], " ", name,
                        "\nLABEL ", name, " ", symbol, "\n");
      }
    }
    return painting + "TEXT " + legend;
  }

  // "[COLOUR] [interval] [CENTISECONDS]". Leela Zero's other options are ignored.
  Response LeelaAnalyze() {
    const absl::StatusOr<Colour> named = ReadColour(words_.empty() ? "" : words_[0]);
    auto word = words_.begin() + static_cast<int>(named.ok());
    if (const auto key = std::find(word, words_.end(), "interval"); key != words_.end())
      word = key + 1;
    double centiseconds = 0;
    if (word != words_.end() && *word != "avoid" && *word != "allow" && *word != "minmoves") {
      MICROGO_ASSIGN_OR_RETURN(centiseconds, ParseNumber(*word, "the interval"));
    }
    const double interval = centiseconds > 0 ? std::max(centiseconds, 1.0) / 100 : 1;
    stream_ = [this, interval, colour = named.value_or(game().to_move())] {
      AnalyseLive(analyst_, console_, board_.GameFor(colour), interval, pace_.FirstFor(game()));
    };
    return "";
  }

  Analyst& analyst_;
  Console& console_;
  Pace pace_;
  const std::function<void(const std::string&)>& remark_;
  GtpBoard board_;
  Words words_;                   // the arguments of the command at hand
  std::function<void()> stream_;  // if set, it says the response's lines as they come
  std::optional<FinalCount> count_;
  std::optional<Clock> full_clock_;
  std::array<std::optional<Clock>, 2> clocks_;
  std::string last_move_ = "No move has been generated.";
  // GoGui asks for the size, and then sends `boardsize` with the width alone.
  bool names_only_width_ = false;
  bool under_way_ = false;
  bool quit_ = false;
};

}  // namespace

void ServeGtp(Analyst& analyst, Console& console, const Game& start, const Pace& pace,
              const std::function<void(const std::string&)>& remark) {
  GtpEngine(analyst, console, start, pace, remark).Serve();
}

}  // namespace microgo::play
