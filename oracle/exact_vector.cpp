#include "oracle/exact_vector.hpp"

#include <utility>

namespace plumbline::oracle {

Vector::Vector(Exact x_value, Exact y_value, Exact z_value)
    : x(std::move(x_value)), y(std::move(y_value)), z(std::move(z_value)) {}

Vector::Vector(const Point& point) : x(point.x), y(point.y), z(point.z) {}

Vector operator+(const Vector& a, const Vector& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Vector operator-(const Vector& a, const Vector& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
Vector operator*(const Vector& v, const Exact& k) { return {v.x * k, v.y * k, v.z * k}; }

Exact dot(const Vector& a, const Vector& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

Vector cross(const Vector& a, const Vector& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Exact squared(const Vector& v) { return dot(v, v); }

double length(const Vector& v) { return root({squared(v)}); }

Point to_point(const Vector& v, const Exact& denominator) {
  return {to_double(fraction(v.x, denominator)), to_double(fraction(v.y, denominator)),
          to_double(fraction(v.z, denominator))};
}

Point unit(const Vector& v) {
  if (v.is_zero()) return {};
  return {per_length(v.x, v), per_length(v.y, v), per_length(v.z, v)};
}

double per_length(const Exact& value, const Vector& v) {
  return value.sign() * root({squared(value), squared(v)});
}

}  // namespace plumbline::oracle
