#pragma once

// spec/bounds.md

#include "oracle/cgal/objection.hpp"
#include "oracle/point.hpp"
#include "plumbline/bounds.hpp"

namespace plumbline::oracle::cgal::bounds {

bool overlaps(const Bounds& a, const Bounds& b);
bool contains(const Bounds& box, const Vec3& point);
Objection closest_point(const Bounds& box, const Vec3& point, const Point& answer);

}  // namespace plumbline::oracle::cgal::bounds
