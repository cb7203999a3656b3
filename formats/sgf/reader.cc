#include "formats/sgf/reader.h"

#include <algorithm>
#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "core/status_macros.h"
#include "formats/notation.h"
#include "formats/rule_names.h"
#include "formats/sgf/charset.h"
#include "formats/sgf/komi.h"
#include "formats/text.h"

namespace microgo::sgf {
namespace {

// Mail programs wrap lines anywhere, even inside a point.
std::string Compact(const std::string& text) {
  std::string plain = Normalise(text);
  std::erase_if(plain, absl::ascii_isspace);
  return plain;
}

// Capitals count from 26, but on a board too short for that they can only be meant as small
// letters.
std::string PointText(const Value& value, const Geometry& geometry) {
  if (geometry.rows() <= 26) return Compact(value.text);
  std::string text = value.text;
  std::erase_if(text, absl::ascii_isspace);
  return text;
}

int IndexOf(char letter) { return absl::ascii_islower(letter) ? letter - 'a' : letter - 'A' + 26; }

bool IsMove(const Value& value) { return value.name == "B" || value.name == "W"; }

// Besides SGF's own two, programs write the word, or a point that lies off the board: before the
// first corner, just past the last, or at the end of the alphabet.
bool IsPass(const Value& value, const Geometry& geometry) {
  const std::string word = Compact(value.text);
  if (word.empty() || word == "tt" || word == "pass" || word == "``" || word == "zz" ||
      word == "yy")
    return true;
  const std::string name = PointText(value, geometry);
  if (name.size() != 2 || !absl::ascii_isalpha(name[0]) || !absl::ascii_isalpha(name[1]))
    return false;
  return IndexOf(name[0]) == geometry.columns() &&
         (IndexOf(name[1]) == geometry.rows() || name[1] == name[0]);
}

// Whether RU names these rules, whatever the komi.
bool Names(const std::string& name, Rules rules) {
  absl::StatusOr<Rules> named = ParseRules(name);
  if (!named.ok()) return false;
  named->komi = rules.komi;
  return *named == rules;
}

class Reader {
 public:
  Reader(Record& record, const Request& request)
      : record_(record), line_(record.line), request_(request) {}

  absl::StatusOr<Reading> Read() {
    if (const Value* kind = Find("GM"); kind != nullptr && Compact(kind->text) != "1")
      return Error(*kind, "GM is " + Quoted(kind->text) + ", which is not Go: that is GM[1]");
    const auto moves = std::count_if(line_.values.begin(), line_.values.end(), IsMove);
    if (moves > kMostMoves) {
      return absl::InvalidArgumentError(absl::StrCat("the main line has ", FormatCount(moves),
                                                     " moves, over the limit of ",
                                                     FormatCount(kMostMoves)));
    }
    MICROGO_ASSIGN_OR_RETURN(const Geometry geometry, ReadGeometry());
    MICROGO_ASSIGN_OR_RETURN(const Rules rules, ReadRules(geometry));
    MICROGO_ASSIGN_OR_RETURN(const Game empty, Game::Start(geometry, rules));
    reading_ = Reading{.game = empty,
                       .moves_in_line = static_cast<int>(moves),
                       .lines = line_.lines,
                       .games = line_.games};
    if (request_.end_at_third_occurrence) game().EndAtThirdOccurrence();
    MICROGO_RETURN_IF_ERROR(PlayLine());
    if (reading_->moves_before > 0) {
      notes_.push_back(absl::StrCat("The file has a set-up or a move out of turn after move ",
                                    reading_->moves_before, ", so the game starts there."));
    }
    if (!reading_->passes_left_out.empty()) {
      notes_.emplace_back(rules.passing() ? "Passes that did not end the game are left out."
                                          : "Closing passes are left out: these rules have none.");
    }
    reading_->notes = notes_;
    return *reading_;
  }

 private:
  Game& game() { return reading_->game; }
  int Played() {
    return reading_->moves_before +
           static_cast<int>(game().moves().size() + reading_->passes_left_out.size());
  }

  const Value* Find(std::string_view name) const { return record_.Find(name); }

