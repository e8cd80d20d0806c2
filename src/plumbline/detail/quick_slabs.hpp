#pragma once

// The quick stage of a segment against an Aabb: the slab test in binary32.

#include <limits>

#include "plumbline/detail/quads.hpp"
#include "plumbline/detail/quick.hpp"

namespace plumbline::detail {

/// When the line from + t·(to - from) is in each slab: those of x, y and z, and a fourth that holds
/// t from 0 to 1. A t is infinite only if it is huge, or the segment is parallel to the slab.
struct SlabTimes {
  // By bounded.hpp, a t is rounded 3 times: two differences and their quotient. An entry is
  // compared with an exit, which makes 6, and the product that widens the entry makes 7. The sum
  // after it costs nothing, since rounding cannot carry a number past a float. In binary32,
  // 1 - 9u is exact, and 1 + 9u rounds to 1 + 8u, which still leaves one u to spare.
  // Filter bound:
  static constexpr float relative_error = 9 * float_roundoff;
  // Under flush-to-zero a numerator may lose 2^-126. With a divisor over this, t then loses under
  // 2^-66. So an entry and an exit together lose less than this, with any underflow of their own.
  // Filter bound:
  static constexpr float tiny = 0x1p-60F;

  Quad entries;
  Quad exits;
  QuadMask is_usable;  ///< Whether the bounds hold for the slab, and its size is not negative.

  /// For an `entry` that is not negative: an exit before this is surely before the exact entry.
  static Quad earliest(Quad entry) noexcept { return entry * (1 - relative_error) - tiny; }

  /// And an exit after this is surely after it.
  static Quad latest(Quad entry) noexcept { return entry * (1 + relative_error) + tiny; }
};

[[gnu::always_inline]] inline SlabTimes slab_times(const Vec3& position, const Vec3& size,
                                                   const Vec3& from, const Vec3& to) noexcept {
  const Quad start = quad_of(from, 0);
  const Quad end = quad_of(to, 1);
  const Quad lo = quad_of(position, 0);
  const Quad hi = lo + quad_of(size, 1);
  const Quad dir = end - start;
  const Quad at_lo = (lo - start) / dir;
  const Quad at_hi = (hi - start) / dir;
  const Quad entries = lesser(at_lo, at_hi);
  const Quad exits = greater(at_hi, at_lo);
  const Quad extent = magnitude_of(dir) + magnitude_of(lo - start) + magnitude_of(hi - start);
  const QuadMask is_usable = (entries <= exits) & (lo <= hi) &
                             (extent <= std::numeric_limits<float>::max()) &
                             ((magnitude_of(dir) > SlabTimes::tiny) | (end == start));
  return {entries, exits, is_usable};
}

}  // namespace plumbline::detail
