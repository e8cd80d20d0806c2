#pragma once

// The cases that relate a vector to a direction or a rotation: VECTOR-8 to VECTOR-12.

#include <tuple>

#include "conform/generators/draw.hpp"
#include "plumbline/quat.hpp"

namespace plumbline::conform::generate {

/// Neither is zero.
std::tuple<Vec3, Vec3> vectors_at_an_angle(Draw& draw);

/// The direction has unit length about half of the time.
std::tuple<Vec3, Vec3> vector_and_direction(Draw& draw);

/// An ordinary normal has unit length, which engines demand.
std::tuple<Vec3, Vec3> vector_and_normal(Draw& draw);

std::tuple<Quat, Vec3> rotation_and_vector(Draw& draw);

}  // namespace plumbline::conform::generate
