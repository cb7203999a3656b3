#include "formats/sgf/annotator.h"

#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "formats/sgf/charset.h"

namespace microgo::sgf {
namespace {

constexpr char kNoteStart[] = "{microgo: ";
constexpr char kMarkingNoteStart[] = "{microgo ??: ";

std::optional<Extent> FindNote(std::string_view comment) {
  const size_t begin = std::min(comment.find(kNoteStart), comment.find(kMarkingNoteStart));
  const size_t end = comment.find('}', begin);
  if (end == std::string_view::npos) return std::nullopt;
  return Extent{begin, end + 1};
}

// SGF allows a node only one of these.
bool JudgesAMove(const Value& value) {
  return value.name == "BM" || value.name == "TE" || value.name == "DO" || value.name == "IT";
}

struct SideLine {
  std::string move;   // the first: "Bbb"
  bool ours = false;  // a note on its first node and its last, and nothing of the user's
};

SideLine Examine(std::string_view variation) {
  const absl::StatusOr<MainLine> line = ParseMainLine(variation, 1);
  if (!line.ok()) return {};
  SideLine side;
  bool first_noted = false;
  bool last_noted = false;
  bool added_to = line->lines > 1;
  for (const Value& value : line->values) {
    if (value.name == "B" || value.name == "W") {
      if (side.move.empty()) side.move = value.name + value.text;
    } else if (const auto note = value.name == "C" ? FindNote(value.text) : std::nullopt) {
      first_noted |= value.node == 0;
      last_noted |= value.node + 1 == std::ssize(line->nodes);
      added_to |= note->In(value.text) != value.text;
    } else {
      added_to |= value.name != "TE";
    }
  }
  side.ours = first_noted && last_noted && !added_to;
  return side;
}

}  // namespace

std::string FormatNote(const std::string& text, bool marks_a_mistake) {
  return absl::StrCat(marks_a_mistake ? kMarkingNoteStart : kNoteStart, text, "}");
}

void Annotator::Note(int node, const std::string& text, bool mistake) {
  const Value* comment = nullptr;
  const Value* mark = nullptr;
  std::optional<Extent> earlier;
  for (const Value& value : ValuesOf(node)) {
    if (JudgesAMove(value)) mark = &value;
    if (value.name != "C" || earlier) continue;
    comment = &value;
    if (const auto note = FindNote(value.extent.In(record_.text)))
      earlier = {value.extent.begin + note->begin, value.extent.begin + note->end};
  }
  const bool our_mark = mark != nullptr && mark->name == "BM" && mark->text == "2" && earlier &&
                        earlier->In(record_.text).starts_with(kMarkingNoteStart);
  const size_t end = record_.line.nodes[node].extent.end;
  if (mistake && mark == nullptr) Insert(end, "BM[2]");
  if (!mistake && our_mark) edits_.push_back({{mark->property, mark->extent.end + 1}, ""});
  const std::string note = FormatNote(text, mistake && (mark == nullptr || our_mark));
  if (earlier) {
    edits_.push_back({*earlier, note});
  } else if (comment != nullptr) {
    Insert(comment->extent.end, comment->text.empty() ? note : "\n" + note);
  } else {
    Insert(end, "C[" + note + "]");
  }
}

void Annotator::OfferInstead(int node, std::vector<std::string> variations) {
  if (node == 0) return;
  for (const Extent extent : SideLinesAfter(node - 1)) {
    const std::string_view text = extent.In(record_.text);
    const SideLine side = Examine(text);
    const auto same = std::find_if(variations.begin(), variations.end(), [&](const auto& each) {
      return Examine(each).move == side.move;
    });
    if (side.ours) {
      edits_.push_back({extent, same == variations.end() ? "" : *same});
    }
    if (same != variations.end()) variations.erase(same);
  }
  // Beside a node that sets stones up or has another move, they would start from the wrong board.
  const std::span<const Value> values = ValuesOf(node);
  const auto changes = std::count_if(values.begin(), values.end(), [](const Value& value) {
    return value.name == "B" || value.name == "W" || value.name == "AB" || value.name == "AW" ||
           value.name == "AE";
  });
  if (changes == 1 && !variations.empty()) AddVariations(node - 1, absl::StrJoin(variations, "\n"));
}

void Annotator::Continue(int node, std::vector<std::string> variations) {
  for (const Extent extent : SideLinesAfter(node)) std::erase(variations, extent.In(record_.text));
  if (!variations.empty()) AddVariations(node, absl::StrJoin(variations, "\n"));
}

std::string Annotator::Finish() {
  std::stable_sort(edits_.begin(), edits_.end(), [](const Edit& a, const Edit& b) {
    return std::pair(a.replaced.begin, a.rank) < std::pair(b.replaced.begin, b.rank);
  });
  std::string text;
  size_t copied = 0;
  for (const Edit& edit : edits_) {
    text.append(record_.text, copied, edit.replaced.begin - copied);
    text += edit.text;
    copied = edit.replaced.end;
  }
  text.append(record_.text, copied);
  if (record_.marked_charset.empty()) return text;
  return Convert(text, kUtf8, record_.marked_charset).value_or(text);
}

std::span<const Value> Annotator::ValuesOf(int node) const {
  const std::vector<Value>& values = record_.line.values;
  const auto first = [&](int wanted) {
    return std::partition_point(values.data(), values.data() + values.size(),
                                [&](const Value& value) { return value.node < wanted; });
  };
  return {first(node), first(node + 1)};
}

std::span<const Extent> Annotator::SideLinesAfter(int node) const {
  if (SharesTreeWithNext(node)) return {};
  return record_.line.trees[record_.line.nodes[node].tree].side_lines;
}

bool Annotator::SharesTreeWithNext(int node) const {
  const std::vector<Node>& nodes = record_.line.nodes;
  return node + 1 < static_cast<int>(nodes.size()) && nodes[node + 1].tree == nodes[node].tree;
}

void Annotator::AddVariations(int node, const std::string& variations) {
  const MainLine& line = record_.line;
  const size_t closing = line.trees[line.nodes[node].tree].extent.end - 1;
  // The rest of the main line must become the first variation.
  const bool splits = SharesTreeWithNext(node);
  const size_t next = splits ? line.nodes[node + 1].extent.begin : 0;
  if (splits) edits_.push_back({{next, next}, "\n(", 1});
  edits_.push_back({{closing, closing},
                    (splits ? ")\n" : "\n") + variations,
                    static_cast<int>(line.nodes.size()) - node});
}

void Annotator::Insert(size_t offset, const std::string& text) {
  edits_.push_back({{offset, offset}, text});
}

}  // namespace microgo::sgf
