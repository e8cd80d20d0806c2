#include "oracle/cgal/transform.hpp"

#include <algorithm>

#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/irrational.hpp"

namespace plumbline::oracle::cgal::transform {
namespace {

/// The least magnitude that rounds to an infinity in binary32 (TRANSFORM-10).
constexpr double least_overflow = 0x1p128 - 0x1p103;

Number determinant_of(const Basis& basis) {
  return CGAL::determinant(to_vector(basis.columns[0]), to_vector(basis.columns[1]),
                           to_vector(basis.columns[2]));
}

/// A right-handed turn about a unit axis, by Rodrigues' formula.
Vector3 turned(const Vector3& v, const Vector3& axis, const CosineAndSine& angle) {
  const Vector3 along = axis * (axis * v);
  return along + (v - along) * angle.cosine + CGAL::cross_product(axis, v) * angle.sine;
}

bool is_collapsed(const Number& size) {
  return CGAL::is_zero(size) || CGAL::abs(size) < to_number(spec_tolerances.normal_floor);
}

/// At any length.
std::optional<Vector3> transformed_normal(const Basis& basis, const Vec3& normal) {
  if (!all_finite(normal) || !std::ranges::all_of(basis.columns, all_finite)) return std::nullopt;
  const Vector3 n = to_vector(normal);
  if (is_collapsed(n.squared_length()) || is_collapsed(determinant_of(basis))) return std::nullopt;
  const Affine inverse = to_affine(basis, {}).inverse();
  const Vector3 m(n * inverse(Vector3(1, 0, 0)), n * inverse(Vector3(0, 1, 0)),
                  n * inverse(Vector3(0, 0, 1)));
  const Number largest = CGAL::l_infinity_distance(Point3(CGAL::ORIGIN), CGAL::ORIGIN + m);
  if (largest >= Number(least_overflow) || is_collapsed(m.squared_length())) return std::nullopt;
  return m;
}

}  // namespace

Objection from_trs(const Vec3& position, const Vec3& rotation, const Vec3& scale,
                   const Answer& answer) {
  const Vector3 x(1, 0, 0);
  const Vector3 y(0, 1, 0);
  const Vector3 z(0, 0, 1);
  const CosineAndSine pitch = cosine_and_sine(to_number(rotation.x));
  const CosineAndSine yaw = cosine_and_sine(to_number(rotation.y));
  const CosineAndSine roll = cosine_and_sine(to_number(rotation.z));
  const auto check_column = [&](const Point& given, const Vector3& scaled_axis) {
    const Vector3 column = turned(turned(turned(scaled_axis, z, roll), x, pitch), y, yaw);
    return check_vector("column", given, column, size_of(scale));
  };
  return first_of({check_point("origin", answer.origin, to_point(position), no_error),
                   check_column(answer.basis[0], x * to_number(scale.x)),
                   check_column(answer.basis[1], y * to_number(scale.y)),
                   check_column(answer.basis[2], z * to_number(scale.z))});
}

Objection to_global(const Transform& transform, const Vec3& point, const Point& answer) {
  const Affine affine = to_affine(transform.basis, transform.origin);
  return check_point("point", answer, affine(to_point(point)), size_of(transform.origin, point));
}

Objection to_local(const Transform& transform, const Vec3& point,
                   const std::optional<Point>& answer) {
  const bool has_inverse = !CGAL::is_zero(determinant_of(transform.basis));
  if (!answer || !has_inverse) return check_decision("result", answer.has_value(), has_inverse);
  const Affine inverse = to_affine(transform.basis, transform.origin).inverse();
  return check_point("point", *answer, inverse(to_point(point)), size_of(transform.origin, point));
}

Objection try_transform_normal(const Basis& basis, const Vec3& normal,
                               const std::optional<Point>& answer) {
  const auto exact = transformed_normal(basis, normal);
  if (!answer || !exact) return check_decision("result", answer.has_value(), exact.has_value());
  return check_unit("normal", *answer, *exact);
}

}  // namespace plumbline::oracle::cgal::transform
