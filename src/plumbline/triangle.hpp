#pragma once

#include <optional>

#include "plumbline/tolerances.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// It has two sides and no thickness. Its corners may be collinear or equal. SHAPE-1.
struct Triangle {
  Vec3 a;
  Vec3 b;
  Vec3 c;

  friend constexpr bool operator==(const Triangle&, const Triangle&) noexcept = default;
};

/// Where from + t·dir meets either side of the triangle, edges and corners included. `dir` need not
/// have unit length. A hit needs t > `triangle_start`. A ray within `ray_parallel` of parallel, a
/// zero `dir` and a triangle with no area miss. TRIANGLE-1 to TRIANGLE-10.
std::optional<Vec3> ray_intersects_triangle(const Vec3& from, const Vec3& dir, const Vec3& a,
                                            const Vec3& b, const Vec3& c,
                                            const Tolerances& tolerances = {}) noexcept;

/// As ray_intersects_triangle, with `triangle_start` < t <= 1 along `to` - `from`: a start on the
/// triangle misses and an end on it hits. Only an exactly parallel segment counts as parallel.
/// TRIANGLE-1 to TRIANGLE-11.
std::optional<Vec3> segment_intersects_triangle(const Vec3& from, const Vec3& to, const Vec3& a,
                                                const Vec3& b, const Vec3& c,
                                                const Tolerances& tolerances = {}) noexcept;

/// The weights of a, b and c that give the projection of `point` on the triangle's plane. They add
/// up to 1, and are not clamped. All three are zero only if the triangle has exactly no area.
/// TRIANGLE-12, TRIANGLE-13.
Vec3 get_triangle_barycentric_coords(const Vec3& point, const Vec3& a, const Vec3& b,
                                     const Vec3& c) noexcept;

}  // namespace plumbline
