#pragma once

// A whole shape against one wall. Every shape must be valid, and an outline must have a corner.

#include <algorithm>

#include "plumbline/detail/axes.hpp"
#include "plumbline/detail/volumes/outline.hpp"
#include "plumbline/detail/volumes/points.hpp"
#include "plumbline/detail/volumes/walls.hpp"

namespace plumbline::detail {

/// The signs of the least and the greatest n·p - d over a shape.
struct Heights {
  Sign lowest = 1;
  Sign highest = -1;

  void include(Sign height) noexcept {
    lowest = std::min(lowest, height);
    highest = std::max(highest, height);
  }
};

template <class Wall>
inline Heights heights_of(const Wall& wall, const Triangle& triangle) noexcept {
  Heights heights;
  for (const Vec3& corner : {triangle.a, triangle.b, triangle.c}) {
    heights.include(height_sign(wall, corner));
  }
  return heights;
}

template <class Wall>
inline Heights heights_of(const Wall& wall, const Sphere& sphere) noexcept {
  // Positive if the sphere is clear of the plane, on either side.
  constexpr auto clearance = [](const auto& plane, const auto& center, const auto& radius) {
    return square(height_above(plane, center)) - square(radius) * length_squared(plane.normal);
  };
  const Sign center = height_sign(wall, sphere.center);
  const Sign clear = sign_of(clearance, wall, sphere.center, sphere.radius);
  return {center < 0 ? -1 : clear, center > 0 ? 1 : -clear};
}

/// Whether the wall's normal points along an axis, and not against it.
inline bool rises_along(const Plane& wall, Axis axis) noexcept { return wall.normal[axis] > 0; }

inline bool rises_along(const PosedWall& wall, Axis axis) noexcept {
  constexpr auto rise = [](const auto& plane, const auto& dir) { return dot(plane.normal, dir); };
  return sign_of(rise, wall, Vec3::unit(axis)) > 0;
}

/// The lowest and the highest corner.
template <class Wall>
inline Heights heights_of(const Wall& wall, const Bounds& bounds) noexcept {
  const Vec3 rises = per_axis([&](Axis i) { return rises_along(wall, i) ? 1.0F : -1.0F; });
  return {height_sign(wall, p_vertex(bounds.min, bounds.max, -rises)),
          height_sign(wall, p_vertex(bounds.min, bounds.max, rises))};
}

template <class Wall>
inline Heights heights_of(const Wall& wall, const Box& box) noexcept {
  constexpr auto rise = [](const auto& plane, const auto& turn, const auto& axis) {
    return dot(turn.matrix.turn_back(plane.normal), axis);
  };
  const Vec3 top = per_axis([&](Axis i) {
    const Sign rises = sign_of(rise, wall, Turn{box.rotation}, Vec3::unit(i));
    return static_cast<float>(rises) * box.half_size[i];
  });
  return {height_sign(wall, BoxPoint{&box, -top}), height_sign(wall, BoxPoint{&box, top})};
}

inline constexpr auto open_edge_rise = [](const auto& wall, const auto& a, const auto& b) {
  return normals_triple(wall, a, b);
};

template <class Wall>
inline Heights heights_of(const Wall& wall, const Outline& outline) noexcept {
  Heights heights;
  for (const Vertex& corner : outline.corners) heights.include(height_sign(wall, corner));
  for (const auto& [a, b] : outline.open_edges) {
    // An edge that is parallel to the wall stays at the height of its corner.
    const Sign rise = sign_of(open_edge_rise, wall, *a, *b);
    if (rise != 0) heights.include(rise);
  }
  return heights;
}

}  // namespace plumbline::detail
