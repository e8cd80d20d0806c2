#pragma once

#include <cstddef>

#include "oracle/exact.hpp"
#include "oracle/point.hpp"

namespace plumbline::oracle {

struct Vector {
  Exact x;
  Exact y;
  Exact z;

  Vector() = default;
  Vector(Exact x_value, Exact y_value, Exact z_value);
  explicit Vector(const Point& point);

  const Exact& operator[](std::size_t i) const { return i == 0 ? x : i == 1 ? y : z; }
  bool is_zero() const { return x.sign() == 0 && y.sign() == 0 && z.sign() == 0; }
};

Vector operator+(const Vector& a, const Vector& b);
Vector operator-(const Vector& a, const Vector& b);
Vector operator*(const Vector& v, const Exact& k);

Exact dot(const Vector& a, const Vector& b);
Vector cross(const Vector& a, const Vector& b);

/// The squared length.
Exact squared(const Vector& v);

// These finish an answer or a residual, each to about the nearest double.

double length(const Vector& v);

/// `v` over a `denominator` that is not zero.
Point to_point(const Vector& v, const Exact& denominator = 1);

/// `v` at unit length; zero stays zero.
Point unit(const Vector& v);

/// `value` over the length of `v`, which is not zero. It keeps the sign of `value`.
double per_length(const Exact& value, const Vector& v);

}  // namespace plumbline::oracle
