// Writing a game of two players, and variations on it, as SGF: FF[4], in UTF-8.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/game.h"
#include "formats/sgf/record.h"

namespace microgo::sgf {

// Editors show these as a good move, a bad one and a very bad one.
enum class Mark : uint8_t { kNone, kWinning, kLosing, kMistake };

struct Header {
  std::string black;
  std::string white;
  std::string result;  // "B+R"; by default that of the game, if it is finished
  std::vector<std::pair<std::string, std::string>> facts;  // other properties: the date, the ranks
};

// What a record says of its game: who played it, when and where. Its result is kept only for the
// `whole` game.
Header HeaderOf(const Record& record, bool whole);

// Refuses what SGF cannot hold: more than two colours, or more than 52 rows.
absl::Status CheckFits(const Game& game);

// "B+2.5", "W+" where there is no score, or "0". Under the area goal, the count as it stands.
// Empty where dead stones come off, and under the other goals for a game that is not finished.
std::string FormatResult(const Game& game);
// The same for Black's lead after komi.
std::string FormatLead(double lead);

// Builds the text in order. Comments and labels belong to the newest node.
class Writer {
 public:
  // Writes the root, with the game's set-up and none of its moves.
  explicit Writer(const Game& game, const Header& header = {});

  // Writes a variation, for another record: nothing but the moves that are added.
  explicit Writer(const Geometry& geometry) : geometry_(geometry), text_("(") {}

  void AddMove(Colour colour, Move move, Mark mark = Mark::kNone);
  // Unmarked.
  void AddMovesOf(const Game& game);
  void Comment(const std::string& text);
  void Label(const std::map<int, std::string>& by_point);

  // The first variation at a node is its main line. Nothing but variations may follow one.
  void OpenVariation();
  void CloseVariation();
  // One that another writer has finished.
  void AddVariation(const std::string& variation);

  std::string Finish();
  std::string FinishVariation();

 private:
  std::string PointName(int point) const;
  void AddText(const std::string& name, const std::string& value);
  void EndNode();

  Geometry geometry_;
  std::string text_;
  std::string comment_;
};

}  // namespace microgo::sgf
