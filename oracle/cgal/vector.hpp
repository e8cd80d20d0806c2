#pragma once

// spec/vector.md

#include "oracle/cgal/objection.hpp"
#include "oracle/point.hpp"

namespace plumbline::oracle::cgal::vector {

Objection dot_product(const Vec3& a, const Vec3& b, double answer);
Objection cross_product(const Vec3& a, const Vec3& b, const Point& answer);
Objection length_sq(const Vec3& v, double answer);
Objection normalize_safe(const Vec3& v, const Point& answer);
Objection lerp(const Vec3& a, const Vec3& b, float t, const Point& answer);

}  // namespace plumbline::oracle::cgal::vector
