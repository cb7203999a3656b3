// For a program that wants the strategies in a proof, and not only the verdict on it.
#pragma once

#include <optional>
#include <span>

#include "verifier/kernel/graph.h"

namespace microgo::verifier {

struct RootedTheorem {
  Theorem theorem;
  std::optional<Link> root;  // empty if it was proved by a set
};

class Onlooker {
 public:
  virtual ~Onlooker() = default;

  // Called for each graph once it has passed: the pieces, and last the one that the verdict is
  // about. With more than one thread, calls may overlap.
  virtual void See(const Graph& graph, std::span<const RootedTheorem> theorems) = 0;
};

}  // namespace microgo::verifier
