#pragma once

#include <tuple>

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

/// Their dot product cancels for a contact or a sliver.
std::tuple<Vec3, Vec3> vectors_to_dot(Draw& draw);

/// Their cross product cancels for a contact or a sliver.
std::tuple<Vec3, Vec3> vectors_to_cross(Draw& draw);

std::tuple<Vec3> one_vector(Draw& draw);
std::tuple<Vec3, Vec3, float> ends_and_parameter(Draw& draw);

/// A vector whose squared length is at `floor`, or near it.
Point at_floor(Draw& draw, double floor);

}  // namespace plumbline::conform::generate
