#include "solver/guide/evaluator.h"

#include "solver/guide/features.h"
#include "solver/guide/guide.h"
#include "solver/guide/kernel_choice.h"
#include "solver/guide/point_codes.h"
#include "solver/guide/weights.h"

namespace microgo {
namespace {

template <class Word, class Reader, class L>
class NetworkEvaluator final : public ViewEvaluator<Word> {
 public:
  NetworkEvaluator(const Geometry& geometry, const Grid<Word>& grid, const Rules& rules,
                   const Weights<L>& weights, const typename L::Kernels& kernels,
                   Instructions instructions)
      : reader_(geometry, grid, rules),
        network_(weights.On(geometry)),
        kernels_(kernels),
        instructions_(instructions) {}

  void Prepare(const View<Word>& base) override {
    Features features;
    RunWith(instructions_, [&] { reader_.ReadBase(base, features); });
    kernels_.prepare(network_, features, sums_);
  }

  Guess Evaluate(const View<Word>& view) const override {
    Features features;
    RunWith(instructions_, [&] { reader_.ReadChange(view, features); });
    return kernels_.evaluate(network_, sums_, features);
  }

 private:
  typename L::Row sums_;
  Reader reader_;
  typename L::Network network_;
  typename L::Kernels kernels_;
  Instructions instructions_;
};

}  // namespace

template <class Word>
std::unique_ptr<ViewEvaluator<Word>> MakeViewEvaluator(const Guide& guide, const Geometry& geometry,
                                                       const Grid<Word>& grid, const Rules& rules,
                                                       Instructions instructions) {
  const Kernels& kernels = KernelsFor(instructions);
  if (guide.points() != nullptr) {
    return std::make_unique<NetworkEvaluator<Word, PointCodeReader<Word>, PointLayers>>(
        geometry, grid, rules, *guide.points(), kernels.points, instructions);
  }
  return std::make_unique<NetworkEvaluator<Word, FeatureReader<Word>, PatternLayers>>(
      geometry, grid, rules, *guide.patterns(), kernels.patterns, instructions);
}

template std::unique_ptr<ViewEvaluator<uint32_t>> MakeViewEvaluator(const Guide&, const Geometry&,
                                                                    const Grid<uint32_t>&,
                                                                    const Rules&, Instructions);
template std::unique_ptr<ViewEvaluator<uint64_t>> MakeViewEvaluator(const Guide&, const Geometry&,
                                                                    const Grid<uint64_t>&,
                                                                    const Rules&, Instructions);
template std::unique_ptr<ViewEvaluator<Word128>> MakeViewEvaluator(const Guide&, const Geometry&,
                                                                   const Grid<Word128>&,
                                                                   const Rules&, Instructions);

}  // namespace microgo
