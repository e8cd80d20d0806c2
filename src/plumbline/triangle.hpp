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
///
/// So at the default tolerances, a ray can pass through a closed surface. For a game's own queries,
/// use Mesh::raycast, or the raycast of ray.hpp: they have no tolerance.
std::optional<Vec3> ray_intersects_triangle(const Vec3& from, const Vec3& dir, const Vec3& a,
                                            const Vec3& b, const Vec3& c,
                                            const Tolerances& tolerances = {}) noexcept;

/// As ray_intersects_triangle, with `triangle_start` < t <= 1 along `to` - `from`: a start on the
/// triangle misses and an end on it hits. Only an exactly parallel segment counts as parallel.
/// TRIANGLE-1 to TRIANGLE-11.
///
/// So at the default tolerances, a segment of 10 km ignores a wall within 10 cm of its start, and a
/// bullet can pass a wall between two frames. Mesh::is_clear does neither.
std::optional<Vec3> segment_intersects_triangle(const Vec3& from, const Vec3& to, const Vec3& a,
                                                const Vec3& b, const Vec3& c,
                                                const Tolerances& tolerances = {}) noexcept;

/// The weights of a, b and c that give the projection of `point` on the triangle's plane. They add
/// up to 1, and are not clamped. All three are zero only if the triangle has exactly no area.
/// TRIANGLE-12, TRIANGLE-13.
Vec3 get_triangle_barycentric_coords(const Vec3& point, const Vec3& a, const Vec3& b,
                                     const Vec3& c) noexcept;

}  // namespace plumbline
