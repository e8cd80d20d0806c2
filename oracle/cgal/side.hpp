#pragma once

// spec/side.md

#include "oracle/side.hpp"

namespace plumbline::oracle::cgal::side {

using oracle::side::Subject;

PlaneSide of_plane(const Plane& plane, const Subject& shape);

}  // namespace plumbline::oracle::cgal::side
