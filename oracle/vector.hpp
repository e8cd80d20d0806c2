#pragma once

// spec/vector.md

#include "oracle/ruling.hpp"

namespace plumbline::oracle::vector {

Ruling<double> dot_product(const Vec3& a, const Vec3& b);
Ruling<Point> cross_product(const Vec3& a, const Vec3& b);
Ruling<double> length_sq(const Vec3& v);
Ruling<Point> normalize_safe(const Vec3& v, const Conventions& conventions);
Ruling<Point> lerp(const Vec3& a, const Vec3& b, float t);

Deviations measure_normalize(const Vec3& v, const Claim<Point>& claim);
Deviations measure_lerp(const Vec3& a, const Vec3& b, float t, const Claim<Point>& claim);

}  // namespace plumbline::oracle::vector
