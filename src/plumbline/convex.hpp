#pragma once

// Convex regions, each a list of planes whose normals point out.

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "plumbline/hit.hpp"
#include "plumbline/plane.hpp"
#include "plumbline/tolerances.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// Where the segment enters the region, with a copy of that plane's normal: the first plane's, on a
/// tie. A start on a face that heads in hits. A start inside, a line that only touches an edge or a
/// corner, and a segment shorter than `short_segment` miss. CONVEX-1 to CONVEX-10.
std::optional<Hit> segment_intersects_convex(const Vec3& from, const Vec3& to,
                                             std::span<const Plane> planes,
                                             const Tolerances& tolerances = {}) noexcept;

// The builders throw std::invalid_argument for an invalid shape, and std::length_error past a
// limit. The try_ forms then give nothing. CONVEX-12, CONVEX-16, CONVEX-17.

/// The limits on `sides`, and on `sides` times `lats`.
inline constexpr int max_builder_sides = 1 << 16;
inline constexpr int max_builder_sides_times_lats = 1 << 20;

/// The planes +X, -X, +Y, -Y, +Z, -Z of a box around the origin. `extents` are half sizes, each
/// finite and above zero. CONVEX-11.
std::vector<Plane> build_box_planes(const Vec3& extents);
std::optional<std::vector<Plane>> try_build_box_planes(const Vec3& extents);

/// A prism around a cylinder of that full `height`: at least 3 `sides`, and then the two caps.
/// `radius` and `height` are finite and above zero. CONVEX-13, CONVEX-14.
std::vector<Plane> build_cylinder_planes(float radius, float height, int sides,
                                         Axis axis = Axis::z);
std::optional<std::vector<Plane>> try_build_cylinder_planes(float radius, float height, int sides,
                                                            Axis axis = Axis::z);

/// Planes around a capsule: each of at least 3 `sides`, followed by `lats` pairs that lean from it
/// to the poles. `height` is that of the middle section, and may be zero. CONVEX-13, CONVEX-15.
std::vector<Plane> build_capsule_planes(float radius, float height, int sides, int lats,
                                        Axis axis = Axis::z);
std::optional<std::vector<Plane>> try_build_capsule_planes(float radius, float height, int sides,
                                                           int lats, Axis axis = Axis::z);

/// The limits on the argument of compute_convex_mesh_points, and on its result.
inline constexpr std::size_t max_mesh_planes = std::size_t{1} << 10;
inline constexpr std::size_t max_mesh_points = std::size_t{1} << 20;

/// The region's corners: one for each three planes that meet, by `hull_triple`, at most `hull_band`
/// outside every other. So a corner of more than three planes is repeated. Throws std::length_error
/// past a limit, where the try_ form gives nothing. CONVEX-18 to CONVEX-22.
std::vector<Vec3> compute_convex_mesh_points(std::span<const Plane> planes,
                                             const Tolerances& tolerances = {});
std::optional<std::vector<Vec3>> try_compute_convex_mesh_points(std::span<const Plane> planes,
                                                                const Tolerances& tolerances = {});

}  // namespace plumbline
