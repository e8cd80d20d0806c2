#pragma once

#include <tuple>

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

/// `from`, `to`, the height and the radius.
std::tuple<Vec3, Vec3, float, float> segment_at_cylinder(Draw& draw);

}  // namespace plumbline::conform::generate
