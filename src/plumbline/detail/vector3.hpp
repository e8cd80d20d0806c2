#pragma once

// A 3-vector of any of the number types. A result's type records how it was computed, so every
// function deduces it.

namespace plumbline::detail {

template <class Number>
struct Vector3 {
  Number x;
  Number y;
  Number z;
};

template <class Number>
Vector3(Number, Number, Number) -> Vector3<Number>;

template <class A>
inline auto operator-(const Vector3<A>& a) noexcept {
  return Vector3{-a.x, -a.y, -a.z};
}

template <class A, class B>
inline auto operator+(const Vector3<A>& a, const Vector3<B>& b) noexcept {
  return Vector3{a.x + b.x, a.y + b.y, a.z + b.z};
}

template <class A, class B>
inline auto operator-(const Vector3<A>& a, const Vector3<B>& b) noexcept {
  return Vector3{a.x - b.x, a.y - b.y, a.z - b.z};
}

template <class A, class Scalar>
inline auto operator*(const Vector3<A>& a, const Scalar& k) noexcept {
  return Vector3{a.x * k, a.y * k, a.z * k};
}

template <class A, class Scalar>
inline auto operator/(const Vector3<A>& a, const Scalar& k) noexcept {
  return Vector3{a.x / k, a.y / k, a.z / k};
}

template <class A, class B>
inline auto dot(const Vector3<A>& a, const Vector3<B>& b) noexcept {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class A, class B>
inline auto cross(const Vector3<A>& a, const Vector3<B>& b) noexcept {
  return Vector3{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <class A>
inline auto length_squared(const Vector3<A>& a) noexcept {
  return square(a.x) + square(a.y) + square(a.z);
}

/// Not a polynomial, so for values only.
template <class A>
inline auto length(const Vector3<A>& a) noexcept {
  return sqrt(length_squared(a));
}

}  // namespace plumbline::detail
