// Answers queries by lemmas, in turns with the search of the whole board. docs/lemmas.md says how.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <type_traits>

#include "solver/endgame/endgames.h"
#include "solver/search/busy_table.h"
#include "solver/search/context.h"

namespace microgo {

// Small boards share the code of those up to 64 points, which shortens the build.
template <class B>
using ZoneWord = std::conditional_t<sizeof(typename B::Word) <= 8, uint64_t, Word128>;

template <class B>
class LemmaMethod {
 public:
  using Word = typename B::Word;

  // The attempts at one query.
  class Rounds {
   public:
    virtual ~Rounds() = default;

    // Whether the next round should be theirs, after so many nodes of the other search.
    virtual bool AreDue(uint64_t tree_nodes) = 0;
    virtual std::optional<Finding> Run() = 0;

    virtual uint64_t nodes() const = 0;
    virtual int64_t numbers_kept() const = 0;
  };

  // How a turn at a leaf has ended.
  struct Turn {
    enum : uint8_t { kGivenUp, kSettled, kPaused, kOutOfRoom } end = kGivenUp;
    Settlement<Word> settlement = {};
  };

  // For one thread of the other search.
  class Settler {
   public:
    virtual ~Settler() = default;

    // Whether to try a node whose proof would otherwise be of size `cost`, as that search guesses.
    virtual bool Wants(float cost) const = 0;
    // The owner is to move. After a pause, call it again.
    virtual Turn Settle(const B& board, const Demand& demand, float cost) = 0;

    virtual uint64_t nodes() const = 0;
    virtual int64_t numbers_kept() const = 0;
  };

  virtual ~LemmaMethod() = default;

  // Null if lemmas are only for leaves. `walls` has each thread's static rule. The context must
  // outlive the result.
  virtual std::unique_ptr<Rounds> Begin(const Context<B>& context,
                                        std::span<Endgames<Word>* const> walls) = 0;
  virtual std::unique_ptr<Settler> MakeSettler(const Context<B>& context,
                                               BusyTable* busy) const = 0;
  // See QuerySolver.
  virtual void Learn(std::string_view lemmas, Tables& tables) const = 0;
  // The leaf that rests on the lemma `id`, which `symmetry` carries onto the real board.
  virtual SettledNode Leaf(RecordId id, int symmetry) const = 0;
};

// Null if lemmas have not been argued for these rules, or have no guide. The arguments must outlive
// the result.
template <class B>
std::unique_ptr<LemmaMethod<B>> MakeLemmaMethod(const MoveGenerator<B>& generator,
                                                const RecordStore& records,
                                                Instructions instructions);

}  // namespace microgo
