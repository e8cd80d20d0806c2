#pragma once

#include <cmath>
#include <limits>

namespace plumbline::detail {

/// The next binary32 above. The largest finite one steps to infinity, which stays.
inline float step_up(float value) noexcept {
  return std::nextafter(value, std::numeric_limits<float>::infinity());
}

inline float step_down(float value) noexcept { return -step_up(-value); }

}  // namespace plumbline::detail
