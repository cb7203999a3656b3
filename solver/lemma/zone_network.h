// The weights of the zone guide. Rows chosen by a zone's features are summed into 64 units, and 16
// more give the log sizes of a proof and of a refutation.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "core/bits.h"

namespace microgo {

// The rows that a zone and an aim select.
struct ZoneInput {
  static constexpr int kRowBits = 13;
  static constexpr int kMostRows = 3 * kMaxPoints;

  // Features that share a row by chance must make do with it.
  void Add(uint32_t hash) { rows[count++] = hash >> (32 - kRowBits); }

  std::array<uint16_t, kMostRows> rows;
  int count = 0;
  float slack;
  bool owner_moves;
};

struct ZoneNetwork {
  static constexpr int kRows = 1 << ZoneInput::kRowBits;
  static constexpr int kWide = 64;
  static constexpr int kNarrow = 16;
  static constexpr float kRowStep = 1.0F / 64;
  static constexpr float kHopeless = 40;  // the largest log size

  using Wide = std::array<float, kWide>;
  using Narrow = std::array<float, kNarrow>;

  struct Head {
    Wide wide_bias;
    Wide by_slack;
    std::array<Narrow, kWide> dense;
    Narrow bias;
    std::array<Narrow, 2> output;
    std::array<float, 8> output_bias;  // the first two
  };

  struct Activity {
    Wide wide;
    Narrow narrow;
    std::array<float, 2> logs;  // of the sizes of a win and of a loss, for the owner
  };

  void Run(const ZoneInput& input, Activity& activity) const {
    // Each 16-bit lane of a row holds two units, which two shifts part.
    using Shorts [[gnu::vector_size(32), gnu::aligned(1), gnu::may_alias]] = int16_t;
    using Pairs [[gnu::vector_size(32), gnu::aligned(1), gnu::may_alias]] = uint16_t;
    Pairs parted[4] = {};
    for (int r = 0; r < input.count; ++r) {
      const auto* const row = reinterpret_cast<const Pairs*>(&rows[input.rows[r]]);
#pragma GCC unroll 4
      for (int v = 0; v < 2; ++v) {
        parted[v] += Pairs(Shorts(row[v] << 8) >> 8);
        parted[2 + v] += Pairs(Shorts(row[v]) >> 8);
      }
    }
    std::array<int16_t, kWide> sums;
    std::memcpy(&sums, parted, sizeof sums);
    const Head& head = heads[input.owner_moves];
    for (int i = 0; i < kWide; ++i) {
      const float sum = kRowStep * sums[i] + head.wide_bias[i] + input.slack * head.by_slack[i];
      activity.wide[i] = sum > 0 ? sum : 0;
    }
    using Vector [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;
    constexpr int kVectors = sizeof(Narrow) / sizeof(Vector);
    // Four sums, so that no addition waits for the last.
    Vector dense[4][kVectors] = {};
    for (int i = 0; i < kWide; i += 4) {
#pragma GCC unroll 4
      for (int k = 0; k < 4; ++k) {
        const auto* const weights = reinterpret_cast<const Vector*>(&head.dense[i + k]);
#pragma GCC unroll 4
        for (int v = 0; v < kVectors; ++v) dense[k][v] += activity.wide[i + k] * weights[v];
      }
    }
    Vector outputs[2] = {};
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) {
      Vector sum = (dense[0][v] + dense[1][v]) + (dense[2][v] + dense[3][v]) +
                   reinterpret_cast<const Vector*>(&head.bias)[v];
      sum = sum > 0 ? sum : 0;
      reinterpret_cast<Vector*>(&activity.narrow)[v] = sum;
#pragma GCC unroll 4
      for (int k = 0; k < 2; ++k)
        outputs[k] += sum * reinterpret_cast<const Vector*>(&head.output[k])[v];
    }
#pragma GCC unroll 4
    for (int k = 0; k < 2; ++k) {
      const Vector& o = outputs[k];
      activity.logs[k] =
          head.output_bias[k] + (((o[0] + o[1]) + (o[2] + o[3])) + ((o[4] + o[5]) + (o[6] + o[7])));
    }
  }

  // In kRowStep. A row has unit i, and then unit i + 32.
  alignas(64) std::array<std::array<int8_t, kWide>, kRows> rows;
  std::array<Head, 2> heads;  // by whether the owner moves
};

}  // namespace microgo
