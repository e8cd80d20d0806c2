#pragma once

// Formulas that more than one subject uses. See evaluate.hpp for how to run them.

#include "plumbline/detail/evaluate.hpp"

namespace plumbline::detail {

/// Zero only for the zero vector.
inline constexpr auto squared_length = [](const auto& v) { return length_squared(v); };

/// For a vector that is not zero.
inline constexpr auto unit_vector = [](const auto& v) { return v / length(v); };

/// n·p - d.
inline constexpr auto height_above = [](const auto& plane, const auto& point) {
  return dot(plane.normal, point) - plane.d;
};

/// n·dir: positive if the line heads toward the plane's positive side.
inline constexpr auto climb_rate = [](const auto& plane, const auto& line) {
  return dot(plane.normal, line.dir);
};

/// Where a line meets a plane that it is not parallel to.
inline constexpr auto plane_crossing = [](const auto& plane, const auto& line) {
  return line.at(-height_above(plane, line.from) / climb_rate(plane, line));
};

/// Not negative if the sine of the angle between `dir` and a plane is at least `sine`.
inline constexpr auto steepness_over = [](const auto& normal, const auto& dir, const auto& sine) {
  const auto climb = dot(normal, dir);
  return climb * climb - square(sine) * dot(dir, dir) * dot(normal, normal);
};

/// Not negative if the segment is at least `least` long.
inline constexpr auto length_over = [](const auto& segment, const auto& least) {
  return length_squared(segment.dir) - square(least);
};

/// Negative inside the sphere, zero on it, and positive outside.
inline constexpr auto sphere_power = [](const auto& center, const auto& radius, const auto& point) {
  return length_squared(point - center) - square(radius);
};

/// Positive if the foot of `point` on the line lies beyond `mark`, a point of that line.
inline constexpr auto advance_past = [](const auto& line, const auto& mark, const auto& point) {
  return dot(point - mark, line.dir);
};

/// The point nearest to `point` on a line whose direction is not zero.
inline constexpr auto foot_on_line = [](const auto& line, const auto& point) {
  return line.at(advance_past(line, line.from, point) / length_squared(line.dir));
};

}  // namespace plumbline::detail
