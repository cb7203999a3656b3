// Knobs for tests and benchmarks. Users get the defaults.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace microgo {

// Each of these stops a stored result from being used under a history where it fails. Tests switch
// them off one at a time to show that each is needed. With any off, answers can be WRONG.
struct Safeguards {
  bool ban_repeats = true;     // moves are generated against the real history
  bool record_needs = true;    // a record lists the repetitions that it leans on
  bool inherit_needs = true;   // and those of its children
  bool check_needs = true;     // a look-up finds them all in the history
  bool twin_test = true;       // no proof makes its own starting board again
  bool watch_earlier = true;   // no proof makes a board from before the root
  bool count_losses = true;    // no wall is used that a captured chain could have covered
  bool compare_boards = true;  // a look-up compares stones, not hashes

  bool operator==(const Safeguards&) const = default;
};

// These only order the work. `microgo bench --without` shows what each is worth.
struct Techniques {
  bool killers = true;
  bool habits = true;
  bool lemmas = true;
  bool early_turns = true;  // see ProofNumbers

  bool operator==(const Techniques&) const = default;
};

struct Tuning {
  Safeguards safeguards;
  Techniques techniques;
  int hash_bits = 64;  // keys keep only so many of their top bits
  size_t cache_bytes =
      0;  // if not 0, the transposition table stays this size: a power of two from 64
  // One thread searches this many nodes first, so that a small solve starts no others.
  uint64_t solo_nodes = 1000;
  uint64_t nodes_before_lemmas = 2000;              // with 0 they are tried first, and on any board
  std::optional<uint64_t> nodes_before_retrograde;  // the forward search's head start
  std::optional<int> endgame_size;  // the most empty points that a static rule plays out
  bool guided = true;               // false: no guide is used or trained

  bool operator==(const Tuning&) const = default;
};

}  // namespace microgo
