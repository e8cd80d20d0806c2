#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "plumbline/vec3.hpp"

namespace plumbline::oracle {

/// A vector of doubles: a finished answer, or what an engine claims. No decision is taken in it.
struct Point {
  double x = 0;
  double y = 0;
  double z = 0;

  Point() = default;
  Point(double x_value, double y_value, double z_value) : x(x_value), y(y_value), z(z_value) {}
  Point(const Vec3& v) : x(v.x), y(v.y), z(v.z) {}

  double& operator[](std::size_t i) { return i == 0 ? x : i == 1 ? y : z; }
  double operator[](std::size_t i) const { return i == 0 ? x : i == 1 ? y : z; }

  friend bool operator==(const Point&, const Point&) = default;
};

inline Point operator+(const Point& a, const Point& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Point operator-(const Point& a, const Point& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Point operator-(const Point& v) { return {-v.x, -v.y, -v.z}; }
inline Point operator*(const Point& v, double k) { return {v.x * k, v.y * k, v.z * k}; }
inline Point operator/(const Point& v, double k) { return {v.x / k, v.y / k, v.z / k}; }

inline double dot(const Point& a, const Point& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

inline Point cross(const Point& a, const Point& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double length(const Point& v) { return std::sqrt(dot(v, v)); }

inline bool is_finite(const Point& v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

/// The largest coordinate, without its sign.
inline double magnitude(const Point& v) {
  return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}

}  // namespace plumbline::oracle
