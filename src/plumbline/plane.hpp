#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "plumbline/tolerances.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// The points p where normal·p = d. The normal is stored as given, and points to the positive side.
/// PLANE-15.
struct Plane {
  Vec3 normal;
  float d = 0;

  constexpr Plane() noexcept = default;
  constexpr Plane(const Vec3& plane_normal, float offset) noexcept
      : normal(plane_normal), d(offset) {}
  constexpr Plane(float x, float y, float z, float offset) noexcept : normal{x, y, z}, d(offset) {}

  /// The same as from_points.
  Plane(const Vec3& a, const Vec3& b, const Vec3& c) noexcept : Plane(from_points(a, b, c)) {}

  /// The plane through three points, with a unit normal toward the side from which they run
  /// clockwise. Exactly collinear points give the all-zero plane. PLANE-1, PLANE-2.
  static Plane from_points(const Vec3& a, const Vec3& b, const Vec3& c) noexcept;

  /// The same plane with a unit normal. A zero normal gives the all-zero plane. PLANE-3, PLANE-4.
  Plane normalized() const noexcept;

  /// The same plane facing the other way: all four signs flip, those of zeros too. PLANE-5.
  Plane negated() const noexcept;

  /// normal·point - d, which is the signed distance when the normal has unit length.
  /// Its sign is exact, and it is zero only for a point exactly on the plane. PLANE-6, PLANE-7.
  float distance_to(const Vec3& point) const noexcept;

  /// point - normal·distance_to(point), which is on the plane when the normal has unit length.
  /// PLANE-8.
  Vec3 project(const Vec3& point) const noexcept;

  /// Where the ray meets the plane, from either side. A start on the plane hits. A ray within
  /// `plane_parallel` of parallel, a zero `dir` and a zero normal miss. PLANE-9 to PLANE-13.
  std::optional<Vec3> intersects_ray(const Vec3& from, const Vec3& dir,
                                     const Tolerances& tolerances = {}) const noexcept;

  /// As intersects_ray, between two ends that both count. A segment of no length misses. PLANE-9 to
  /// PLANE-14.
  std::optional<Vec3> intersects_segment(const Vec3& begin, const Vec3& end,
                                         const Tolerances& tolerances = {}) const noexcept;

  /// IEEE equality of the four numbers.
  friend constexpr bool operator==(const Plane&, const Plane&) noexcept = default;
  friend Plane operator-(const Plane& plane) noexcept { return plane.negated(); }
};

}  // namespace plumbline

/// Equal planes hash alike, +0 and -0 included.
template <>
struct std::hash<plumbline::Plane> {
  std::size_t operator()(const plumbline::Plane& plane) const noexcept;
};
