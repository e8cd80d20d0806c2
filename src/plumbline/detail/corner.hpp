#pragma once

// The point where three planes meet. See evaluate.hpp for how to run these formulas.

#include "plumbline/detail/evaluate.hpp"

namespace plumbline::detail {

/// Zero unless the planes meet in one point. Degree 3.
inline constexpr auto normals_triple = [](const auto& a, const auto& b, const auto& c) {
  return dot(a.normal, cross(b.normal, c.normal));
};

/// That point times `normals_triple`. Degree 3.
inline constexpr auto scaled_corner = [](const auto& a, const auto& b, const auto& c) {
  return cross(b.normal, c.normal) * a.d + cross(c.normal, a.normal) * b.d +
         cross(a.normal, b.normal) * c.d;
};

/// n·p - d of `plane` at that point, times `normals_triple`. Degree 4.
inline constexpr auto scaled_corner_height = [](const auto& plane, const auto&... three) {
  return dot(plane.normal, scaled_corner(three...)) - plane.d * normals_triple(three...);
};

}  // namespace plumbline::detail
