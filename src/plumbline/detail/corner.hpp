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

/// n·p - d at p = point / scale, times `scale`.
inline constexpr auto scaled_height = [](const auto& plane, const auto& point, const auto& scale) {
  return dot(plane.normal, point) - plane.d * scale;
};

/// n·p - d of `plane` where three others meet, times their `normals_triple`. Degree 4.
inline constexpr auto scaled_corner_height = [](const auto& plane, const auto&... three) {
  return scaled_height(plane, scaled_corner(three...), normals_triple(three...));
};

}  // namespace plumbline::detail
