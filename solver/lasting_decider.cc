#include "solver/lasting_decider.h"

#include <new>

#include "absl/cleanup/cleanup.h"
#include "solver/resources.h"
#include "solver/retrograde/retrograde.h"
#include "solver/search/forward.h"

namespace microgo {
namespace {

constexpr double kSecondsForALookUp = 0.005;
// A table that is cut short is of no use, so this errs low.
constexpr double kTableStatesASecond = 300000;

}  // namespace

LastingDecider::LastingDecider(const Options& options) : options_(WithDefaults(options)) {}

std::optional<Decision> LastingDecider::Decide(const Game& game, const Aim& aim,
                                               const Budget& budget) {
  if (!Covers(game)) decider_ = nullptr;
  if (decider_ && is_table_) return Consult(game, aim, budget);
  if (!TableIsAffordable(game, budget)) return Search(game, aim, budget);
  // As in Solve(), the search gets a head start: only the table is quick to show a draw.
  if (auto decision = Search(game, aim, budget.WithNodes(RetrogradeStates(game) / 16)))
    return decision;
  if (TableIsAffordable(game, budget)) {
    if (auto decision = Tabulate(game, aim, budget)) return decision;
  }
  return Search(game, aim, budget);
}

void LastingDecider::MakeRoomForProof(uint64_t free_bytes) {
  if (decider_ && bytes_ > free_bytes) decider_->Retire();
}

bool LastingDecider::Covers(const Game& game) const {
  return decider_ && game.geometry() == made_for_->geometry() &&
         game.rules() == made_for_->rules() && (!is_table_ || game.start() == made_for_->start());
}

bool LastingDecider::TableIsAffordable(const Game& game, const Budget& budget) const {
  return RetrogradeFits(game, options_.memory) && !budget.Spent() &&
         RetrogradeStates(game) <= budget.nodes &&
         RetrogradeStates(game) <= kTableStatesASecond * budget.Left();
}

std::optional<Decision> LastingDecider::Search(const Game& game, const Aim& aim,
                                               const Budget& budget) {
  if (decider_) {
    // If older records filled the memory, the question deserves another try without them.
    auto decision = Consult(game, aim, budget);
    if (decider_) return decision;
  }
  made_for_ = game;
  is_table_ = false;
  try {
    decider_ = MakeForwardDecider(game, options_, UINT64_MAX);
  } catch (const std::bad_alloc&) {
    return std::nullopt;
  }
  return Consult(game, aim, budget);
}

// From the game's start, so that moves can be taken back.
std::optional<Decision> LastingDecider::Tabulate(const Game& game, const Aim& aim,
                                                 const Budget& budget) {
  made_for_ = game;
  while (!made_for_->moves().empty()) made_for_->Undo();
  is_table_ = true;
  decider_ = MakeRetrogradeDecider(*made_for_, options_.memory);
  auto decision = Consult(game, aim, budget);
  if (!decision) decider_ = nullptr;
  return decision;
}

// Drops the decider if its memory is full.
std::optional<Decision> LastingDecider::Consult(const Game& game, const Aim& aim,
                                                const Budget& budget) {
  Options limits = options_;
  limits.time_limit = std::max(budget.Left(), kSecondsForALookUp);
  Meter meter(limits);
  const absl::Cleanup count = [&] {
    nodes_ += meter.nodes + meter.played_out;
    bytes_ = meter.bytes;
  };
  limits.progress = [&](const Progress& progress) {
    if (options_.progress) options_.progress(progress);
    const bool spent = progress.nodes >= budget.nodes || (budget.cut_short && budget.cut_short());
    if (spent && meter.stop == Stop::kNone) meter.stop = Stop::kTime;
  };
  try {
    if (const auto finding = decider_->Decide(game, aim, meter))
      return Decision{*finding, decider_};
  } catch (const std::bad_alloc&) {
    meter.stop = Stop::kMemory;
  }
  if (meter.stop == Stop::kMemory) decider_ = nullptr;
  return std::nullopt;
}

}  // namespace microgo
