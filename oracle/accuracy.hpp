#pragma once

// The library's promise (spec/accuracy.md). An error is given as a share of what the library may
// have, so at most 1 keeps it.

#include <algorithm>
#include <cmath>

#include "oracle/ruling.hpp"

namespace plumbline::oracle {

/// ACCURACY-7: what the library may be off by, beyond one step, as a share of S.
inline constexpr double share_of_scale = 0x1p-40;

/// ACCURACY-8: an infinity stands for everything from here on.
inline constexpr double overflow_limit = 0x1p128;

/// ACCURACY-5.
inline double step_at(double x) { return std::ldexp(1.0, std::max(std::ilogb(x), -126) - 23); }

/// For what the promise allows no error in.
inline double share_if(bool is_right) { return is_right ? 0 : unbounded; }

/// The error of a number, as a share of what ACCURACY-7 and ACCURACY-8 allow. NaN is unbounded.
inline double share_of_bound(double given, double exact, double scale) {
  const double error =
      std::isinf(given) ? overflow_limit - (given > 0 ? exact : -exact) : std::abs(given - exact);
  if (error <= 0) return 0;
  const double ratio = error / (step_at(exact) + share_of_scale * scale);
  return std::isnan(ratio) ? unbounded : ratio;
}

}  // namespace plumbline::oracle
