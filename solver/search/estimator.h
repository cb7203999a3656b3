// First proof numbers for positions that have not been searched, from the guide.
#pragma once

#include "solver/guide/features.h"
#include "solver/guide/kernel_choice.h"
#include "solver/search/fast_math.h"
#include "solver/search/line.h"
#include "solver/system/instructions.h"

namespace microgo {

template <class B>
class Estimator {
 public:
  // Without a guide every number starts at 1.
  Estimator(const Context<B>& context, const Guide* guide, Instructions instructions)
      : engine_(context.engine),
        reader_(engine_),
        kernels_(KernelsFor(instructions)),
        aim_(context.aim),
        black_target_(aim_.BlackTarget()) {
    if (guide != nullptr) network_ = guide->network();
  }

  bool guided() const { return network_.rows != nullptr; }

  // Call it before estimating the successors of the line's end. They differ little from a pass.
  void Prepare(const Line<B>& line) {
    if (!guided()) return;
    const auto& top = line.top();
    kernels_.prepare(network_, reader_.Read(engine_.Pass(top.position), top.chains, black_target_),
                     base_);
  }

  void Estimate(const Line<B>& line, const Successor<B>& successor, Numbers& numbers) const {
    Guess guess{0, 0};
    if (guided()) {
      guess = kernels_.evaluate(
          network_, base_, reader_.Read(successor.placement, line.top().chains, black_target_));
    }
    const Side mover = aim_.SideOf(successor.position().mover);
    numbers[mover] = Exp2(guess.win);
    numbers[Other(mover)] = Exp2(guess.lose);
  }

 private:
  const Engine<B>& engine_;
  FeatureReader<B> reader_;
  const Kernels& kernels_;
  Aim aim_;
  int black_target_;
  FixedNetwork network_{};
  Base base_;
};

}  // namespace microgo
