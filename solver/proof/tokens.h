// The numbers of which a compact proof is made: seven bits to a byte, the lowest first.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace microgo {

inline void AppendToken(std::string& bytes, uint64_t token) {
  for (; token >= 0x80; token >>= 7) bytes += static_cast<char>(token | 0x80);
  bytes += static_cast<char>(token);
}

// Past the end every token is 0.
inline uint32_t TakeToken(std::string_view& bytes) {
  uint32_t token = 0;
  for (int shift = 0; !bytes.empty() && shift < 32; shift += 7) {
    const auto byte = static_cast<uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    token |= uint32_t{byte & 0x7FU} << shift;
    if (byte < 0x80) break;
  }
  return token;
}

}  // namespace microgo
