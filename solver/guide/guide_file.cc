// Reads and writes guides. docs/formats.md has the layout.
#include "solver/guide/guide_file.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstring>

#include "absl/strings/str_cat.h"
#include "core/status_macros.h"
#include "solver/guide/features.h"
#include "solver/guide/guide.h"
#include "solver/guide/point_codes.h"
#include "solver/guide/weights.h"

namespace microgo {
namespace {

static_assert(std::endian::native == std::endian::little, "guide files are little-endian");

constexpr std::string_view kMagic = "microgo-guide\n";
constexpr uint8_t kPointsVersion = 1;

template <class Head>
constexpr size_t kHeadBytes = offsetof(Head, output_bias) + sizeof(Head::output_bias);

// Follows the magic text.
struct Header {
  uint8_t version;
  uint8_t shape;
  uint8_t width;  // 0 for every board
  uint8_t height;
  uint8_t liberties;
  uint8_t removal;
  uint8_t suicide;
  uint8_t goal;

  Rules rules() const {
    return {.liberties = liberties,
            .removal = Removal{removal},
            .suicide = Suicide{suicide},
            .goal = Goal{goal}};
  }
};

// A row in half the bytes: each weight is `unit` times two to the power `shift`.
struct PackedRow {
  uint8_t shift;
  int8_t unit[PatternLayers::kWide];
};

constexpr int kLargestShift = 8;

PackedRow Pack(const PatternLayers::Row& row) {
  int largest = 0;
  for (const int weight : row.unit) largest = std::max(largest, std::abs(weight));
  PackedRow packed{};
  const auto rounded = [&](int size) { return (size + (1 << packed.shift >> 1)) >> packed.shift; };
  while (rounded(largest) > INT8_MAX && packed.shift < kLargestShift) ++packed.shift;
  for (int i = 0; i < PatternLayers::kWide; ++i) {
    const int size = std::min(rounded(std::abs(row.unit[i])), INT8_MAX);
    packed.unit[i] = static_cast<int8_t>(row.unit[i] < 0 ? -size : size);
  }
  return packed;
}

template <class T>
T Take(std::string_view& bytes) {
  T value;
  std::memcpy(&value, bytes.data(), sizeof value);
  bytes.remove_prefix(sizeof value);
  return value;
}

void Append(std::string& bytes, const void* data, size_t size) {
  bytes.append(static_cast<const char*>(data), size);
}

absl::Status Damaged() { return absl::InvalidArgumentError("the guide is damaged or cut short"); }

absl::StatusOr<Header> TakeHeader(std::string_view& bytes) {
  if (!bytes.starts_with(kMagic)) return absl::InvalidArgumentError("this is not a guide file");
  if (bytes.size() < kMagic.size() + sizeof(Header) + sizeof(uint64_t)) return Damaged();
  bytes.remove_prefix(kMagic.size());
  const auto header = Take<Header>(bytes);
  if (header.version > kGuideFormatVersion) {
    return absl::InvalidArgumentError(absl::StrCat("the guide has format version ", header.version,
                                                   ", and this program reads only up to ",
                                                   kGuideFormatVersion));
  }
  if (header.version == 0 || header.shape > 3 || header.removal > 1 || header.suicide > 1 ||
      header.goal > 3 || !header.rules().Validate().ok()) {
    return Damaged();
  }
  return header;
}

// False for weights that no training gives, with which a size could come out as not a number.
template <class Head>
bool ReadHead(std::string_view bytes, Head& head) {
  std::memcpy(&head, bytes.data(), kHeadBytes<Head>);
  const auto tame = [](const auto& weights) {
    return std::all_of(std::begin(weights), std::end(weights),
                       [](float weight) { return std::abs(weight) < 1e9F; });
  };
  return tame(head.dense_bias) && tame(head.output[0]) && tame(head.output[1]) &&
         tame(head.output_bias);
}

absl::StatusOr<Guide> ReadPoints(std::string_view bytes, const Geometry& board,
                                 const Rules& rules) {
  const auto weights = std::make_shared<PointWeights>();
  weights->rows.resize(board.points() * kCodes + CountContexts(board.points(), rules));
  const size_t row_bytes = weights->rows.size() * sizeof(PointLayers::Row);
  if (bytes.size() != row_bytes + kHeadBytes<PointLayers::Head>) return Damaged();
  std::memcpy(weights->rows.data(), bytes.data(), row_bytes);
  if (!ReadHead(bytes.substr(row_bytes), weights->head)) return Damaged();
  return Guide(board, rules, std::shared_ptr<const PointWeights>(weights));
}

absl::StatusOr<Guide> ReadPatterns(std::string_view bytes, const std::optional<Geometry>& board,
                                   const Rules& rules) {
  if (bytes.size() != kFeatureRows * sizeof(PackedRow) + kHeadBytes<PatternLayers::Head>)
    return Damaged();
  const auto weights = std::make_shared<PatternWeights>();
  weights->rows.resize(kFeatureRows);
  for (PatternLayers::Row& row : weights->rows) {
    const auto packed = Take<PackedRow>(bytes);
    if (packed.shift > kLargestShift) return Damaged();
    const auto scale = static_cast<int16_t>(1 << packed.shift);
    for (int i = 0; i < PatternLayers::kWide; ++i)
      row.unit[i] = static_cast<int16_t>(packed.unit[i] * scale);
  }
  if (!ReadHead(bytes, weights->head)) return Damaged();
  return Guide(board, rules, std::shared_ptr<const PatternWeights>(weights));
}

}  // namespace

absl::StatusOr<Rules> RulesOfGuideFile(std::string_view bytes) {
  MICROGO_ASSIGN_OR_RETURN(const Header header, TakeHeader(bytes));
  return header.rules();
}

absl::StatusOr<Guide> Guide::Parse(std::string_view bytes) {
  const std::string_view whole = bytes;
  MICROGO_ASSIGN_OR_RETURN(const Header header, TakeHeader(bytes));
  std::string_view checksum = whole.substr(whole.size() - sizeof(uint64_t));
  bytes.remove_suffix(checksum.size());
  if (Take<uint64_t>(checksum) != XXH3_64bits(whole.data(), whole.size() - sizeof(uint64_t)))
    return Damaged();
  if (header.version != kPointsVersion && header.width == 0)
    return ReadPatterns(bytes, std::nullopt, header.rules());
  const auto board = Geometry::Make(Shape{header.shape}, header.width, header.height);
  if (!board.ok()) return Damaged();
  return header.version == kPointsVersion ? ReadPoints(bytes, *board, header.rules())
                                          : ReadPatterns(bytes, *board, header.rules());
}

std::string Guide::Serialize() const {
  const auto byte = [](auto value) { return static_cast<uint8_t>(value); };
  const Header header{byte(points_ ? kPointsVersion : kGuideFormatVersion),
                      byte(board_ ? board_->shape() : Shape{}),
                      byte(board_ ? board_->width() : 0),
                      byte(board_ ? board_->height() : 0),
                      byte(rules_.liberties),
                      byte(rules_.removal),
                      byte(rules_.suicide),
                      byte(rules_.goal)};
  std::string bytes(kMagic);
  Append(bytes, &header, sizeof header);
  if (points_) {
    Append(bytes, points_->rows.data(), points_->rows.size() * sizeof(PointLayers::Row));
    Append(bytes, &points_->head, kHeadBytes<PointLayers::Head>);
  } else {
    for (const PatternLayers::Row& row : patterns_->rows) {
      const PackedRow packed = Pack(row);
      Append(bytes, &packed, sizeof packed);
    }
    Append(bytes, &patterns_->head, kHeadBytes<PatternLayers::Head>);
  }
  const uint64_t checksum = XXH3_64bits(bytes.data(), bytes.size());
  Append(bytes, &checksum, sizeof checksum);
  return bytes;
}

}  // namespace microgo
