#pragma once

// One shape against many, on simd_path(). Each query gives exactly the answers of a loop over the
// single query that it names, for any length and alignment. None allocates.
//
//     std::array<std::uint32_t, 256> room;
//     for (const std::uint32_t i : sphere_vs_spheres(blast, {{x, y, z}, radii}, room)) hurt(i);

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "plumbline/frustum.hpp"
#include "plumbline/spans.hpp"
#include "plumbline/tolerances.hpp"

namespace plumbline {

/// Which of many shapes were hit. A range of their indices, in ascending order.
struct BatchHits {
  /// The front of `room`, the caller's output buffer; the rest is not written to. The buffer may be
  /// any size: if the hits do not all fit, these are the lowest. The batch's size always fits.
  std::span<std::uint32_t> indices;

  /// How many hits there are, even those that did not fit. So an empty buffer just counts them.
  std::size_t total = 0;

  /// Whether every hit fitted in the output buffer.
  bool is_complete() const noexcept { return indices.size() == total; }

  auto begin() const noexcept { return indices.begin(); }
  auto end() const noexcept { return indices.end(); }
};

/// The first triangle along a ray or a segment, and what the single query returns for it.
struct NearestTriangle {
  std::uint32_t index = 0;
  Vec3 position;

  friend constexpr bool operator==(const NearestTriangle&,
                                   const NearestTriangle&) noexcept = default;
};

/// The triangles that ray_intersects_triangle hits.
BatchHits ray_intersects_triangles(const Vec3& from, const Vec3& dir, const TriangleSpan& triangles,
                                   std::span<std::uint32_t> room,
                                   const Tolerances& tolerances = {}) noexcept;

/// The triangles that segment_intersects_triangle hits.
BatchHits segment_intersects_triangles(const Vec3& from, const Vec3& to,
                                       const TriangleSpan& triangles, std::span<std::uint32_t> room,
                                       const Tolerances& tolerances = {}) noexcept;

/// Of those hits, the nearest to `from`. They are ordered by their exact positions, even where the
/// rounded ones are equal. Of several at one point, as on a shared edge, the lowest index.
std::optional<NearestTriangle> ray_nearest_triangle(const Vec3& from, const Vec3& dir,
                                                    const TriangleSpan& triangles,
                                                    const Tolerances& tolerances = {}) noexcept;
std::optional<NearestTriangle> segment_nearest_triangle(const Vec3& from, const Vec3& to,
                                                        const TriangleSpan& triangles,
                                                        const Tolerances& tolerances = {}) noexcept;

/// The spheres that sphere_vs_sphere hits. Call that on a hit for its normal and depth.
BatchHits sphere_vs_spheres(const Sphere& sphere, const SphereSpan& spheres,
                            std::span<std::uint32_t> room) noexcept;

/// The boxes that sphere_vs_box hits. Call that on a hit for its normal and depth.
BatchHits sphere_vs_boxes(const Sphere& sphere, const BoundsSpan& boxes,
                          std::span<std::uint32_t> room) noexcept;

/// The boxes for which Bounds::overlaps holds.
BatchHits box_overlaps_boxes(const Bounds& box, const BoundsSpan& boxes,
                             std::span<std::uint32_t> room) noexcept;

/// The boxes for which Frustum::intersects holds: those that culling keeps.
BatchHits frustum_intersects_boxes(const Frustum& frustum, const BoundsSpan& boxes,
                                   std::span<std::uint32_t> room) noexcept;

/// The spheres for which Frustum::intersects_sphere holds: those that culling keeps.
BatchHits frustum_intersects_spheres(const Frustum& frustum, const SphereSpan& spheres,
                                     std::span<std::uint32_t> room) noexcept;

/// The capsules for which Capsule::intersects_capsule holds.
BatchHits capsule_intersects_capsules(const Capsule& capsule, const CapsuleSpan& capsules,
                                      std::span<std::uint32_t> room) noexcept;

}  // namespace plumbline
