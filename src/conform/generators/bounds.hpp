#pragma once

#include <tuple>

#include "conform/generators/box.hpp"
#include "conform/generators/draw.hpp"
#include "plumbline/bounds.hpp"

namespace plumbline::conform::generate {

Bounds bounds_of(const AlignedBox& box);

/// The same, but a degenerate case is often empty: inverted on one axis or more.
Bounds maybe_empty(Draw& draw, const AlignedBox& box);

std::tuple<Vec3, float> center_and_radius(Draw& draw);
std::tuple<Bounds, Bounds> two_bounds(Draw& draw);
std::tuple<Bounds, Vec3> bounds_and_point(Draw& draw);
std::tuple<Bounds, Vec3> proper_bounds_and_point(Draw& draw);

}  // namespace plumbline::conform::generate
