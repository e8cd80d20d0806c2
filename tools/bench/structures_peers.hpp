#pragma once

// Other libraries' Delaunay tetrahedralizations and convex mesh points.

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

std::vector<Vec3> bullet_mesh_points(std::span<const Plane> planes);

}  // namespace plumbline::bench
