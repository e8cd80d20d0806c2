#pragma once

// spec/segment.md

#include "oracle/answers.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::oracle::segment {

Ruling<Point> closest_point(const Vec3& point, const Vec3& s1, const Vec3& s2,
                            const Conventions& conventions);
Ruling<Point> closest_point_uncapped(const Vec3& point, const Vec3& s1, const Vec3& s2,
                                     const Conventions& conventions);
Ruling<PointPair> closest_points(const Vec3& p1, const Vec3& p2, const Vec3& q1, const Vec3& q2);

/// For either form of the closest point.
Deviations measure_closest_point(const Vec3& point, const Vec3& s1, const Vec3& s2,
                                 const Claim<Point>& claim);
Deviations measure_closest_points(const Vec3& p1, const Vec3& p2, const Vec3& q1, const Vec3& q2,
                                  const Claim<PointPair>& claim);

}  // namespace plumbline::oracle::segment
