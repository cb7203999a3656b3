#include "app/play/sitting.h"

#include <algorithm>
#include <filesystem>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "app/play/hunch.h"
#include "app/play/review_sgf.h"
#include "app/play/review_text.h"
#include "app/play/why.h"
#include "formats/files.h"
#include "formats/referee_words.h"

namespace microgo::play {
namespace {

// These are in units of the time for a reply.
constexpr double kHintTime = 5;
constexpr double kReviewTime = 5;
constexpr double kPonderTime = 20;

class Sitting {
 public:
  Sitting(Analyst& analyst, Console& console, const Game& start, const Terms& terms)
      : analyst_(analyst),
        console_(console),
        game_(start),
        terms_(terms),
        first_(start.moves().size()) {}

  Played Run() {
    Greet();
    while (!leaving_ && !console_.Interrupted()) {
      if (Over() && !review_) {
        Conclude();
      } else if (!Over() && game_.to_move() == terms_.solver) {
        Reply();
      } else {
        Listen();
      }
    }
    return {CurrentReview(), Result(), ToSgf().value_or(""), go_on_, terms_.blindfold};
  }

 private:
  struct Order {
    const char* name;
    const char* argument;
    const char* help;
    void (Sitting::*obey)();
  };

  static std::span<const Order> Orders() {
    static constexpr Order kOrders[] = {
        {"peek", "", "show the stones once", &Sitting::Peek},
        {"liberties", "", "show the liberties of every chain", &Sitting::ShowLiberties},
        {"hint", "", "say who is winning, and name a move", &Sitting::Hint},
        {"why", "[MOVE]", "explain your last mistake, or what a move would lead to", &Sitting::Why},
        {"undo", "", "take your last move back", &Sitting::Undo},
        {"moves", "", "list the moves so far", &Sitting::ListMoves},
        {"blindfold", "STAGE", "off, one-colour, hidden or no-board", &Sitting::SetBlindfold},
        {"save", "FILE", "write the game as SGF", &Sitting::Save},
        {"resign", "", "give the game up, and see the review", &Sitting::Resign},
        {"again", "", "start another game", &Sitting::Again},
        {"quit", "", "leave", &Sitting::Quit},
        {"help", "", "show this list", &Sitting::Help}};
    return kOrders;
  }

  Budget Time(double replies) const {
    return {.seconds = replies * terms_.pace.reply,
            .cut_short = [this] { return console_.Interrupted(); }};
  }
  int NextNumber() const { return static_cast<int>(game_.moves().size()) + 1 + terms_.numbering; }
  std::string Spell(Move move) const { return FormatMove(game_.geometry(), move); }
  bool Over() const { return resigned_ || game_.Finished(); }
  std::optional<Winner> Result() const {
    if (resigned_) return WinnerOf(Opponent(game_.to_move()));
    // It is the review that finds the dead stones.
    return game_.Finished() && review_ ? review_->End() : game_.Result();
  }

  void Greet() {
    console_.Say(terms_.solver ? "You are " + NameOf(Opponent(*terms_.solver)) + ". "
                               : "Two players; microgo is the referee. ");
    console_.Say(absl::StrCat("Type a move such as A1", game_.rules().passing() ? ", pass" : "",
                              ", or peek, liberties, hint, why, undo, help or quit.\n"));
    if (terms_.solver && !Over()) {
      // The long search comes now, so that the replies can be quick.
      const auto winner = analyst_.FindWinner(game_, {.seconds = terms_.pace.FirstFor(game_)});
      console_.Say(winner ? "With best play: " + DescribeWinner(winner) + ".\n"
                          : "The result is not proved yet, so the first replies may be guesses.\n");
    }
    // Nobody can play blindfold from a position that he has never seen.
    if (terms_.blindfold != Blindfold::kOff && game_.board() != WideBoard{}) {
      console_.Say("\nLearn the position first:\n\n" + DrawThrough(Blindfold::kOff, game_));
    }
  }

  void Reply() {
    const Budget budget = Time(1);
    Choice choice = ChooseMove(analyst_, game_, budget, terms_.pace.reply);
    std::string remark;
    if (terms_.generous && !gift_ && choice.outcome >= Outcome::kDraw) {
      if (const auto gift = ChooseGift(analyst_, game_, budget.Share(0.7))) {
        choice.move = *gift;
        gift_ = game_.moves().size();
        remark = " That leaves you a win: find it.";
      }
    }
    if (choice.outcome == Outcome::kUnknown) remark = " That is " + Describe(choice) + ".";
    console_.Say(absl::StrCat(NextNumber(), ". ", NameOf(game_.to_move()), " plays ",
                              Spell(choice.move), ".", remark, "\n"));
    Play(choice.move);
  }

