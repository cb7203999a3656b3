#include "solver/guide/guide.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <mutex>
#include <utility>

#include "solver/guide/evaluator.h"
#include "solver/guide/guide_file.h"
#include "solver/guide/point_codes.h"
#include "solver/guide/shipped.h"
#include "solver/guide/weights.h"

namespace microgo {
namespace {

// A search seldom takes more than this power of the size that a guide names.
constexpr double kNodesExponent = 0.97;

// A guide for points learns only the komis that it is trained on. This puts each of the others
// between the nearest that it knows.
void FillInKomis(std::vector<PointLayers::Row>& rows, int points) {
  constexpr int kUnits = PointLayers::kWide;
  const int contexts = points * kCodes;
  const auto count = static_cast<int>(rows.size());
  // Even and odd contexts differ in whether there has been a pass.
  for (int first = contexts; first < contexts + 2; ++first) {
    std::vector<int> known;
    for (int row = first; row < count; row += 2) {
      const auto& units = rows[row].unit;
      if (std::count(units, units + kUnits, 0) < kUnits) known.push_back(row);
    }
    for (int row = first; row < count && !known.empty(); row += 2) {
      const auto next = std::lower_bound(known.begin(), known.end(), row);
      const int above = next == known.end() ? known.back() : *next;
      const int below = next == known.begin() ? above : next[-1];
      for (int i = 0; i < kUnits; ++i) {
        const int rise = rows[above].unit[i] - rows[below].unit[i];
        rows[row].unit[i] = static_cast<int16_t>(rows[below].unit[i] +
                                                 rise * (row - below) / std::max(above - below, 1));
      }
    }
  }
}

// The goal changes a game most, and the order of removal least.
int Unlikeness(const Rules& a, const Rules& b) {
  return 8 * (a.goal != b.goal) + 2 * std::abs(a.liberties - b.liberties) +
         (a.removal != b.removal);
}

// Each file is read once, and only if it is wanted. Null if it is not a guide.
const Guide* ShippedGuide(std::string_view file) {
  static std::mutex mutex;
  static std::map<const char*, absl::StatusOr<Guide>> read;
  const std::lock_guard lock(mutex);
  auto found = read.find(file.data());
  if (found == read.end()) found = read.emplace(file.data(), Guide::Parse(file)).first;
  return found->second.ok() ? &*found->second : nullptr;
}

}  // namespace

Guide::Guide(std::optional<Geometry> board, const Rules& rules,
             std::shared_ptr<const PatternWeights> weights)
    : board_(std::move(board)), rules_(rules), patterns_(std::move(weights)) {}

Guide::Guide(const Geometry& board, const Rules& rules, std::shared_ptr<const PointWeights> weights)
    : board_(board), rules_(rules), points_(std::move(weights)) {}

std::shared_ptr<const Guide> GeneralGuide(const Rules& rules) {
  std::string_view nearest;
  int least = INT_MAX;
  for (const std::string_view file : ShippedGuideFiles()) {
    const absl::StatusOr<Rules> trained = RulesOfGuideFile(file);
    if (!trained.ok() || Unlikeness(*trained, rules) >= least) continue;
    least = Unlikeness(*trained, rules);
    nearest = file;
  }
  const Guide* shipped = ShippedGuide(nearest);
  if (shipped == nullptr) return nullptr;
  auto guide = std::make_shared<Guide>(*shipped);
  guide->borrowed_ = least > 0;
  guide->rules_ = rules;
  return guide;
}

std::shared_ptr<const Guide> ChooseGuide(const Game& game, const Options& options) {
  if (!options.tuning.guided || game.rules().players > 2) return nullptr;
  if (options.guide) return std::make_shared<Guide>(options.guide->TurnedTo(game.geometry()));
  return GeneralGuide(game.rules());
}

Guess Guide::Sizes(const Game& game, int black_target) const {
  Evaluator<WideBoard> evaluator(*this, game.generator(), black_target, Instructions::kPortable);
  return evaluator.Evaluate(game.position(), game.generator().FindChains(game.board()));
}

float Guide::Advantage(const Game& game, int black_target) const {
  const Guess guess = Sizes(game, black_target);
  return guess.lose - guess.win;
}

double Guide::Nodes(const Game& game, int black_target) const {
  const Guess guess = Sizes(game, black_target);
  return std::exp2(kNodesExponent * std::min(guess.win, guess.lose));
}

double Guide::SizeForNodes(double nodes) { return std::pow(nodes, 1 / kNodesExponent); }

bool Guide::Suits(const Geometry& geometry, const Rules& rules) const {
  if (rules.players != 2 || Unlikeness(rules, rules_) != 0) return false;
  if (!board_) return true;
  const auto sides = [](const Geometry& of) {
    return std::pair(std::min(of.width(), of.height()), std::max(of.width(), of.height()));
  };
  return rules.suicide == rules_.suicide && board_->shape() == geometry.shape() &&
         sides(*board_) == sides(geometry);
}

Guide Guide::TurnedTo(const Geometry& geometry) const {
  if (!points_ || !board_) return *this;
  const auto turned = std::make_shared<PointWeights>(*points_);
  FillInKomis(turned->rows, geometry.points());
  for (int point = 0; point < geometry.points() && geometry != *board_; ++point) {
    const Coordinates at = geometry.CoordinatesOf(point);
    std::copy_n(&points_->rows[board_->PointAt({at.y, at.x}).value() * kCodes], kCodes,
                &turned->rows[point * kCodes]);
  }
  return {geometry, rules_, std::shared_ptr<const PointWeights>(turned)};
}

}  // namespace microgo
