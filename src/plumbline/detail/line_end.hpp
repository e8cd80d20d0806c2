#pragma once

// Where a search for the nearest triangle may end its line, once it has found a hit.

#include "plumbline/detail/filtered.hpp"

namespace plumbline::detail {

/// An upper bound on the magnitude of the exact `t`, which is still one when it has been rounded to
/// binary32. It may be infinite or NaN.
template <int D, int R>
inline double padded_for_float(Filtered<D, R> t) noexcept {
  // Rounding to binary32 takes off a share of at most 2^-24, and each of the 3 steps here 2^-53.
  // Filter bound:
  constexpr double share_rounded_off = 0x1p-23;
  // Below the normal floats, rounding or flushing takes off less than the least of them.
  // Filter bound:
  constexpr double underflow = 0x1p-126;
  return (std::abs(t.value()) + t.error()) * (1 + share_rounded_off) + underflow;
}

}  // namespace plumbline::detail
