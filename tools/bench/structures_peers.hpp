#pragma once

// Other libraries' Delaunay tetrahedralizations, convex hulls and convex mesh points.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "plumbline/plane.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline::bench {

/// A finished tetrahedralization in its maker's own form. Calling it lists the indices of its
/// corners, for checking, which is no part of the time.
using Tetrahedra = std::function<std::vector<int>()>;

/// `points` must outlive the result.
Tetrahedra cgal_delaunay(std::span<const Vec3> points);
Tetrahedra tetgen_delaunay(std::span<const Vec3> points);

/// The same for a convex hull, and the indices of its extreme points.
using HullCorners = std::function<std::vector<std::uint32_t>()>;

HullCorners cgal_hull(std::span<const Vec3> points);
HullCorners qhull_hull(std::span<const Vec3> points);

std::vector<Vec3> bullet_mesh_points(std::span<const Plane> planes);

}  // namespace plumbline::bench