  absl::Status Error(const Value& value, const std::string& cause) const {
    return absl::InvalidArgumentError(
        absl::StrCat(Locate(record_.text, value.extent.begin), ": ", cause));
  }

  absl::StatusOr<Geometry> BoardIn(const Value& value, const std::string& name) const {
    absl::StatusOr<Geometry> geometry = ParseGeometry(name);
    if (geometry.ok()) return geometry;
    return Error(value, absl::StrCat(value.name, " is ", Quoted(value.text), ": ",
                                     geometry.status().message()));
  }

  absl::StatusOr<Geometry> ReadGeometry() const {
    std::optional<Geometry> board = request_.board;
    if (const Value* lattice = Find("LATTICE")) {
      MICROGO_ASSIGN_OR_RETURN(const Geometry written, BoardIn(*lattice, lattice->text));
      if (board && *board != written) return Mismatch(*lattice, written, *board);
      board = written;
    }
    const Value* size = Find("SZ");
    if (size == nullptr) {
      if (board) return *board;
      return absl::InvalidArgumentError(
          absl::StrCat(Locate(record_.text, line_.trees.front().extent.begin), ": ",
                       line_.values.empty() ? "the game is empty, so it" : "the game",
                       " has no SZ, which means 19x19, and a board has at most 128 points; if it "
                       "is smaller, name the board",
                       line_.games > 1 ? ", or choose another --game" : ""));
    }
    std::string sides = Compact(size->text);
    std::replace(sides.begin(), sides.end(), ':', 'x');
    // A hexagon may have few enough points although the square around it has not.
    if (board && board->columns() == board->rows() && sides == absl::StrCat(board->rows()))
      return *board;
    MICROGO_ASSIGN_OR_RETURN(const Geometry rectangle, BoardIn(*size, sides));
    if (!board) return rectangle;
    if (board->columns() == rectangle.columns() && board->rows() == rectangle.rows()) return *board;
    return Mismatch(*size, rectangle, *board);
  }

  absl::Status Mismatch(const Value& value, const Geometry& written, const Geometry& named) const {
    return Error(value, absl::StrCat("the file's board is ", FormatGeometry(written), ", not ",
                                     FormatGeometry(named)));
  }

  absl::StatusOr<Rules> ReadRules(const Geometry& geometry) {
    Rules rules = request_.rules;
    const Value* const komi = Find("KM");
    if (komi != nullptr && request_.use_komi && rules.scored()) {
      MICROGO_ASSIGN_OR_RETURN(rules.komi, ReadKomi(*komi, geometry));
    } else if (komi != nullptr && !rules.scored() && ParseNumber(komi->text, "").value_or(0) != 0) {
      notes_.emplace_back("The file's komi does not count: these rules have no score.");
    }
    if (const Value* name = Find("RU"); name != nullptr && !Names(name->text, rules)) {
      notes_.push_back(absl::StrCat("The file names the rules ", Quoted(name->text), ", but ",
                                    FormatRules(rules), " is in use; --rules chooses."));
    }
    return rules;
  }

  absl::StatusOr<double> ReadKomi(const Value& value, const Geometry& geometry) {
    const absl::StatusOr<double> written = ParseNumber(value.text, "KM");
    if (!written.ok())
      return Error(value, std::string(written.status().message()) + "; give --komi");
    const double komi = KomiInPoints(*written, record_, geometry.points());
    if (komi != *written) {
      notes_.push_back(absl::StrCat("The file's komi, ", FormatNumber(*written),
                                    ", is taken to mean ", FormatNumber(komi),
                                    " points; --komi chooses."));
    } else if (komi != request_.rules.komi) {
      notes_.push_back(absl::StrCat("The komi, ", FormatNumber(komi), ", is the file's."));
    }
    return komi;
  }

