// Whether a solve goes in pieces, and how: for a run that must outlive its process, its memory or
// its machine.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

namespace microgo::jobs {

class WorkerPool;
class PieceStore;

enum class Splitting : uint8_t {
  kIfMemoryRunsOut,
  kNever,  // for a caller that needs the answer's strategy
  kAlways,
};

struct Plan {
  Splitting splitting = Splitting::kIfMemoryRunsOut;
  bool proofs = false;                // whether each piece's proof is kept, to be joined
  std::shared_ptr<PieceStore> store;  // of this problem alone; null: in memory
  WorkerPool* pool = nullptr;         // null: this process
  std::optional<double> piece_nodes;  // the size to aim at; empty for what suits memory and workers
  double piece_seconds = 180;
  uint64_t least_memory = 64 << 20;  // with less, pieces are too slow to start on unasked
};

}  // namespace microgo::jobs
