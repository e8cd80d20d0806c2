#pragma once

// spec/plane.md

#include "oracle/answers.hpp"
#include "oracle/cgal/objection.hpp"

namespace plumbline::oracle::cgal::plane {

Objection from_points(const Vec3& a, const Vec3& b, const Vec3& c, const PlaneAnswer& answer);
Objection normalized(const Plane& plane, const PlaneAnswer& answer);
Objection distance_to(const Plane& plane, const Vec3& point, Distance answer);
Objection project(const Plane& plane, const Vec3& point, const Point& answer);
Objection intersects_ray(const Plane& plane, const Vec3& from, const Vec3& dir,
                         const std::optional<Crossing>& answer);
Objection intersects_segment(const Plane& plane, const Vec3& begin, const Vec3& end,
                             const std::optional<Crossing>& answer);

}  // namespace plumbline::oracle::cgal::plane
