#pragma once

// spec/vector.md

#include "oracle/ruling.hpp"
#include "plumbline/quat.hpp"

namespace plumbline::oracle::vector {

Ruling<double> dot_product(const Vec3& a, const Vec3& b);
Ruling<Point> cross_product(const Vec3& a, const Vec3& b);
Ruling<double> length_sq(const Vec3& v);
Ruling<Point> normalize_safe(const Vec3& v, const Conventions& conventions);
Ruling<Point> lerp(const Vec3& a, const Vec3& b, float t);
Ruling<double> angle(const Vec3& a, const Vec3& b);
Ruling<Point> project(const Vec3& v, const Vec3& onto, const Conventions& conventions);
Ruling<Point> reflect(const Vec3& v, const Vec3& normal, const Conventions& conventions);
Ruling<Point> rotate(const Quat& q, const Vec3& v);

Deviations measure_normalize(const Vec3& v, const Claim<Point>& claim);
Deviations measure_lerp(const Vec3& a, const Vec3& b, float t, const Claim<Point>& claim);
Deviations measure_angle(const Claim<double>& claim);

/// For project() and for reflect().
Deviations measure_projection(const Claim<Point>& claim);

/// An angle's error as a share of what the library may have (VECTOR-9).
double angle_promise(const Claim<double>& claim);

}  // namespace plumbline::oracle::vector
