#pragma once

#include <tuple>

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

std::tuple<Vec3, Vec3, Vec3> three_points(Draw& draw);

/// With a normal of any length.
std::tuple<Plane> one_plane(Draw& draw);

std::tuple<Plane, Vec3> plane_and_point(Draw& draw);
std::tuple<Plane, Vec3, Vec3> ray_at_plane(Draw& draw);
std::tuple<Plane, Vec3, Vec3> segment_at_plane(Draw& draw);

}  // namespace plumbline::conform::generate
