#pragma once

// The matrix of a quaternion, in any number type (SHAPE-2).

#include "plumbline/detail/vector3.hpp"
#include "plumbline/quat.hpp"

namespace plumbline::detail::solver {

template <class Number>
struct Matrix {
  Vector3<Number> x;  ///< The columns: where each axis goes.
  Vector3<Number> y;
  Vector3<Number> z;

  auto turn(const auto& v) const noexcept { return x * v.x + y * v.y + z * v.z; }
  auto turn_back(const auto& v) const noexcept { return Vector3{dot(x, v), dot(y, v), dot(z, v)}; }
};

template <class Number>
Matrix(Vector3<Number>, Vector3<Number>, Vector3<Number>) -> Matrix<Number>;

inline bool is_identity(const Quat& q) noexcept { return q.x == 0 && q.y == 0 && q.z == 0; }

inline auto squared_norm(const auto& x, const auto& y, const auto& z, const auto& w) noexcept {
  return (w * w + x * x) + (y * y + z * z);
}

/// The rotation's matrix times |q|², which is a polynomial.
inline auto scaled_matrix(const auto& x, const auto& y, const auto& z, const auto& w) noexcept {
  const auto twice = [](const auto& term) { return term + term; };
  return Matrix{
      Vector3{(w * w + x * x) - (y * y + z * z), twice(x * y + w * z), twice(x * z - w * y)},
      Vector3{twice(x * y - w * z), (w * w + y * y) - (x * x + z * z), twice(y * z + w * x)},
      Vector3{twice(x * z + w * y), twice(y * z - w * x), (w * w + z * z) - (x * x + y * y)}};
}

/// The rotation's matrix in doubles. `q` must be finite, and not zero.
inline Matrix<double> matrix_of(const Quat& q) noexcept {
  if (is_identity(q)) return {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  const double norm = squared_norm(double{q.x}, double{q.y}, double{q.z}, double{q.w});
  const auto [x, y, z] = scaled_matrix(double{q.x}, double{q.y}, double{q.z}, double{q.w});
  // Dividing, and not multiplying by a reciprocal, keeps the 1 of a turn about one axis exact.
  return {x / norm, y / norm, z / norm};
}

}  // namespace plumbline::detail::solver
