#include "app/explore/view.h"

#include <algorithm>

#include "formats/notation.h"
#include "formats/referee_words.h"
#include "formats/rule_names.h"
#include "formats/rule_words.h"

namespace microgo::explore {
namespace {

// Only a symmetry that keeps every board of the history also keeps every repetition ban. It then
// carries the whole game after one move onto the game after the move's image.
std::vector<int> SymmetriesOfHistory(const Game& game) {
  const Geometry& geometry = game.geometry();
  std::vector<int> kept;
  for (int symmetry = 0; symmetry < geometry.symmetries(); ++symmetry) {
    const auto keeps = [&](const Position<WideBoard>& position) {
      for (int point = 0; point < geometry.points(); ++point) {
        const int image = geometry.Image(symmetry, point);
        if (SymbolAt(position.board, point) != SymbolAt(position.board, image)) return false;
      }
      return true;
    };
    if (std::all_of(game.positions().begin(), game.positions().end(), keeps)) {
      kept.push_back(symmetry);
    }
  }
  return kept;
}

Json ChoiceToJson(const Game& game, Move move, const std::vector<int>& symmetries, int numbering) {
  if (const std::optional<Illegal> illegal = game.Check(move)) {
    return {{"ban", NameOfRule(illegal->ban)},
            {"repeats", illegal->repeats + numbering},
            {"why", ExplainIllegal(game, *illegal, numbering)}};
  }
  Move twin = move;
  for (const int symmetry : symmetries) {
    twin.point = std::min(twin.point, game.geometry().Image(symmetry, move).point);
  }
  return {{"ban", nullptr}, {"twin", FormatMove(game.geometry(), twin)}};
}

Json PointToJson(const Game& game, int point) {
  const Geometry& geometry = game.geometry();
  Json neighbours = Json::array();
  for (const int each : Points(geometry.Neighbours(point))) neighbours.push_back(each);
  Json stone;
  for (const Colour colour : {kBlack, kWhite}) {
    if (Has(game.board().stones[colour], point)) stone = FormatColour(colour);
  }
  return {{"name", geometry.NameOf(point)},
          {"x", geometry.CoordinatesOf(point).x},
          {"y", geometry.CoordinatesOf(point).y},
          {"neighbours", neighbours},
          {"stone", stone}};
}

}  // namespace

Json ViewToJson(const Game& game, int numbering) {
  const Geometry& geometry = game.geometry();
  const std::vector<int> symmetries = SymmetriesOfHistory(game);
  Json points;
  Json choices;
  for (int point = 0; point < geometry.points(); ++point) {
    points.push_back(PointToJson(game, point));
    choices[geometry.NameOf(point)] = ChoiceToJson(game, Move::At(point), symmetries, numbering);
  }
  choices["pass"] = ChoiceToJson(game, Move::Pass(), symmetries, numbering);
  Json axes;
  for (const Axis& axis : Axes()) axes[std::string(axis.name)] = axis.Get(game.rules());
  return {{"line", LineToJson(game)},
          {"axes", axes},
          {"explanation", ExplainRules(game.rules())},
          {"endless", game.rules().endless()},
          {"lattice", geometry.shape() != Shape::kRectangle},
          {"points", points},
          {"toMove", FormatColour(game.to_move())},
          {"choices", choices},
          {"ending", game.Finished() ? Json(DescribeEnding(game)) : Json()},
          {"result", WinnerToJson(game.Result())},
          {"area", {{"black", game.Area(kBlack)}, {"white", game.Area(kWhite)}}}};
}

}  // namespace microgo::explore
