// Supplies a solve with its guide. Unless the user gave one, a long solve teaches it about its own
// position, in lessons that grow with the search.
#pragma once

#include <cstdint>
#include <memory>

#include "core/game.h"
#include "solver/query/meter.h"
#include "solver/query/query.h"

namespace microgo {

class OnlineTrainer {
 public:
  // The samples are what usually fits the share of the time. They are counted, so that a solve on
  // one thread can be repeated exactly; the clock only enforces the share.
  struct Timetable {
    uint64_t first_lesson;  // in nodes
    uint64_t nodes_a_sample;
    double share_of_time;
  };

  // `learned` is from the lessons of an earlier run, or null.
  OnlineTrainer(const Game& game, const Options& options,
                const std::shared_ptr<const Guide>& learned = nullptr);

  // Null if the search is to have none.
  const Guide* guide() const { return guide_.get(); }

  bool LessonIsDue(const Game& game, const Meter& meter) const;
  void GiveLesson(const Game& game, const Query& query, Meter& meter);

 private:
  int threads_;
  Instructions instructions_;
  bool endgames_;
  std::shared_ptr<const Guide> guide_;
  bool unfamiliar_ = false;  // no built-in guide was trained on these rules
  Timetable timetable_{};
  uint64_t next_lesson_;
};

}  // namespace microgo
