#pragma once

// The smallest sphere around points, exactly (ENCLOSURE-3). Each list has at least one point.

#include <vector>

#include "oracle/answers.hpp"

namespace plumbline::oracle::enclosure {

/// Its numbers are within a few steps of a double.
SphereAnswer smallest_ball(const std::vector<Vec3>& points);

/// One of the points that none is farther from `center` than. That must be sizable.
Vec3 farthest_from(const Point& center, const std::vector<Vec3>& points);

}  // namespace plumbline::oracle::enclosure
