#pragma once

// Whether all of a shape is in a sphere. Both must be valid.

#include <algorithm>

#include "plumbline/bounds.hpp"
#include "plumbline/detail/volumes/outline.hpp"
#include "plumbline/detail/volumes/points.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/triangle.hpp"

namespace plumbline::detail {

inline bool holds(const Sphere& sphere, const Vec3& point) noexcept {
  return sign_of(sphere_power, sphere.center, sphere.radius, point) <= 0;
}

/// For any kind of point in points.hpp.
template <class Point>
inline bool holds(const Sphere& sphere, const Point& point) noexcept {
  constexpr auto power = [](const auto& center, const auto& radius, const auto& p) {
    return sphere_power(center * p.scale, radius * p.scale, p.scaled);
  };
  return sign_of(power, sphere.center, sphere.radius, point) <= 0;
}

inline bool holds(const Sphere& sphere, const Sphere& inner) noexcept {
  constexpr auto power = [](const auto& center, const auto& radius, const auto& inner_center,
                            const auto& inner_radius) {
    return sphere_power(center, radius - inner_radius, inner_center);
  };
  return inner.radius <= sphere.radius &&
         sign_of(power, sphere.center, sphere.radius, inner.center, inner.radius) <= 0;
}

inline bool holds(const Sphere& sphere, const Triangle& triangle) noexcept {
  return holds(sphere, triangle.a) && holds(sphere, triangle.b) && holds(sphere, triangle.c);
}

/// Whether `test` is true of all eight corners.
inline bool at_every_corner(const Bounds& bounds, auto test) noexcept {
  const auto& [min, max] = bounds;
  for (unsigned i = 0; i < 8; ++i) {
    if (!test(Vec3{i & 1U ? max.x : min.x, i & 2U ? max.y : min.y, i & 4U ? max.z : min.z})) {
      return false;
    }
  }
  return true;
}

inline bool holds(const Sphere& sphere, const Bounds& bounds) noexcept {
  return at_every_corner(bounds, [&](const Vec3& corner) { return holds(sphere, corner); });
}

inline bool holds(const Sphere& sphere, const Box& box) noexcept {
  return at_every_corner({-box.half_size, box.half_size}, [&](const Vec3& corner) {
    return holds(sphere, BoxPoint{&box, corner});
  });
}

inline bool holds(const Sphere& sphere, const Outline& outline) noexcept {
  return outline.open_edges.empty() &&
         std::all_of(outline.corners.begin(), outline.corners.end(),
                     [&](const Vertex& corner) { return holds(sphere, corner); });
}

}  // namespace plumbline::detail
