#include "verifier/io/old_cover.h"

#include <algorithm>
#include <map>

#include "verifier/io/onlooker.h"
#include "verifier/io/reasons.h"

namespace microgo::verifier {
namespace {

class OneCitation final : public Hints {
 public:
  explicit OneCitation(const Theorem& theorem) : theorem_(theorem) {}

  uint64_t Token() override { return 0; }  // the identity
  Move WinningMove(const State& /*state*/) override { return kPass; }
  Theorem Cited() override { return theorem_; }

 private:
  const Theorem& theorem_;
};

class CoverFinder {
 public:
  CoverFinder(const CompactHeader& cover, const Shelf& pieces, Budget& budget)
      : cover_(cover),
        game_(cover.start.game()),
        pieces_(pieces),
        budget_(budget),
        graph_(game_, cover.symmetries, kUsualNodes, budget),
        citation_(graph_.UseLeafKind("citation", 0)) {}

  const Graph& graph() const { return graph_; }

  RootedTheorem Prove(const PlacedBound& placed) {
    const Start start = cover_.StartOf(placed);
    budget_.Allocate(2 * start.history().size_bytes());
    bound_ = placed.bound;
    gap_.clear();
    std::optional<Link> root = Find(start);
    const std::vector<Move> gap = gap_;
    for (int s = 1; placed.after && !root && s < graph_.symmetries().size(); ++s) {
      if (!Keeps(s, cover_.start)) continue;
      root = Find(cover_.StartOf({graph_.symmetries().Carry(s, *placed.after), bound_}));
      if (root) root = Through(s, *root);
    }
    if (root) return {graph_.Prove(start, bound_, *root), root};
    Broken(game_, {gap.begin() + cover_.start.moves().size(), gap.end()},
           "no piece proves the claim from here");
  }

 private:
  static constexpr uint32_t kUsualNodes = 256;

  // A symmetry that leaves every board of the history as it is carries one game onto another.
  bool Keeps(Symmetry symmetry, const Start& start) const {
    return std::ranges::all_of(start.history(), [&](const State& state) {
      return graph_.symmetries().Carry(symmetry, state.board) == state.board;
    });
  }

  // The node of a board, as seen from the board that `symmetry` carries onto it.
  Link Through(Symmetry symmetry, Link link) const {
    return {link.node, graph_.symmetries().Then(symmetry, link.symmetry)};
  }

  // If there is no node, `gap_` has the moves to the deepest position that lacks one.
  std::optional<Link> Find(const Start& start) {
    budget_.Step(start.history().size());
    const State& state = start.state();
    const std::string name = ProofName(start);
    gap_ = start.moves();
    if (!pieces_.HasAnyFrom(name)) return std::nullopt;
    if (const std::optional<Theorem> theorem = pieces_.Find(name, bound_, SIZE_MAX, budget_)) {
      OneCitation hints(*theorem);
      return Link{state.over ? graph_.AddEnding(state, bound_.party)
                             : graph_.AddLeaf(citation_, state, bound_.party, hints)};
    }
    std::map<Move, Link> closed;
    std::map<Move, std::vector<Move>> gaps;
    for (const Move move : game_.Candidates(state)) {
      if (!game_.PlayAfter(start.history(), move)) continue;
      Start next = start;
      next.Play(move);
      if (const std::optional<Link> link = Find(next)) {
        if (bound_.party.Includes(state.to_move)) {
          return Link{graph_.AddOneMove(state, bound_.party, {*link, move})};
        }
        closed[move] = *link;
      } else {
        gaps[move] = gap_;
      }
    }
    CloseImages(start, closed, gaps);
    gap_ = start.moves();
    for (const auto& [move, gap] : gaps) gap_ = gap.size() > gap_.size() ? gap : gap_;
    // A finished game needs a piece of its own too.
    if (closed.empty() || !gaps.empty()) return std::nullopt;
    std::vector<Edge> edges;
    edges.reserve(closed.size());
    for (const auto& [move, link] : closed) edges.push_back({link, move});
    return Link{graph_.AddAllReplies({graph_.game(), state}, bound_.party, edges)};
  }

  void CloseImages(const Start& start, std::map<Move, Link>& closed,
                   std::map<Move, std::vector<Move>>& gaps) const {
    for (int s = 1; s < graph_.symmetries().size(); ++s) {
      if (!Keeps(s, start)) continue;
      std::erase_if(gaps, [&](const auto& gap) {
        const auto image = closed.find(graph_.symmetries().Carry(s, gap.first));
        if (image != closed.end()) closed[gap.first] = Through(s, image->second);
        return image != closed.end();
      });
    }
  }

  const CompactHeader& cover_;
  const Game& game_;
  const Shelf& pieces_;
  Budget& budget_;
  Graph graph_;
  NodeKind citation_;
  Bound bound_;
  std::vector<Move> gap_;
};

}  // namespace

std::vector<Theorem> ProveOldCover(const CompactHeader& cover, const Shelf& pieces, Budget& budget,
                                   Onlooker* onlooker) {
  CoverFinder finder(cover, pieces, budget);
  std::vector<Theorem> theorems;
  theorems.reserve(cover.bounds.size());
  std::vector<RootedTheorem> rooted;
  for (const PlacedBound& placed : cover.bounds)
    theorems.push_back(rooted.emplace_back(finder.Prove(placed)).theorem);
  if (onlooker != nullptr) onlooker->See(finder.graph(), rooted);
  return theorems;
}

}  // namespace microgo::verifier
