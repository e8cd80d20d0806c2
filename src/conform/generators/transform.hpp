#pragma once

#include <tuple>

#include "conform/generators/draw.hpp"
#include "plumbline/transform.hpp"

namespace plumbline::conform::generate {

/// A position, Euler angles and a scale.
std::tuple<Vec3, Vec3, Vec3> placement(Draw& draw);

std::tuple<Transform, Vec3> transform_and_local_point(Draw& draw);
std::tuple<Transform, Vec3> transform_and_global_point(Draw& draw);
std::tuple<Basis, Vec3> basis_and_normal(Draw& draw);

}  // namespace plumbline::conform::generate
