#pragma once

// spec/vector.md

#include "oracle/cgal/objection.hpp"
#include "oracle/point.hpp"
#include "plumbline/quat.hpp"

namespace plumbline::oracle::cgal::vector {

Objection dot_product(const Vec3& a, const Vec3& b, double answer);
Objection cross_product(const Vec3& a, const Vec3& b, const Point& answer);
Objection length_sq(const Vec3& v, double answer);
Objection normalize_safe(const Vec3& v, const Point& answer);
Objection lerp(const Vec3& a, const Vec3& b, float t, const Point& answer);
Objection angle(const Vec3& a, const Vec3& b, double answer);
Objection project(const Vec3& v, const Vec3& onto, const Point& answer);
Objection reflect(const Vec3& v, const Vec3& normal, const Point& answer);
Objection rotate(const Quat& q, const Vec3& v, const Point& answer);

}  // namespace plumbline::oracle::cgal::vector
