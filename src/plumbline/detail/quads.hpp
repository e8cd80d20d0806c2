#pragma once

// Four floats side by side, for first stages that decide in binary32 with no branch. They use the
// compiler's own vectors, and so cost no dispatch.

#include <array>
#include <bit>
#include <cstdint>

#include "plumbline/vec3.hpp"

namespace plumbline::detail {

/// The largest relative error of one rounding to binary32.
inline constexpr float float_roundoff = 0x1p-24F;

using Quad = float __attribute__((vector_size(16)));
using QuadMask = std::int32_t __attribute__((vector_size(16)));

inline Quad quad_of(const Vec3& v, float last) noexcept { return Quad{v.x, v.y, v.z, last}; }

inline bool any_lane(QuadMask mask) noexcept {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(mask);
  return (halves[0] | halves[1]) != 0;
}

/// Bit i is set if lane i is.
inline unsigned bits_of(QuadMask mask) noexcept {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(mask & QuadMask{1, 2, 4, 8});
  const std::uint64_t both = halves[0] | halves[1];
  return static_cast<unsigned>(both | both >> 32);
}

/// Each gives `b` in a lane where `a` is NaN.
inline Quad lesser(Quad a, Quad b) noexcept { return a < b ? a : b; }
inline Quad greater(Quad a, Quad b) noexcept { return a > b ? a : b; }

inline Quad magnitude_of(Quad v) noexcept {
  constexpr std::int32_t all_but_sign = 0x7fffffff;
  return std::bit_cast<Quad>(std::bit_cast<QuadMask>(v) & all_but_sign);
}

}  // namespace plumbline::detail
