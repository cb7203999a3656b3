#include "solver/guide/online_trainer.h"

#include <algorithm>

#include "solver/guide/training.h"
#include "solver/lemma/where_lemmas_pay.h"

namespace microgo {
namespace {

constexpr uint64_t kNever = UINT64_MAX;

using Timetable = OnlineTrainer::Timetable;

constexpr Timetable kUsualLessons = {20'000'000, 120, 0.1};
// Most nodes are then those of lemmas, which have a guide of their own.
constexpr Timetable kLessonsBesideLemmas = {1'000'000'000, 1200, 0.1};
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
  unfamiliar_ = guide_->borrowed();
  const bool lemmas = options.endgames && LemmasTakeOver(game.rules(), game.geometry());
  timetable_ = unfamiliar_ ? kLessonsInNewRules : lemmas ? kLessonsBesideLemmas : kUsualLessons;
  next_lesson_ = timetable_.first_lesson;
  if (learned) guide_ = std::make_shared<Guide>(learned->TurnedTo(game.geometry()));
}

bool OnlineTrainer::LessonIsDue(const Game& game, const Meter& meter) const {
  return meter.nodes >= next_lesson_ && !game.Finished();
}

void OnlineTrainer::GiveLesson(const Game& game, const Query& query, Meter& meter) {
  const Stopwatch lesson;
  // The last batch may overrun a little.
  const double allowed = 0.95 * timetable_.share_of_time * meter.seconds() - meter.training_seconds;
  const auto keep_going = [&](const TrainingProgress&) {
    meter.Report(true);
    return !meter.MustStop() && lesson.Seconds() < allowed / (1 - timetable_.share_of_time);
  };
  guide_ = std::make_shared<Guide>(Train(game, {.samples = meter.nodes / timetable_.nodes_a_sample,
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
