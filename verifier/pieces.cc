#include "pieces.h"

#include <algorithm>
#include <future>
#include <map>
#include <mutex>

#include "compact_proof.h"

namespace microgo::verifier {
namespace {

constexpr std::string_view kJoinedSignature = "\x89MGPIECE";
constexpr size_t kDeepestPiece = 1000;
constexpr uint64_t kMostThreads = 256;
constexpr uint64_t kStepsForAByte = 10'000;

using Line = std::vector<Move>;  // from the cover's start

// It grows only as the bytes arrive, so a false length costs nothing.
std::string Take(std::istream& in, uint64_t size) {
  std::string bytes;
  while (bytes.size() < size) {
    const size_t had = bytes.size();
    bytes.resize(std::min<uint64_t>(size, had + (1 << 20)));
    if (!in.read(bytes.data() + had, static_cast<std::streamsize>(bytes.size() - had))) {
      Malformed("the file is truncated");
    }
  }
  return bytes;
}

std::string TakePart(std::istream& in, Budget& budget) {
  const uint64_t size = LittleEndian(Take(in, 8));
  budget.Allocate(size);
  std::string part = Take(in, size);
  if (!LooksCompact(part)) Malformed("a part of the file is no compact proof");
  return part;
}

class Join {
 public:
  Join(const CompactProof& cover, Budget& budget)
      : cover_(cover), game_(cover.start().game), budget_(budget) {}

  // Notes what the piece claims, and returns its line. The piece must pass before Check() counts.
  Line Add(const CompactProof& piece) {
    const Start& whole = cover_.start();
    const Start& start = piece.start();
    if (start.game.geometry.name() != game_.geometry.name() || start.game.rules != game_.rules ||
        start.history[0] != whole.history[0] || start.moves.size() < whole.moves.size() ||
        !std::equal(whole.moves.begin(), whole.moves.end(), start.moves.begin())) {
      Malformed("a piece does not continue the game that the cover names");
    }
    Line line(start.moves.begin() + whole.moves.size(), start.moves.end());
    if (line.size() > kDeepestPiece) Malformed("a piece starts over 1,000 moves on");
    for (const Claim& claim : piece.claims()) {
      if (claim.after) Malformed("a claim of a piece has \"after\"");
      budget_.Allocate(128 + line.size());
      proved_[line].push_back(claim);
    }
    return line;
  }

  // Returns only if the pieces prove the claim.
  void Check(const Claim& claim) {
    const std::optional<Line> gap = GapIn(claim);
    if (!gap) return;
    for (int s = 1; claim.after && s < cover_.symmetries().size(); ++s) {
      Claim image = claim;
      image.after = cover_.symmetries().Carry(s, *claim.after);
      if (Keeps(s, cover_.start().history) && !GapIn(image)) return;
    }
    Broken(game_, *gap, "no piece proves the claim from here");
  }

 private:
  // A symmetry that leaves every board of the history as it is carries one game onto another.
  bool Keeps(Symmetry symmetry, const std::vector<State>& history) const {
    return std::all_of(history.begin(), history.end(), [&](const State& state) {
      return cover_.symmetries().Carry(symmetry, state.board) == state.board;
    });
  }

  std::optional<Line> GapIn(const Claim& claim) {
    history_ = HistoryOf(cover_.start(), claim);
    line_.clear();
    if (claim.after) line_.push_back(*claim.after);
    return FindGap(claim);
  }

