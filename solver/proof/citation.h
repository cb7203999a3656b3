// The leaf "citation", by which a proof rests on another, and the strategy that leads from a start
// to such leaves: the cover of a joined proof.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/game.h"
#include "solver/proof/answer.h"

namespace microgo {

// A proof that can be cited.
struct CitedProof {
  std::vector<Move> line;  // to its start, from that of the proof that cites it
  Theorem theorem;
};

class Cover final : public Strategy, private LeafKind {
 public:
  Cover(Game start, std::vector<CitedProof> proofs);

  // Adds the nodes that reduce a theorem to those proofs. Empty if they do not suffice.
  std::optional<StrategyNode> Add(std::optional<Move> after, const Theorem& theorem);

  std::vector<StrategyEdge> Edges(StrategyNode node) const override;
  std::optional<SettledNode> Settled(StrategyNode node) const override;

 private:
  struct Node {
    std::vector<StrategyEdge> edges;
    std::string cited;  // the name of a proof, for a leaf
  };

  std::string_view name() const override { return "citation"; }
  LeafWriter MakeWriter(const LemmaOutput& lemmas) const override;

  std::optional<StrategyNode> Find(const Game& game, const Theorem& theorem);
  std::optional<StrategyNode> FindAfter(const Game& game, Move move, const Theorem& theorem,
                                        const std::vector<StrategyEdge>& known);
  StrategyNode Store(Node node);

  Game start_;
  std::vector<CitedProof> proofs_;  // in the order of their lines
  std::vector<Node> nodes_;
};

}  // namespace microgo
