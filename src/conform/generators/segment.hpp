#pragma once

#include <tuple>

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

std::tuple<Vec3, Vec3, Vec3> point_and_segment(Draw& draw);
std::tuple<Vec3, Vec3, Vec3, Vec3> two_segments(Draw& draw);

}  // namespace plumbline::conform::generate
