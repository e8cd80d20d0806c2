#pragma once

// The solver's vectors of doubles. They hold any length, area or volume of binary32 shapes.

#include <cmath>
#include <optional>

#include "plumbline/detail/doubles.hpp"
#include "plumbline/detail/l1_norm.hpp"

namespace plumbline::detail::solver {

using Vector = Vector3<double>;

/// Nothing if `v` is too short, or too long, for its squared length to be accurate.
inline std::optional<Vector> normalized(const Vector& v) noexcept {
  constexpr double least_square = 0x1p-960;  // What underflows is then below one rounding.
  const double square = dot(v, v);
  if (!(square >= least_square && square <= 1 / least_square)) return std::nullopt;
  return v / std::sqrt(square);
}

/// Some unit vector at right angles to a unit vector. That of a coordinate axis is another.
inline Vector perpendicular_to(const Vector& unit) noexcept {
  const Vector v =
      std::abs(unit.x) > std::abs(unit.z) ? Vector{-unit.y, unit.x, 0} : Vector{0, unit.z, -unit.y};
  return v / length_of(v);
}

}  // namespace plumbline::detail::solver