  // A line that the pieces leave unproved, or nothing.
  std::optional<Line> FindGap(const Claim& claim) {
    budget_.Step(1 + history_.size());
    const auto next = proved_.lower_bound(line_);
    if (next == proved_.end() || next->first.size() < line_.size() ||
        !std::equal(line_.begin(), line_.end(), next->first.begin())) {
      return line_;
    }
    const auto implies = [&](const Claim& piece) {
      return piece.party == claim.party && piece.margin >= claim.margin &&
             (claim.holds || !piece.holds);
    };
    if (next->first == line_ && std::any_of(next->second.begin(), next->second.end(), implies))
      return {};

    std::vector<Move> closed;
    std::map<Move, Line> open;
    for (const Move move : game_.Candidates(history_.back())) {
      const std::optional<State> state = game_.PlayAfter(history_, move);
      if (!state) continue;
      history_.push_back(*state);
      line_.push_back(move);
      if (std::optional<Line> gap = FindGap(claim)) {
        open[move] = *std::move(gap);
      } else {
        closed.push_back(move);
      }
      history_.pop_back();
      line_.pop_back();
    }
    // A finished game needs a piece of its own too.
    if (closed.empty() && open.empty()) return line_;
    if (!closed.empty() && claim.party.Includes(history_.back().to_move)) return {};
    CloseImages(closed, open);
    if (open.empty()) return {};
    const auto shorter = [](const auto& a, const auto& b) {
      return a.second.size() < b.second.size();
    };
    return std::max_element(open.begin(), open.end(), shorter)->second;
  }

  void CloseImages(const std::vector<Move>& closed, std::map<Move, Line>& open) const {
    const Symmetries& symmetries = cover_.symmetries();
    for (int s = 1; s < symmetries.size(); ++s) {
      if (!Keeps(s, history_)) continue;
      for (const Move move : closed) open.erase(symmetries.Carry(s, move));
    }
  }

  const CompactProof& cover_;
  const Game& game_;
  Budget& budget_;
  std::map<Line, std::vector<Claim>> proved_;
  std::vector<State> history_;
  Line line_;
};

CompactProof::Counts CheckPiece(CompactProof& piece, const Line& line) try {
  return piece.CheckClaims();
} catch (Refusal& refusal) {
  for (size_t i = line.size(); refusal.line && i-- > 0;) {
    refusal.line->insert(refusal.line->begin(), piece.start().game.geometry.MoveName(line[i]));
  }
  throw;
}

// Returns only if every piece up to the end of the file has passed.
CompactProof::Counts CheckPieces(std::istream& in, const Limits& limits, Join& join) {
  std::mutex mutex;  // for `in`, `join` and the three below
  CompactProof::Counts counts;
  // The steps that the whole may take grow with the file, so a small one cannot take for ever.
  uint64_t steps = limits.steps;
  bool failed = false;
  const auto work = [&] {
    std::unique_lock lock(mutex);
    try {
      while (!failed && in.peek() != std::istream::traits_type::eof()) {
        const Limits allowed{limits.memory, std::min(limits.steps, steps)};
        Budget own(allowed);
        const std::string bytes = TakePart(in, own);
        steps += kStepsForAByte * bytes.size();
        CompactProof piece(bytes, own);
        const Line line = join.Add(piece);
        lock.unlock();
        const CompactProof::Counts more = CheckPiece(piece, line);
        lock.lock();
        counts = {counts.nodes + more.nodes, counts.settled + more.settled};
        steps -= std::min(steps, allowed.steps - own.steps_left());
      }
    } catch (...) {
      if (!lock) lock.lock();
      failed = true;
      throw;
    }
  };
  // One that gets no thread is run by get().
  std::vector<std::future<void>> others;
  for (uint64_t i = 1; i < std::min(limits.threads, kMostThreads); ++i) {
    others.push_back(std::async(std::launch::async | std::launch::deferred, work));
  }
  work();
  for (std::future<void>& other : others) other.get();
  return counts;
}

}  // namespace

bool LooksJoined(std::string_view file) { return file.starts_with(kJoinedSignature); }

Verdict VerifyJoined(std::istream& in, const Limits& limits) {
  Take(in, kJoinedSignature.size());
  if (const uint64_t version = LittleEndian(Take(in, 4)); version != 1) {
    Malformed("the file has version " + std::to_string(version) +
              " of the joined form, and this checker reads version 1");
  }
  Budget budget(limits);
  const std::string cover_bytes = TakePart(in, budget);
  CompactProof cover(cover_bytes, budget);
  cover.ExpectNoTokens();
  Join join(cover, budget);
  const CompactProof::Counts counts = CheckPieces(in, limits, join);
  for (const Claim& claim : cover.claims()) join.Check(claim);
  return cover.Conclude(counts);
}

}  // namespace microgo::verifier
