#include "oracle/ellipsoid.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "oracle/ruling.hpp"

namespace plumbline::oracle::enclosure {
namespace {

using Axes = std::array<Point, 3>;

/// The rows of λ·I − A, where A is the sum of axis·axisᵀ. The greatest eigenvalue of A is the
/// square of the ellipsoid's radius.
template <class AnyVector, class Number>
std::array<AnyVector, 3> shifted_form(const Axes& axes, const Number& lambda) {
  std::array<AnyVector, 3> rows{{{lambda, 0, 0}, {0, lambda, 0}, {0, 0, lambda}}};
  for (const Point& axis : axes) {
    for (std::size_t i = 0; i < 3; ++i) rows.at(i) = rows.at(i) - AnyVector(axis) * axis[i];
  }
  return rows;
}

/// The x with `rows`·x = `target`, if the symmetric matrix is positive definite. Elimination is
/// stable on such a matrix, however near to singular it is.
std::optional<Point> solve_if_definite(Axes rows, Point target) {
  for (std::size_t i = 0; i < 3; ++i) {
    const double pivot = rows.at(i)[i];
    if (pivot <= 0) return std::nullopt;
    for (std::size_t j = i + 1; j < 3; ++j) {
      const double factor = rows.at(i)[j] / pivot;
      rows.at(j) = rows.at(j) - rows.at(i) * factor;
      target[j] -= target[i] * factor;
    }
  }
  Point x;
  for (std::size_t i = 3; i-- > 0;) x[i] = (target[i] - dot(rows.at(i), x)) / rows.at(i)[i];
  return x;
}

// By Lagrange duality, the squared reach is the least λ·(1 + offset·x) over each λ for which
// λ·I − A is positive definite, where (λ·I − A)·x = offset. That is convex in λ, and its slope is
// 1 − Σ(axis·x)², so bisection finds it. The largest coordinate of the axes is from 1 to 2.
double reach_by_bisection(const Axes& axes, const Point& offset) {
  constexpr double longest_radius = 6;
  constexpr int halvings = 64;
  double low = 0;
  double high = 2 * longest_radius * (longest_radius + length(offset));
  double factor = 1;
  for (int i = 0; i < halvings; ++i) {
    const double lambda = (low + high) / 2;
    const std::optional<Point> x = solve_if_definite(shifted_form<Point>(axes, lambda), offset);
    if (x && length(Point(dot(axes[0], *x), dot(axes[1], *x), dot(axes[2], *x))) <= 1) {
      high = lambda;
      factor = 1 + dot(offset, *x);
    } else {
      low = lambda;
    }
  }
  // Without an offset, `low` is the eigenvalue itself wherever doubles hold that.
  return std::sqrt(offset == Point{} ? low : high * factor);
}

/// A symmetric matrix is positive semidefinite if no coefficient of det(t·I + matrix) is negative.
bool is_semidefinite(const std::array<Vector, 3>& rows) {
  const Vector first = cross(rows[1], rows[2]);
  const Exact trace = rows[0].x + rows[1].y + rows[2].z;
  const Exact minors = first.x + cross(rows[2], rows[0]).y + cross(rows[0], rows[1]).z;
  return std::min({trace.sign(), minors.sign(), dot(rows[0], first).sign()}) >= 0;
}

}  // namespace

Ellipsoid::Ellipsoid(const Sphere& sphere, const Transform& transform) : center_(transform.origin) {
  for (std::size_t i = 0; i < 3; ++i) {
    const Point column = transform.basis.columns.at(i);
    center_ = center_ + Vector(column) * sphere.center[i];
    axes_.at(i) = column * sphere.radius;
  }
}

double Ellipsoid::reach(const Point& offset) const {
  // Axes that are this much shorter than the offset change no digit of a double.
  constexpr double negligible = 0x1p-60;
  const double size = scale_of(axes_[0], axes_[1], axes_[2]);
  if (size <= negligible * magnitude(offset)) return length(offset);
  const double unit_size = std::ldexp(1.0, std::ilogb(size));
  const Axes axes{axes_[0] / unit_size, axes_[1] / unit_size, axes_[2] / unit_size};
  return reach_by_bisection(axes, offset / unit_size) * unit_size;
}

bool Ellipsoid::is_inside(const Point& center, double radius) const {
  const Exact squared_offset = squared(center_ - Vector(center));
  double offset = root({squared_offset});
  while (squared(Exact(offset)) < squared_offset) offset = std::nextafter(offset, unbounded);
  const Exact spare = Exact(radius) - offset;
  if (spare.sign() >= 0 && is_semidefinite(shifted_form<Vector>(axes_, squared(spare))))
    return true;
  constexpr double error_of_reach = 0x1p-46;
  return reach_from(center) < radius * (1 - error_of_reach);
}

}  // namespace plumbline::oracle::enclosure
