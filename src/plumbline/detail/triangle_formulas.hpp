#pragma once

// A line against a triangle. See evaluate.hpp for how to run these formulas.

#include "plumbline/detail/formulas.hpp"

namespace plumbline::detail {

inline constexpr auto normal_of = [](const auto& a, const auto& b, const auto& c) {
  return cross(b - a, c - a);
};

/// |N|², which is zero only for a triangle with no area.
inline constexpr auto squared_area = [](const auto&... corners) {
  return length_squared(normal_of(corners...));
};

/// N·dir, which is zero for a parallel line, no direction or no area.
inline constexpr auto facing = [](const auto& line, const auto&... corners) {
  return dot(normal_of(corners...), line.dir);
};

// The barycentric weights of the point where the line meets the plane, each times `facing`.

inline constexpr auto weight_of_b = [](const auto& line, const auto& a, const auto&,
                                       const auto& c) {
  return -dot(cross(line.dir, a - line.from), c - a);
};

inline constexpr auto weight_of_c = [](const auto& line, const auto& a, const auto& b,
                                       const auto&) {
  return dot(cross(line.dir, a - line.from), b - a);
};

inline constexpr auto weight_of_a = [](const auto&... query) {
  return facing(query...) - weight_of_b(query...) - weight_of_c(query...);
};

/// The same for the corner opposite the edge from p to q: any of the three, in fewer steps.
inline constexpr auto weight_opposite = [](const auto& line, const auto& p, const auto& q) {
  return weight_of_c(line, p, q, q);
};

/// N·(a - point). At the line's start it is t times `facing`.
inline constexpr auto depth_below = [](const auto& point, const auto& a, const auto& b,
                                       const auto& c) {
  return dot(normal_of(a, b, c), a - point);
};

/// (t - start) times `facing`.
inline constexpr auto lead_over = [](const auto& start, const auto& line, const auto&... corners) {
  return depth_below(line.from, corners...) - start * facing(line, corners...);
};

inline constexpr auto steepness = [](const auto& sine, const auto& line, const auto&... corners) {
  return steepness_over(normal_of(corners...), line.dir, sine);
};

inline constexpr auto crossing_parameter = [](const auto& line, const auto&... corners) {
  return depth_below(line.from, corners...) / facing(line, corners...);
};

inline constexpr auto crossing = [](const auto& line, const auto&... corners) {
  return line.at(crossing_parameter(line, corners...));
};

}  // namespace plumbline::detail
