#pragma once

#include <tuple>

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

std::tuple<Vec3, Vec3, Vec3, float> segment_at_sphere(Draw& draw);

}  // namespace plumbline::conform::generate
