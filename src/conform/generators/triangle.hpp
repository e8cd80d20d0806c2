#pragma once

#include <tuple>
#include <utility>

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

/// `from`, then `dir` or `to`, then the corners.
using Shot = std::tuple<Vec3, Vec3, Vec3, Vec3, Vec3>;

Shot ray_at_triangle(Draw& draw);
Shot segment_at_triangle(Draw& draw);

/// A point, then the corners.
std::tuple<Vec3, Vec3, Vec3, Vec3> point_by_triangle(Draw& draw);

/// One path, aimed at the edge between two triangles.
std::pair<Shot, Shot> ray_at_seam(Draw& draw);
std::pair<Shot, Shot> segment_at_seam(Draw& draw);

}  // namespace plumbline::conform::generate
