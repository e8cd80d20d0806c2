#pragma once

// A line against a sphere. See evaluate.hpp for how to run these formulas.

#include "plumbline/detail/formulas.hpp"

namespace plumbline::detail {

/// Δ of the spec, by Lagrange's identity. This form cancels only near a tangent, where the
/// textbook one cancels for every sphere that is small for its distance.
inline constexpr auto discriminant = [](const auto& line, const auto& center, const auto& radius) {
  return square(radius) * length_squared(line.dir) -
         length_squared(cross(line.from - center, line.dir));
};

/// From the centre to the entry: out to the line's nearest point, then back half a chord. The two
/// parts are perpendicular and no longer than the radius, so the normal is accurate at any
/// distance.
inline constexpr auto entry_normal = [](const auto& line, const auto& center, const auto& radius) {
  const auto outward = cross(line.dir, cross(line.from - center, line.dir));
  const auto backward = line.dir * sqrt(discriminant(line, center, radius));
  return (outward - backward) / (length_squared(line.dir) * radius);
};

inline constexpr auto entry_position = [](const auto& line, const auto& center,
                                          const auto& radius) {
  return center + entry_normal(line, center, radius) * radius;
};

}  // namespace plumbline::detail
