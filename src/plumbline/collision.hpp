#pragma once

// Any two convex shapes, in either order. Touching counts, and nothing here has a tolerance.

#include <optional>

#include "plumbline/shape.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// A closest point of each of two shapes that are apart.
struct Separation {
  float distance = 0;  ///< Above zero.
  Vec3 point_a;
  Vec3 point_b;

  friend constexpr bool operator==(const Separation&, const Separation&) noexcept = default;
};

/// Moving `a` by `depth` along the unit `normal` is the shortest move that leaves the shapes only
/// touching. It takes `point_a` to `point_b`. A miss is all zeros.
struct Penetration {
  bool hit = false;
  Vec3 normal;
  float depth = 0;  ///< Of a hit, zero only for shapes that exactly touch.
  Vec3 point_a;
  Vec3 point_b;

  explicit constexpr operator bool() const noexcept { return hit; }

  friend constexpr bool operator==(const Penetration&, const Penetration&) noexcept = default;
};

/// Whether the shapes share a point. COLLISION-1, COLLISION-2.
bool overlaps(ShapeView a, ShapeView b) noexcept;

/// Zero exactly when the shapes overlap, and infinite outside the domain. COLLISION-3, COLLISION-5.
float distance(ShapeView a, ShapeView b) noexcept;

/// Nothing if the shapes overlap. Between parallel faces or edges it is one pair of many.
/// COLLISION-3 to COLLISION-5.
std::optional<Separation> closest_points(ShapeView a, ShapeView b) noexcept;

/// The normal points from `b` toward `a`. COLLISION-6 to COLLISION-9.
Penetration penetration(ShapeView a, ShapeView b) noexcept;

}  // namespace plumbline
