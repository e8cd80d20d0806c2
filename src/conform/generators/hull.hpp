#pragma once

// The cases of spec/hull.md.

#include <tuple>
#include <vector>

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

/// The corners of a convex solid, often with points within its edges, its faces and itself.
std::tuple<std::vector<Vec3>> points_of_a_solid(Draw& draw);

/// On a sphere, so that each is a vertex of the hull.
std::tuple<std::vector<Vec3>> many_extreme_points(Draw& draw, std::size_t count);

}  // namespace plumbline::conform::generate