  void Play(Move move) {
    const Word128 before = game_.board().Occupied();
    game_.Play(move);
    drawn_ = false;
    const Word128 taken = before & ~game_.board().Occupied();
    if (taken != 0 && terms_.blindfold == Blindfold::kOff)
      console_.Say("Captured: " + FormatPoints(game_.geometry(), taken) + ".\n");
  }

  // Proves the likeliest moves first, until the player has typed something.
  void Ponder() {
    Budget budget = Time(kPonderTime);
    budget.cut_short = [this] { return console_.InputIsWaiting(); };
    if (!analyst_.FindWinner(game_, budget.Share(0.5)) && budget.Spent()) return;
    for (const Move move : OrderMoves(game_).moves) {
      if (!budget.Spent()) analyst_.Rate(game_, move, budget.Share(0.3));
    }
  }

  void Listen() {
    if (!Over() && !std::exchange(drawn_, true) && terms_.blindfold != Blindfold::kNoBoard)
      console_.Say("\n" + DrawThrough(terms_.blindfold, game_) + "\n");
    const std::string prompt = !Over() ? absl::StrCat(NextNumber(), ". ", NameOf(game_.to_move()))
                               : terms_.on_ladder ? "undo, save FILE, quit, or Enter to go on"
                                                  : "undo, save FILE, again or quit";
    const bool ponder = terms_.ponder && terms_.solver && !Over();
    const std::optional<std::string> line =
        console_.Ask(prompt + "> ", [&] { ponder ? Ponder() : void(); });
    if (!line) return Quit();
    const std::string text(absl::StripAsciiWhitespace(*line));
    if (Normalise(text).empty()) return Over() && terms_.on_ladder ? Again() : void();
    const std::string word = text.substr(0, text.find_first_of(" \t"));
    argument_ = std::string(absl::StripAsciiWhitespace(text.substr(word.size())));
    for (const Order& order : Orders()) {
      if (Normalise(word) == order.name) return (this->*order.obey)();
    }
    if (const std::optional<Move> move = ReadLegalMove(text)) Play(*move);
  }

  // Or says why it is not one.
  std::optional<Move> ReadLegalMove(const std::string& text) {
    const absl::StatusOr<Move> move = ParseMove(game_.geometry(), text);
    if (Over()) {
      console_.Say("The game is over.\n");
    } else if (!move.ok()) {
      console_.Say(absl::StrCat(move.status().message(), ". For the commands: help.\n"));
    } else if (const std::optional<Illegal> illegal = game_.Check(*move)) {
      console_.Say(absl::StrCat(Capitalised(Spell(*move)),
                                " is illegal: ", ExplainIllegal(game_, *illegal, terms_.numbering),
                                ". Try another move.\n"));
    } else {
      return *move;
    }
    return std::nullopt;
  }

  void Conclude() {
    review_ = CurrentReview();
    std::string ending = resigned_ ? absl::StrCat(NameOf(game_.to_move()),
                                                  " resigns: ", DescribeWinner(Result()), ".")
                                   : DescribeEnding(game_);
    if (game_.ending() == Ending::kPasses && game_.rules().dead_stones_off) {
      absl::StrAppend(&ending, " With the dead stones off: ", DescribeWinner(Result()), ".");
    } else if (game_.ending() == Ending::kPasses) {
      absl::StrAppend(&ending, " Black has ", game_.Area(kBlack), " and White ", game_.Area(kWhite),
                      ", with komi ", game_.rules().komi, ".");
    }
    console_.Say("\n" + DrawThrough(Blindfold::kOff, game_) + "\n" + ending + "\n\n");
    console_.Say(ReviewToText(*review_) + "\n");
    if (peeks_ + hints_ + undos_ > 0) {
      console_.Say(absl::StrCat("You used ", Counted(peeks_, "peek"), ", ", Counted(hints_, "hint"),
                                " and ", Counted(undos_, "undo"), ".\n"));
    }
  }

  // Someone who leaves or saves in the middle of a game is not kept waiting.
  Review CurrentReview() {
    if (review_) return *review_;
    return ReviewGame(analyst_, game_, static_cast<int>(first_), terms_.numbering,
                      Time(Over() ? kReviewTime : 0.2));
  }

  absl::StatusOr<std::string> ToSgf() {
    if (absl::Status fits = sgf::CheckFits(game_); !fits.ok()) return fits;
    sgf::Header header;
    if (terms_.solver) (terms_.solver == kBlack ? header.black : header.white) = "microgo";
    if (resigned_) header.result = Result() == Winner::kBlack ? "B+R" : "W+R";
    if (Over()) return ReviewToSgf(CurrentReview(), header);
    sgf::Writer writer(game_, header);
    writer.AddMovesOf(game_);
    return writer.Finish();
  }

