// The two stores that all threads share, and how they divide one allowance of memory.
#pragma once

#include <cstddef>
#include <cstdint>

#include "solver/proof/record_store.h"
#include "solver/search/transposition_table.h"

namespace microgo {

class Tables {
 public:
  Tables(size_t allowance, size_t record_unit);

  RecordStore& records() { return records_; }
  const RecordStore& records() const { return records_; }
  TranspositionTable& numbers() { return numbers_; }
  size_t allowance() const { return allowance_; }
  size_t bytes() const {
    return records_.arena_bytes() + records_.index_bytes() + numbers_.bytes();
  }

  // Call it while no thread is searching. Both stores start small and grow on demand; when memory
  // runs short, numbers give way to records. False if records need room that cannot be found.
  bool Rebalance(int64_t numbers_wanted, int threads);

 private:
  size_t Free() const { return allowance_ - bytes(); }
  // Shrinks the cache until so many bytes are free.
  bool Release(size_t bytes);
  void GiveRestToArena() { records_.LimitArena(records_.arena_bytes() + Free()); }

  size_t allowance_;
  RecordStore records_;
  TranspositionTable numbers_;
};

}  // namespace microgo
