#pragma once

#include <tuple>
#include <vector>

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

std::tuple<std::vector<Vec3>, Plane> polygon_and_plane(Draw& draw);

}  // namespace plumbline::conform::generate
