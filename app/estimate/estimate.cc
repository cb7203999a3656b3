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

constexpr double kFirstSize = 8;
constexpr double kSizeStep = 0.5;
constexpr size_t kFewestSamples = 6;
// In doublings, what a piece spends on finding again what it would share with the others. Fitted to
// ten solves of 18 to 30 points under four rule sets.
constexpr double kColdStart = 1.6;

// In doublings, as are the figures of a Fit.
struct Sample {
  double size;   // of the piece, by the guide
  double nodes;  // of the whole, by this piece
  int replies;
};

struct Fit {
  double likely;
  double doubt;
};

// The large pieces count for most, since the small ones are mostly the cost of starting. The doubt
// grows with the error of the mean, and with the levels whose sharing had to be assumed.
Fit Combine(const std::vector<Sample>& samples) {
  const auto weight = [](const Sample& s) { return std::exp2(s.size / 2); };
  double weights = 0;
  for (const Sample& s : samples) weights += weight(s);
  const auto mean_of = [&](auto figure) {
    double sum = 0;
    for (const Sample& s : samples) sum += weight(s) * figure(s);
    return sum / weights;
  };
  const double mean = mean_of([](const Sample& s) { return s.nodes; });
  const double error = std::sqrt(
      mean_of([&](const Sample& s) { return weight(s) / weights * std::pow(s.nodes - mean, 2); }));
  const double levels = mean_of([](const Sample& s) { return s.replies; });
  return {mean - kColdStart, 1 + 2 * error + 0.2 * levels};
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

std::optional<Range> Beyond(const Range& range, double least) {
  // Just short of `high`, the rest of the range would look sure where it is least to be trusted.
  if (least >= range.likely) return std::nullopt;
  return Range{std::max(range.low, least), range.likely, range.high};
}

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
    const SampledPiece piece = SamplePiece(guide, game, std::min(size, whole - 0.01), random);
    options.time_limit = std::min(seconds / 8, std::max(0.0, seconds - stopwatch.Seconds()));
    MICROGO_ASSIGN_OR_RETURN(Answer answer, Solve(piece.game, {}, options));
    size = std::min(size, whole) + (answer.proved() ? kSizeStep : -3 * kSizeStep);
    // One that had its full time counts as far as it got: to drop it would favour the easy ones.
    if (!answer.proved() && *options.time_limit < seconds / 8) break;
    const double nodes = (answer.nodes + 1) * (answer.proved() ? 1.0 : 2.0);
    samples.push_back({SizeOf(guide, piece.game), piece.copies + std::log2(nodes), piece.replies});
    answer.strategy = nullptr;
    if (answer.nodes > largest.nodes) largest = answer;
  }
  if (interrupted()) return absl::CancelledError("interrupted");
  if (samples.size() < kFewestSamples) {
    return absl::CancelledError("too little was solved to go by; raise --time-limit");
  }
  const Fit fit = Combine(samples);
  const auto nodes = [&](double doublings) { return std::max(tried, std::exp2(doublings)); };
  Estimate estimate = FromCosts(
      {nodes(fit.likely - fit.doubt), nodes(fit.likely), nodes(fit.likely + fit.doubt)}, largest);
  estimate.samples = static_cast<int>(samples.size());
  return estimate;
}

}  // namespace microgo
