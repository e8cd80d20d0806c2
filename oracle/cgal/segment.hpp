#pragma once

// spec/segment.md

#include "oracle/answers.hpp"
#include "oracle/cgal/objection.hpp"

namespace plumbline::oracle::cgal::segment {

Objection closest_point(const Vec3& point, const Vec3& s1, const Vec3& s2, const Point& answer);
Objection closest_point_uncapped(const Vec3& point, const Vec3& s1, const Vec3& s2,
                                 const Point& answer);
Objection closest_points(const Vec3& p1, const Vec3& p2, const Vec3& q1, const Vec3& q2,
                         const PointPair& answer);

}  // namespace plumbline::oracle::cgal::segment
