#include "solver/guide/online_trainer.h"

#include <algorithm>

#include "solver/guide/training.h"

namespace microgo {
namespace {

constexpr uint64_t kNever = UINT64_MAX;

// The samples are what usually fits the share of the time. They are counted, so that a solve on one
// thread can be repeated exactly; the clock only enforces the share.
struct Timetable {
  uint64_t first_lesson;  // in nodes
  uint64_t nodes_a_sample;
  double share_of_time;
};

constexpr Timetable kUsualLessons = {20'000'000, 120, 0.1};
constexpr Timetable kLessonsInNewRules = {200'000, 8, 0.5};

}  // namespace

OnlineTrainer::OnlineTrainer(const Game& game, const Options& options,
                             const std::shared_ptr<const Guide>& learned)
    : threads_(options.threads),
      instructions_(options.instructions),
      endgames_(options.endgames),
      guide_(ChooseGuide(game, options)),
      next_lesson_(kNever) {
  if (!guide_ || options.guide) return;
  const bool teachable = guide_->patterns() != nullptr;
  unfamiliar_ = guide_->borrowed();
  if (teachable) next_lesson_ = (unfamiliar_ ? kLessonsInNewRules : kUsualLessons).first_lesson;
  if (learned) guide_ = std::make_shared<Guide>(learned->TurnedTo(game.geometry()));
}

bool OnlineTrainer::LessonIsDue(const Game& game, const Meter& meter) const {
  return meter.nodes >= next_lesson_ && !game.Finished();
}

void OnlineTrainer::GiveLesson(const Game& game, const Query& query, Meter& meter) {
  const Timetable& timetable = unfamiliar_ ? kLessonsInNewRules : kUsualLessons;
  const Stopwatch lesson;
  // The last batch may overrun a little.
  const double allowed = 0.95 * timetable.share_of_time * meter.seconds() - meter.training_seconds;
  const auto keep_going = [&](const TrainingProgress&) {
    meter.Report(true);
    return !meter.MustStop() && lesson.Seconds() < allowed / (1 - timetable.share_of_time);
  };
  guide_ = std::make_shared<Guide>(Train(game, {.samples = meter.nodes / timetable.nodes_a_sample,
                                                .threads = threads_,
                                                .seed = meter.nodes,
                                                .instructions = instructions_,
                                                .targets = {query.BlackTarget()},
                                                .endgames = endgames_,
                                                .start = guide_.get(),
                                                .unfamiliar = unfamiliar_,
                                                .keep_going = keep_going}));
  next_lesson_ = 3 * meter.nodes;
  meter.training_seconds += lesson.Seconds();
}

}  // namespace microgo