  absl::Status PlayLine() {
    for (const Value& value : line_.values) {
      if (IsMove(value) && !IsPass(value, game().geometry())) last_stone_ = &value;
    }
    for (std::span<const Value> rest = line_.values; !rest.empty();) {
      const auto end = std::find_if(rest.begin(), rest.end(),
                                    [&](const Value& value) { return value.node != rest[0].node; });
      const std::span<const Value> node(rest.begin(), end);
      rest = rest.subspan(node.size());
      if (Played() == request_.until && Played() > 0) break;
      for (const Value& value : node) MICROGO_RETURN_IF_ERROR(SetUp(value));
      for (const Value& value : node) {
        if (!IsMove(value)) continue;
        const Colour colour = value.name == "B" ? kBlack : kWhite;
        if (Played() == request_.until)
          return Played() == 0 ? Settle(turn_.value_or(colour)) : absl::OkStatus();
        MICROGO_RETURN_IF_ERROR(Play(colour, value));
        if (reading_->refusal) return absl::OkStatus();
      }
    }
    const Value* const handicap = Find("HA");
    const bool white_starts = Played() == 0 && last_set_up_ != nullptr && handicap != nullptr &&
                              ParseInteger(handicap->text, "HA", 2, kMaxPoints).ok();
    return Settle(turn_.value_or(white_starts ? kWhite : game().to_move()));
  }

  // Set-ups gather in board_, and need to be legal only when play goes on.
  absl::Status SetUp(const Value& value) {
    if (value.name == "PL") {
      const std::string name = Compact(value.text);
      if (name.empty()) return absl::OkStatus();
      const absl::StatusOr<Colour> colour = ParseColour(name == "1"   ? "b"
                                                        : name == "2" ? "w"
                                                                      : name);
      if (!colour.ok() || *colour > kWhite)
        return Error(value, "PL must be B or W, not " + Quoted(value.text));
      turn_ = *colour;
      set_up_node_ = value.node;
    } else if (value.name == "AB" || value.name == "AW" || value.name == "AE") {
      MICROGO_ASSIGN_OR_RETURN(const Word128 points, ReadPoints(value));
      for (Word128& stones : board_.stones) stones &= ~points;
      if (value.name != "AE") board_.stones[value.name == "AB" ? kBlack : kWhite] |= points;
      if (points != 0) last_set_up_ = &value;
      if (points != 0) set_up_node_ = value.node;
    }
    return absl::OkStatus();
  }

  absl::Status Settle(Colour to_move) {
    turn_.reset();
    if (board_ == game().board() && to_move == game().to_move()) return absl::OkStatus();
    const absl::StatusOr<Game> fresh =
        Game::Start(game().geometry(), game().rules(), {board_, to_move});
    if (!fresh.ok() && last_set_up_ == nullptr) return fresh.status();
    if (!fresh.ok()) return Error(*last_set_up_, std::string(fresh.status().message()));
    StartAfresh(*fresh);
    return absl::OkStatus();
  }

  void StartAfresh(const Game& start) {
    reading_->moves_before = Played();
    for (const Colour colour : {kBlack, kWhite})
      reading_->lost_before[colour] += game().StonesLost(colour);
    reading_->passes_left_out.clear();
    record_.start_node = std::max(set_up_node_, last_move_node_);
    record_.move_nodes.clear();
    game() = start;
    if (request_.end_at_third_occurrence) game().EndAtThirdOccurrence();
  }

  absl::Status Play(Colour colour, const Value& value) {
    Move move = Move::Pass();
    if (!IsPass(value, game().geometry())) {
      MICROGO_ASSIGN_OR_RETURN(const Coordinates at,
                               ReadCoordinates(value, PointText(value, game().geometry())));
      move = Move::At(*game().geometry().PointAt(at));
    }
    if (move.is_pass() && IsSpare(colour, value)) {
      if (Played() == 0) MICROGO_RETURN_IF_ERROR(Settle(colour));
      reading_->passes_left_out.push_back(static_cast<int>(game().moves().size()));
      return absl::OkStatus();
    }
    if (EndingOf(game().position()) == Ending::kPasses && board_ == game().board())
      Resume(colour, move);
    MICROGO_RETURN_IF_ERROR(Settle(colour));
    if (const std::optional<Illegal> illegal = game().TryPlay(move)) {
      reading_->refusal = {move, *illegal, Locate(record_.text, value.extent.begin)};
      return absl::OkStatus();
    }
    record_.move_nodes.push_back(last_move_node_ = value.node);
    board_ = game().board();
    return absl::OkStatus();
  }

