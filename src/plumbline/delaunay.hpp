#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "plumbline/vec3.hpp"

namespace plumbline {

/// The most points that can be tetrahedralized. DELAUNAY-10.
inline constexpr std::size_t max_delaunay_points = std::size_t{1} << 24;

/// The Delaunay tetrahedralization: four indices into `points` for each tetrahedron a, b, c, d,
/// with (b - a)·((c - a) × (d - a)) > 0. They fill the convex hull once, and no point lies strictly
/// inside a circumsphere. Of equal points the first is used. Points in one plane give no
/// tetrahedra. Ties are broken the same way on every platform. DELAUNAY-1 to DELAUNAY-8.
///
/// Throws std::invalid_argument for a point that is not finite, and std::length_error for more than
/// max_delaunay_points, where the try_ form gives nothing. DELAUNAY-9, DELAUNAY-10.
std::vector<int> tetrahedralize_delaunay(std::span<const Vec3> points);
std::optional<std::vector<int>> try_tetrahedralize_delaunay(std::span<const Vec3> points);

}  // namespace plumbline