  void Peek() {
    peeks_ += static_cast<int>(terms_.blindfold != Blindfold::kOff);
    console_.Say("\n" + DrawThrough(Blindfold::kOff, game_) + "\n");
  }

  void ShowLiberties() {
    peeks_ += static_cast<int>(terms_.blindfold != Blindfold::kOff);
    console_.Say("\n" + DrawLiberties(game_) + "\n");
  }

  void Hint() {
    if (Over()) return console_.Say("The game is over.\n");
    ++hints_;
    const Choice choice = ChooseMove(analyst_, game_, Time(kHintTime), terms_.pace.reply);
    console_.Say(absl::StrCat("Try ", Spell(choice.move), ": it is ", Describe(choice), ".\n"));
  }

  void Why() {
    const Asker asker{
        .colour = terms_.solver ? std::optional(Opponent(*terms_.solver)) : std::nullopt,
        .first = static_cast<int>(first_),
        .numbering = terms_.numbering,
        .diagrams = Over() || terms_.blindfold == Blindfold::kOff};
    if (argument_.empty()) {
      console_.Say(WhyGame(analyst_, game_, asker, Time(kHintTime)));
    } else if (const std::optional<Move> move = ReadLegalMove(argument_)) {
      console_.Say(WhyMove(analyst_, game_, *move, asker, Time(kHintTime)));
    } else {
      return;
    }
    hints_ += static_cast<int>(!Over());
  }

  void Undo() {
    size_t kept = game_.moves().size();
    if (!std::exchange(resigned_, false)) {
      while (kept > first_ && game_.positions()[kept - 1].mover == terms_.solver) --kept;
      if (kept-- == first_) return console_.Say("There is no move of yours to take back.\n");
      const auto undone = std::span(game_.moves()).subspan(kept);
      console_.Say("Taken back: " + FormatMoves(game_.geometry(), undone) + ".\n");
    }
    while (game_.moves().size() > kept) game_.Undo();
    if (gift_ >= kept) gift_.reset();
    review_.reset();
    drawn_ = false;
    ++undos_;
  }

  void ListMoves() {
    for (size_t i = std::max(0, -terms_.numbering); i < game_.moves().size(); ++i) {
      console_.Say(absl::StrFormat("%3d  %s %s\n", static_cast<int>(i) + 1 + terms_.numbering,
                                   NameOf(game_.positions()[i].mover), Spell(game_.moves()[i])));
    }
    if (game_.moves().empty()) console_.Say("No move has been played.\n");
  }

  void SetBlindfold() {
    const absl::StatusOr<Blindfold> stage = ParseBlindfold(argument_);
    if (!stage.ok()) return Complain(stage.status());
    terms_.blindfold = *stage;
    drawn_ = false;
  }

  void Save() {
    if (argument_.empty()) return console_.Say("Name the file: save game.sgf\n");
    if (std::error_code error; argument_ != saved_as_ && std::filesystem::exists(argument_, error))
      return console_.Say(Quoted(argument_) + " exists already: choose another name.\n");
    const absl::StatusOr<std::string> text = ToSgf();
    const absl::Status saved = text.ok() ? WriteFileAtomically(argument_, *text) : text.status();
    if (!saved.ok()) return Complain(saved);
    saved_as_ = argument_;
    console_.Say("Saved as " + Printable(argument_) + ".\n");
  }

  void Resign() {
    if (Over()) return console_.Say("The game is over.\n");
    resigned_ = true;
  }

  void Again() { leaving_ = go_on_ = true; }
  void Quit() { leaving_ = true; }

  void Help() {
    console_.Say("A move is a column letter and a row number; rows count from the bottom.\n");
    for (const Order& order : Orders()) {
      console_.Say(absl::StrFormat("  %-17s%s\n", absl::StrCat(order.name, " ", order.argument),
                                   order.help));
    }
  }

  void Complain(const absl::Status& error) {
    console_.Say(Capitalised(std::string(error.message())) + ".\n");
  }

  Analyst& analyst_;
  Console& console_;
  Game game_;
  Terms terms_;
  size_t first_;                // moves before these cannot be taken back
  std::optional<size_t> gift_;  // the moves played before the solver left a win
  std::optional<Review> review_;
  std::string argument_;  // of the order at hand
  std::string saved_as_;
  bool drawn_ = false;  // the board, since it last changed
  bool resigned_ = false;
  bool leaving_ = false;
  bool go_on_ = false;
  int peeks_ = 0;
  int hints_ = 0;
  int undos_ = 0;
};

}  // namespace

Played PlayGame(Analyst& analyst, Console& console, const Game& start, const Terms& terms) {
  return Sitting(analyst, console, start, terms).Run();
}

}  // namespace microgo::play