  // Whether a pass only repeats that the game is over. Editors close a game with passes under any
  // rules, and servers add a third, or write one twice.
  bool IsSpare(Colour colour, const Value& pass) {
    if (!game().rules().passing()) return last_stone_ == nullptr || &pass > last_stone_;
    if (board_ != game().board() || game().moves().empty()) return false;
    return game().position().over ||
           (game().moves().back().is_pass() && colour != game().to_move());
  }

  // Players go on after two passes to settle a dispute. Taking the passes back keeps the history.
  void Resume(Colour colour, Move move) {
    const Game resumed = game().Resumed(colour);
    // Passes lift a simple ko, which only a fresh start can show.
    if (!resumed.rules().superko() && resumed.Check(move))
      return StartAfresh(*Game::Start(resumed.geometry(), resumed.rules(), {board_, colour}));
    const int kept = static_cast<int>(resumed.moves().size());
    std::vector<int>& left_out = reading_->passes_left_out;
    for (int& before : left_out) before = std::min(before, kept);
    left_out.insert(left_out.end(), game().moves().size() - kept, kept);
    record_.move_nodes.resize(kept);
    game() = resumed;
  }

  absl::StatusOr<Coordinates> ReadCoordinates(const Value& value, const std::string& name) {
    const Geometry& geometry = game().geometry();
    const bool letters =
        name.size() == 2 && absl::ascii_isalpha(name[0]) && absl::ascii_isalpha(name[1]);
    if (letters) {
      const Coordinates at{IndexOf(name[0]), geometry.rows() - 1 - IndexOf(name[1])};
      if (geometry.PointAt(at)) return at;
    }
    return Error(value, absl::StrCat(value.name, " has ", Quoted(value.text), ", which is not ",
                                     letters ? "on the " + FormatGeometry(geometry) + " board"
                                             : "a point: that is two letters, such as bb"));
  }

  // "bb", the rectangle "aa:bc", or nothing.
  absl::StatusOr<Word128> ReadPoints(const Value& value) {
    const std::string name = PointText(value, game().geometry());
    Word128 points = 0;
    if (name.empty()) return points;
    const size_t colon = name.find(':');
    MICROGO_ASSIGN_OR_RETURN(const Coordinates a, ReadCoordinates(value, name.substr(0, colon)));
    MICROGO_ASSIGN_OR_RETURN(const Coordinates b, ReadCoordinates(value, name.substr(colon + 1)));
    const Geometry& geometry = game().geometry();
    for (int point = 0; point < geometry.points(); ++point) {
      const Coordinates at = geometry.CoordinatesOf(point);
      if ((at.x - a.x) * (at.x - b.x) <= 0 && (at.y - a.y) * (at.y - b.y) <= 0)
        points |= Bit<Word128>(point);
    }
    return points;
  }

  Record& record_;
  const MainLine& line_;
  const Request& request_;
  std::optional<Reading> reading_;
  std::vector<std::string> notes_;
  WideBoard board_;
  std::optional<Colour> turn_;  // by a PL since the last move
  const Value* last_set_up_ = nullptr;
  int set_up_node_ = 0;  // the last with stones or PL
  int last_move_node_ = 0;
  const Value* last_stone_ = nullptr;  // of the main line's moves
};

}  // namespace

absl::StatusOr<Reading> Read(std::string_view bytes, const Request& request) {
  if (request.rules.players > 2)
    return absl::InvalidArgumentError("SGF has only two colours, so it needs two players");
  const auto record = std::make_shared<Record>();
  record->marked_charset = MarkedCharset(bytes);
  if (record->marked_charset.empty() || record->marked_charset == kUtf8) {
    record->text = bytes;
  } else if (std::optional<std::string> text = Convert(bytes, record->marked_charset)) {
    record->text = *std::move(text);
  } else {
    return absl::InvalidArgumentError("its byte-order mark names the encoding " +
                                      record->marked_charset + ", but not all of it is in that");
  }
  MICROGO_ASSIGN_OR_RETURN(record->line, ParseMainLine(record->text, request.game));
  MICROGO_ASSIGN_OR_RETURN(Reading reading, Reader(*record, request).Read());
  reading.record = record;
  return reading;
}

}  // namespace microgo::sgf
