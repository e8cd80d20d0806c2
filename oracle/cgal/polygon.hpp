#pragma once

// spec/polygon.md

#include <vector>

#include "oracle/answers.hpp"
#include "oracle/cgal/objection.hpp"

namespace plumbline::oracle::cgal::polygon {

Objection clip(const std::vector<Vec3>& points, const Plane& plane,
               const std::vector<Point>& answer);

}  // namespace plumbline::oracle::cgal::polygon
