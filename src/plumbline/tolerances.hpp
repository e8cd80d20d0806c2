#pragma once

namespace plumbline {

/// Every threshold in the library. Each is compared exactly with the exact quantity, so a caller
/// can set any of them to zero: `ray_intersects_triangle(..., {.ray_parallel = 0})`.
/// A tolerance that is negative, infinite or NaN is outside the domain. ACCURACY-10.
struct Tolerances {
  /// A sine. A ray at a shallower angle to a triangle's plane misses, since the point where it
  /// would hit moves far with the least change of input. TRIANGLE-7.
  float ray_parallel = 1e-5F;

  /// A sine. The same, for a ray or a segment against a plane. PLANE-12.
  float plane_parallel = 1e-6F;

  /// Multiples of `dir`, or of `to - from`. A hit on a triangle must lie beyond it. That hides a
  /// wall near the start of a long path, and does not always hide the surface that a ray leaves:
  /// see Mesh::restart_point. TRIANGLE-10.
  float triangle_start = 1e-5F;

  /// A length. A shorter segment has no useful direction, and misses a sphere, a cylinder or a
  /// convex solid. SPHERE-3, CYLINDER-6, CONVEX-4.
  float short_segment = 1e-5F;

  /// A squared length. A segment below it counts as the point `s1` in the closest-point queries.
  /// SEGMENT-3.
  float point_segment = 1e-20F;

  /// A length. A vertex at most this far from a clipping plane is on it, which avoids slivers.
  /// POLYGON-1.
  float clip_band = 1e-5F;

  /// A length. A corner of a convex solid may lie this far outside another of its planes, since
  /// planes that were meant to meet there have been rounded. CONVEX-20.
  float hull_band = 1e-5F;

  /// A triple product of normals. Three planes below it in magnitude have no stable corner.
  /// CONVEX-19.
  float hull_triple = 1e-5F;

  /// Relative, and a length for values below 1. Aabb::is_equal_approx forgives differences under
  /// it: about eight binary32 steps. AABB-7.
  float aabb_approx = 1e-6F;

  /// A length. Capsules whose seven numbers each differ by at most this are equal, which forgives
  /// rounding at the scale of a character. CAPSULE-10.
  float capsule_approx = 1e-5F;

  /// A squared length. A vector at or below it is taken as noise, and normalizes to zero. VECTOR-5.
  float normalize_floor = 1e-12F;

  /// A squared length, and a determinant. Below it a normal or a basis is taken as collapsed, and
  /// try_transform_normal gives nothing. TRANSFORM-8, TRANSFORM-9, TRANSFORM-11.
  float normal_floor = 1e-6F;

  /// A ratio. A 2D camera's zoom below it in magnitude becomes 1, which keeps the view finite.
  /// FRUSTUM-5.
  float zoom_floor = 1e-6F;

  friend constexpr bool operator==(const Tolerances&, const Tolerances&) noexcept = default;
};

}  // namespace plumbline
