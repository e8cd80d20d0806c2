#pragma once

// Whether a shape is in the domain of `classify` and `side` (SHAPE-4, CLASSIFY-6).

#include <algorithm>

#include "plumbline/box.hpp"
#include "plumbline/detail/axes.hpp"
#include "plumbline/detail/evaluate.hpp"
#include "plumbline/frustum.hpp"
#include "plumbline/triangle.hpp"

namespace plumbline::detail {

inline bool is_valid(const Vec3& point) noexcept { return all_finite(point); }

inline bool is_valid(const Triangle& triangle) noexcept {
  return all_finite(triangle.a, triangle.b, triangle.c);
}

inline bool is_valid(const Sphere& sphere) noexcept {
  return all_finite(sphere.center, sphere.radius) && sphere.radius >= 0;
}

inline bool is_valid(const Bounds& bounds) noexcept {
  return all_finite(bounds.min, bounds.max) && is_at_most(bounds.min, bounds.max);
}

inline bool is_valid(const Box& box) noexcept {
  const Quat& q = box.rotation;
  return all_finite(box.center, box.half_size, q.x, q.y, q.z, q.w) &&
         is_at_most(Vec3::zero, box.half_size) && q != Quat{0, 0, 0, 0};
}

inline bool is_valid(const Frustum& frustum) noexcept {
  return std::all_of(frustum.planes.begin(), frustum.planes.end(),
                     [](const HalfSpace& half) { return all_finite(half.normal, half.w); });
}

}  // namespace plumbline::detail
