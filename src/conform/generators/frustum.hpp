#pragma once

#include <array>
#include <tuple>

#include "conform/generators/draw.hpp"
#include "plumbline/frustum.hpp"

namespace plumbline::conform::generate {

/// Six planes of any scale and facing. A degenerate case often has no corners, or no inside.
std::tuple<std::array<Plane, 6>> camera_planes(Draw& draw);

/// A centre, a zoom and a viewport.
std::tuple<Vec2, Vec2, Vec2> camera_2d(Draw& draw);

std::tuple<Frustum, Bounds> frustum_and_bounds(Draw& draw);

}  // namespace plumbline::conform::generate
