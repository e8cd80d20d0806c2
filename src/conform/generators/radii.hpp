#pragma once

// The radii of rounded shapes, chosen from the distance between their cores.

#include <utility>

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

/// A radius, or a sum of two. For a contact it is `distance`, and for a sliver nearly so. Otherwise
/// it is clearly more or clearly less, or when degenerate often zero.
double radius_sum_for(Draw& draw, double distance);

/// Two radii with this sum. When degenerate, one is often zero.
std::pair<float, float> two_radii(Draw& draw, double radius_sum);

}  // namespace plumbline::conform::generate
