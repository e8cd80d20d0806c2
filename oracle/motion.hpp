#pragma once

// spec/motion.md

#include <vector>

#include "oracle/ruling.hpp"

namespace plumbline::oracle::motion {

Ruling<std::vector<Point>> integrate(const std::vector<Vec3>& positions,
                                     const std::vector<Vec3>& velocities, float dt);

}  // namespace plumbline::oracle::motion
