#include "formats/sgf/writer.h"

#include <cmath>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "formats/notation.h"
#include "formats/rule_names.h"
#include "formats/sgf/charset.h"
#include "formats/text.h"

namespace microgo::sgf {
namespace {

std::string Escaped(const std::string& text) {
  std::string escaped;
  for (const char c : Decode(text, kUtf8)) {
    if (c == ']' || c == '\\') escaped += '\\';
    escaped += absl::ascii_iscntrl(c) && c != '\n' ? ' ' : c;
  }
  return escaped;
}

}  // namespace

absl::Status CheckFits(const Game& game) {
  if (game.rules().players > 2)
    return absl::InvalidArgumentError("SGF has only two colours, so it needs two players");
  if (game.geometry().rows() > 52) return absl::InvalidArgumentError("SGF has at most 52 rows");
  return absl::OkStatus();
}

std::string FormatResult(const Game& game) {
  const std::optional<Winner> winner = game.Result();
  if (winner == Winner::kDraw) return "0";
  if (!game.rules().scored()) return !winner ? "" : winner == Winner::kBlack ? "B+" : "W+";
  return game.rules().dead_stones_off ? "" : FormatLead(game.Score() - game.rules().komi);
}

std::string FormatLead(double lead) {
  return lead == 0 ? "0" : (lead > 0 ? "B+" : "W+") + FormatNumber(std::abs(lead));
}

Header HeaderOf(const Record& record, bool whole) {
  const auto text_of = [&](const char* name) {
    const Value* const value = record.Find(name);
    return value != nullptr ? value->text : "";
  };
  Header header{text_of("PB"), text_of("PW"), whole ? text_of("RE") : ""};
  for (const char* name : {"BR", "WR", "BT", "WT", "DT", "EV", "RO", "PC", "GN", "GC", "ON", "TM",
                           "OT", "SO", "US", "AN", "CP"})
    header.facts.emplace_back(name, text_of(name));
  return header;
}

Writer::Writer(const Game& game, const Header& header) : geometry_(game.geometry()) {
  text_ =
      absl::StrCat("(;GM[1]FF[4]CA[UTF-8]AP[microgo:" MICROGO_VERSION "]SZ[", geometry_.columns());
  if (geometry_.rows() != geometry_.columns()) absl::StrAppend(&text_, ":", geometry_.rows());
  text_ += "]";
  // SGF knows only square grids. Other programs ignore this property, and so miss captures.
  if (geometry_.shape() != Shape::kRectangle) AddText("LATTICE", FormatGeometry(geometry_));
  AddText("RU", FormatRules(game.rules()));
  AddText("KM", FormatNumber(game.rules().komi));
  AddText("PB", header.black);
  AddText("PW", header.white);
  AddText("RE", header.result.empty() && game.Finished() ? FormatResult(game) : header.result);
  for (const auto& [name, value] : header.facts) AddText(name, value);
  for (const Colour colour : {kBlack, kWhite}) {
    const Word128 stones = game.start().board.stones[colour];
    if (stones != 0) text_ += colour == kBlack ? "AB" : "AW";
    for (const int point : Points(stones)) absl::StrAppend(&text_, "[", PointName(point), "]");
  }
  AddText("PL", game.start().mover == kBlack ? "B" : "W");
}

void Writer::AddMove(Colour colour, Move move, Mark mark) {
  constexpr const char* kMarks[] = {"", "TE[1]", "BM[1]", "BM[2]"};
  EndNode();
  absl::StrAppend(&text_, text_.back() == '(' ? "" : "\n", colour == kBlack ? ";B[" : ";W[",
                  move.is_pass() ? "" : PointName(move.point), "]", kMarks[static_cast<int>(mark)]);
}

void Writer::AddMovesOf(const Game& game) {
  for (size_t i = 0; i < game.moves().size(); ++i)
    AddMove(game.positions()[i].mover, game.moves()[i]);
}

void Writer::Comment(const std::string& text) {
  absl::StrAppend(&comment_, comment_.empty() ? "" : "\n", text);
}

void Writer::Label(const std::map<int, std::string>& by_point) {
  if (!by_point.empty()) text_ += "LB";
  for (const auto& [point, label] : by_point)
    absl::StrAppend(&text_, "[", PointName(point), ":", Escaped(label), "]");
}

void Writer::OpenVariation() {
  EndNode();
  text_ += "\n(";
}

void Writer::CloseVariation() {
  EndNode();
  text_ += ")";
}

void Writer::AddVariation(const std::string& variation) {
  EndNode();
  absl::StrAppend(&text_, "\n", variation);
}

std::string Writer::Finish() { return FinishVariation() + "\n"; }

std::string Writer::FinishVariation() {
  CloseVariation();
  return text_;
}

std::string Writer::PointName(int point) const {
  const Coordinates at = geometry_.CoordinatesOf(point);
  const int row = geometry_.rows() - 1 - at.y;
  return {static_cast<char>('a' + at.x), static_cast<char>(row < 26 ? 'a' + row : 'A' + row - 26)};
}

void Writer::AddText(const std::string& name, const std::string& value) {
  if (!value.empty()) absl::StrAppend(&text_, name, "[", Escaped(value), "]");
}

void Writer::EndNode() { AddText("C", std::exchange(comment_, "")); }

}  // namespace microgo::sgf
