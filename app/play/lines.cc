#include "app/play/lines.h"

#include <algorithm>

#include "app/play/hunch.h"

namespace microgo::play {
namespace {

// What it is worth to play a natural move in place of the proof's. In nodes, so that a line
// repeats.
constexpr uint64_t kNodesForAPass = 20000;
constexpr uint64_t kNodesForAStone = 4000;
constexpr size_t kStonesTried = 3;

// Moves from different proofs need not bring the end nearer, hence the limit.
template <class Choose>
std::vector<Move> PlayUntilTheEnd(Game& game, Choose choose) {
  std::vector<Move> line;
  while (!game.Finished() && std::ssize(line) < 8 * game.geometry().points()) {
    const std::optional<Move> move = choose();
    if (!move) break;
    line.push_back(*move);
    game.Play(*move);
  }
  return line;
}

bool HasStoodBefore(const Game& game) {
  return std::count(game.positions().begin(), game.positions().end(), game.position()) > 1;
}

// The liberties of the other side's weakest chains, which is where dead stones are taken.
std::vector<Move> Attacks(const Game& game) {
  const Chains<WideBoard> chains = game.generator().FindChains(game.board());
  const Word128 empty = game.generator().Empty(game.board());
  std::vector<Word128> liberties;
  for (const auto& chain : chains[Opponent(game.to_move())])
    liberties.push_back(chain.halo & empty);
  std::stable_sort(liberties.begin(), liberties.end(),
                   [](Word128 a, Word128 b) { return Count(a) < Count(b); });
  std::vector<Move> moves;
  Word128 seen = 0;
  for (const Word128 points : liberties) {
    for (const int point : Points(points & ~seen)) {
      if (!game.Check(Move::At(point))) moves.push_back(Move::At(point));
    }
    seen |= points;
  }
  return moves;
}

std::optional<Move> KeepLead(Analyst& analyst, const Game& game, int lead, bool exact,
                             const Budget& trying, const Budget& budget) {
  std::vector<Move> natural = exact ? Attacks(game) : OrderMoves(game).moves;
  natural.resize(std::min(natural.size(), kStonesTried));
  if (exact) natural.insert(natural.begin(), Move::Pass());
  for (const Move move : natural) {
    const Game after = game.After(move);
    if (trying.Spent() || HasStoodBefore(after)) continue;
    const auto attempt =
        analyst.Force(after, game.to_move(), lead,
                      trying.WithNodes(move.is_pass() ? kNodesForAPass : kNodesForAStone));
    if (attempt && attempt->succeeds) return move;
  }
  const auto attempt = analyst.Force(game, game.to_move(), lead, budget);
  return attempt ? attempt->move : std::nullopt;
}

}  // namespace

// Only one has to survive each length, so the others wait their turn.
Move LongestResistance(Analyst& analyst, const Game& game, const std::vector<Move>& moves,
                       const Budget& budget) {
  size_t best = 0;
  for (int plies = 1; best + 1 < moves.size() && !budget.Spent(); plies += 2) {
    for (size_t i = best;; ++i) {
      if (i == moves.size()) return moves[best];
      const std::optional<bool> lost =
          analyst.WinsWithin(game.After(moves[i]), Opponent(game.to_move()), plies, budget);
      if (!lost) return moves[i];
      if (*lost) continue;
      best = i;
      break;
    }
  }
  return moves[best];
}

std::vector<Move> LongestLine(Analyst& analyst, Game game, Colour winner, uint64_t effort,
                              const Budget& budget) {
  const Budget trying = budget.Share(0.5).WithNodes(effort);
  int within = 0;  // the winner's last quick win, which may have left his other proof
  return PlayUntilTheEnd(game, [&]() -> std::optional<Move> {
    if (game.to_move() != winner)
      return LongestResistance(analyst, game, OrderMoves(game).moves, trying);
    within -= 2;
    for (int plies = 1; !trying.Spent(); plies += 2) {
      const std::optional<bool> wins = analyst.WinsWithin(game, winner, plies, trying);
      if (wins == true) within = plies;
      if (wins != false) break;
    }
    return within > 0 ? analyst.QuickWin(game, within, budget) : analyst.WinningMove(game, budget);
  });
}

std::vector<Move> CountedLine(Analyst& analyst, Game game, std::array<std::optional<int>, 2> leads,
                              const Budget& budget) {
  const Budget trying = budget.Share(0.5);
  const bool exact = leads[kBlack] && leads[kWhite] && *leads[kBlack] == -*leads[kWhite];
  return PlayUntilTheEnd(game, [&]() -> std::optional<Move> {
    const std::optional<int> lead = leads[game.to_move()];
    if (!lead) return OrderMoves(game).moves.front();
    return KeepLead(analyst, game, *lead, exact, trying, budget);
  });
}

std::vector<Move> DrawnLine(Analyst& analyst, Game game, const Budget& budget) {
  const size_t start = game.moves().size();
  return PlayUntilTheEnd(game, [&]() -> std::optional<Move> {
    const auto played = static_cast<int>(game.moves().size() - start);
    if (played > 0 && (HasStoodBefore(game) || played == game.geometry().points()))
      return std::nullopt;
    for (const Move move : OrderMoves(game).moves) {
      if (analyst.Rate(game, move, budget) == Outcome::kDraw) return move;
    }
    return std::nullopt;
  });
}

Game AfterLine(Game game, const std::vector<Move>& line) {
  for (const Move move : line) game.Play(move);
  return game;
}

}  // namespace microgo::play
