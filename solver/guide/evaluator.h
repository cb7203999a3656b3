// A guide at the speed of the search: each child is evaluated from its parent's sums and what
// differs. For one thread.
#pragma once

#include <memory>

#include "solver/guide/guess.h"
#include "solver/guide/view.h"
#include "solver/system/instructions.h"

namespace microgo {

class Guide;

// One kind of guide at work on one board.
template <class Word>
class ViewEvaluator {
 public:
  virtual ~ViewEvaluator() = default;

  virtual void Prepare(const View<Word>& base) = 0;
  // Quick if the position differs little from the base.
  virtual Guess Evaluate(const View<Word>& view) const = 0;
};

template <class Word>
std::unique_ptr<ViewEvaluator<Word>> MakeViewEvaluator(const Guide& guide, const Geometry& geometry,
                                                       const Grid<Word>& grid, const Rules& rules,
                                                       Instructions instructions);

template <class B>
class Evaluator {
 public:
  // The guide and the move generator must outlive it. Under the area goal, Black needs
  // `black_target`.
  Evaluator(const Guide& guide, const MoveGenerator<B>& generator, int black_target,
            Instructions instructions)
      : generator_(generator),
        views_(MakeViewEvaluator(guide, generator.geometry(), generator.grid(), generator.rules(),
                                 instructions)),
        black_target_(black_target) {}

  void SetTarget(int black_target) { black_target_ = black_target; }

  Guess Evaluate(const Position<B>& position, const Chains<B>& chains) {
    const auto view = ViewOf(position, chains, black_target_);
    views_->Prepare(view);
    return views_->Evaluate(view);
  }

  // Call it before evaluating the children of `parent`. They differ little from a pass.
  void PrepareChildren(const Position<B>& parent, const Chains<B>& chains) {
    views_->Prepare(ViewOf(generator_.Pass(parent), chains, black_target_));
  }

  Guess EvaluateChild(const Placement<B>& child, const Chains<B>& parent_chains) const {
    return views_->Evaluate(ViewOf(child.next, parent_chains, black_target_, child.joined));
  }

 private:
  const MoveGenerator<B>& generator_;
  std::unique_ptr<ViewEvaluator<typename B::Word>> views_;
  int black_target_;
};

}  // namespace microgo
