#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace plumbline::detail {

/// A hash of the values' bits in order, with -0 taken as +0.
inline std::size_t hash_floats(std::initializer_list<float> values) noexcept {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;  // 2^64 / phi: odd, and well mixed
  std::uint64_t state = golden_ratio;
  for (const float value : values) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    state = (state ^ (bits << 1 == 0 ? 0 : bits)) * golden_ratio;
    state ^= state >> 32;
  }
  return static_cast<std::size_t>(state);
}

}  // namespace plumbline::detail
