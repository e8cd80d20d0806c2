#pragma once

// spec/capsule.md

#include "oracle/capsule.hpp"
#include "oracle/cgal/objection.hpp"

namespace plumbline::oracle::cgal::capsule {

using oracle::capsule::Answer;

Objection axis(const Capsule& capsule, const Point& answer);
Objection center(const Capsule& capsule, const Point& answer);
Objection height(const Capsule& capsule, double answer);
Objection volume(const Capsule& capsule, double answer);
bool contains(const Capsule& capsule, const Vec3& point);
Objection closest_point(const Capsule& capsule, const Vec3& point, const Point& answer);
Objection distance(const Capsule& capsule, const Vec3& point, Distance answer);
bool equals(const Capsule& capsule, const Capsule& other);
Objection from_axis_aligned(const Vec3& center, const Vec3& axis, float height, float radius,
                            const Answer& answer);
bool intersects_capsule(const Capsule& capsule, const Capsule& other);
bool intersects_sphere(const Capsule& capsule, const Sphere& sphere);

}  // namespace plumbline::oracle::cgal::capsule
