#pragma once

// The solver's vectors of doubles. They hold any length, area or volume of binary32 shapes.

#include <cmath>
#include <optional>

#include "plumbline/detail/doubles.hpp"
#include "plumbline/detail/l1_norm.hpp"

namespace plumbline::detail::solver {

using Vector = Vector3<double>;

/// The length of a shorter vector, or of one that is longer than its inverse, may not be accurate.
/// In its square, what underflows is below one rounding.
inline constexpr double least_length = 0x1p-480;

/// Nothing if its length may not be accurate.
inline std::optional<Vector> normalized(const Vector& v) noexcept {
  const double length = length_of(v);
  if (!(length >= least_length && length <= 1 / least_length)) return std::nullopt;
  return v / length;
}

/// Some unit vector at right angles to a unit vector. That of a coordinate axis is another.
inline Vector perpendicular_to(const Vector& unit) noexcept {
  const Vector v =
      std::abs(unit.x) > std::abs(unit.z) ? Vector{-unit.y, unit.x, 0} : Vector{0, unit.z, -unit.y};
  return v / length_of(v);
}

}  // namespace plumbline::detail::solver
