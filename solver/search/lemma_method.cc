#include "solver/search/lemma_method.h"

#include "solver/lemma/lemma_leaf.h"
#include "solver/lemma/lemma_reader.h"
#include "solver/search/lemma_attempts.h"
#include "solver/search/lemma_settler.h"

namespace microgo {
namespace {

template <class B>
class ZoneMethod final : public LemmaMethod<B> {
 public:
  using Word = ZoneWord<B>;

  ZoneMethod(const MoveGenerator<B>& generator, const RecordStore& records,
             Instructions instructions)
      : grid_(generator.geometry()),
        rules_(grid_, generator.rules()),
        leaf_(generator.geometry(), rules_, records),
        instructions_(instructions) {}

  std::unique_ptr<typename LemmaMethod<B>::Rounds> Begin(
      const Context<B>& context, std::span<Endgames<typename B::Word>* const> walls) override {
    if (!rules_.scored()) return nullptr;
    return std::make_unique<LemmaAttempts<B>>(context, rules_, instructions_, walls, memory_);
  }

  std::unique_ptr<typename LemmaMethod<B>::Settler> MakeSettler(const Context<B>& context,
                                                                BusyTable* busy) const override {
    return std::make_unique<LemmaSettler<B>>(context, rules_, busy, instructions_,
                                             memory_.at_leaves);
  }

  void Learn(std::string_view lemmas, Tables& tables) const override {
    LemmaReader<Word> reader(rules_, tables.records());
    ForEachLemma(lemmas, [&](const ListedLemma& lemma) {
      while (!reader.Read(lemma)) {
        if (!tables.Rebalance(0, 1)) return false;
      }
      return tables.bytes() < tables.allowance() / 3;
    });
  }

  SettledNode Leaf(RecordId id, int symmetry) const override {
    return {&leaf_, LemmaLeaf<Word>::Marks(id, symmetry)};
  }

 private:
  Grid<Word> grid_;
  ZoneRules<Word> rules_;
  LemmaLeaf<Word> leaf_;
  Instructions instructions_;
  LemmaMemory<Word> memory_;
};

}  // namespace

template <class B>
std::unique_ptr<LemmaMethod<B>> MakeLemmaMethod(const MoveGenerator<B>& generator,
                                                const RecordStore& records,
                                                Instructions instructions) {
  if (!ZoneRules<typename B::Word>::ApplyTo(generator.rules()) ||
      BuiltInZoneFile(ZoneFamily(generator.rules())).empty())
    return nullptr;
  return std::make_unique<ZoneMethod<B>>(generator, records, instructions);
}

template std::unique_ptr<LemmaMethod<Board32>> MakeLemmaMethod(const MoveGenerator<Board32>&,
                                                               const RecordStore&, Instructions);
template std::unique_ptr<LemmaMethod<Board64>> MakeLemmaMethod(const MoveGenerator<Board64>&,
                                                               const RecordStore&, Instructions);
template std::unique_ptr<LemmaMethod<Board128>> MakeLemmaMethod(const MoveGenerator<Board128>&,
                                                                const RecordStore&, Instructions);

}  // namespace microgo
