#include "app/estimate/estimate.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "core/status_macros.h"
#include "solver/guide/likely_line.h"
#include "solver/query/resources.h"
#include "solver/system/stopwatch.h"

namespace microgo {
namespace {

constexpr double kFirstSize = 5;
constexpr double kSizeStep = 0.4;
constexpr size_t kFewestSamples = 6;

// In doublings, as are the figures of a Fit.
struct Sample {
  double size;  // by the guide
  double nodes;
};

struct Fit {
  double likely;
  double doubt;
};

// The curve that real solves follow, moved to fit the samples. The large ones count for most,
// since the small ones are mostly the cost of starting. The doubt grows with the scatter and with
// the distance.
Fit Extrapolate(const Rules& rules, const std::vector<Sample>& samples, double size) {
  const auto mean_of = [&](auto figure) {
    double sum = 0;
    double weights = 0;
    for (const Sample& s : samples) {
      const double weight = std::exp2(s.size / 2);
      sum += weight * figure(s);
      weights += weight;
    }
    return sum / weights;
  };
  const double offset =
      mean_of([&](const Sample& s) { return s.nodes - NodesForSize(rules, s.size); });
  const double scatter = mean_of(
      [&](const Sample& s) { return std::pow(s.nodes - NodesForSize(rules, s.size) - offset, 2); });
  const double reached = mean_of([](const Sample& s) { return s.size; });
  return {offset + NodesForSize(rules, size),
          1.5 * std::sqrt(scatter) + 0.25 * std::max(0.0, size - reached)};
}

Range Scaled(const Range& range, double factor) {
  return {range.low * factor, range.likely * factor, range.high * factor};
}

Estimate FromCosts(const Range& nodes, const Answer& largest) {
  const double each = 1.0 / static_cast<double>(std::max<uint64_t>(largest.nodes, 1));
  return {.nodes = nodes,
          .seconds = Scaled(nodes, largest.seconds * each),
          .bytes = Scaled(nodes, static_cast<double>(largest.bytes) * each)};
}

}  // namespace

absl::StatusOr<Estimate> EstimateSolve(const Game& game, const Options& given) {
  MICROGO_RETURN_IF_ERROR(CheckQuestion(game, {}, given));
  if (game.rules().players > 2) return absl::InvalidArgumentError("estimates are for two players");
  const Stopwatch stopwatch;
  const double seconds = given.time_limit.value();
  const auto interrupted = [&] { return given.interrupt != nullptr && given.interrupt->load(); };
  Options options = WithDefaults(given);
  options.time_limit = seconds / 10;
  MICROGO_ASSIGN_OR_RETURN(Answer largest, Solve(game, {}, options));
  const auto tried = static_cast<double>(largest.nodes);
  if (largest.proved()) {
    Estimate estimate = FromCosts({tried, tried, tried}, largest);
    estimate.measured = true;
    return estimate;
  }

  largest.strategy = nullptr;
  const std::shared_ptr<const Guide> sizes = ChooseGuide(game, options);
  if (!sizes) return absl::InvalidArgumentError("an estimate needs a guide");
  const Guide& guide = *sizes;
  const double whole = SizeOf(guide, game);

  std::mt19937 random(1);
  std::vector<Sample> samples;
  for (double size = kFirstSize; stopwatch.Seconds() < seconds && !interrupted();) {
    const Game easier = Descend(guide, game, std::min(size, whole - 0.01), random);
    options.time_limit = std::min(seconds / 6, std::max(0.0, seconds - stopwatch.Seconds()));
    MICROGO_ASSIGN_OR_RETURN(Answer answer, Solve(easier, {}, options));
    size += answer.proved() ? kSizeStep : -3 * kSizeStep;
    // One that had its full time counts as far as it got: to drop it would favour the easy ones.
    if (!answer.proved() && *options.time_limit < seconds / 6) break;
    if (const double guessed = SizeOf(guide, easier); guessed >= kFirstSize && answer.nodes > 0) {
      samples.push_back({guessed, std::log2(answer.nodes * (answer.proved() ? 1.0 : 2.0))});
    }
    answer.strategy = nullptr;
    if (answer.nodes > largest.nodes) largest = answer;
  }
  if (interrupted()) return absl::CancelledError("interrupted");
  if (samples.size() < kFewestSamples) {
    return absl::CancelledError("too little was solved to go by; raise --time-limit");
  }
  const Fit fit = Extrapolate(game.rules(), samples, whole);
  const auto nodes = [&](double doublings) { return std::max(tried, std::exp2(doublings)); };
  Estimate estimate = FromCosts(
      {nodes(fit.likely - fit.doubt), nodes(fit.likely), nodes(fit.likely + fit.doubt)}, largest);
  estimate.samples = static_cast<int>(samples.size());
  return estimate;
}

}  // namespace microgo
