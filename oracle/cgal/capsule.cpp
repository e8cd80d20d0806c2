#include "oracle/cgal/capsule.hpp"

#include <algorithm>

#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/irrational.hpp"

namespace plumbline::oracle::cgal::capsule {
namespace {

Segment3 core_of(const Capsule& capsule) { return to_segment(capsule.a, capsule.b); }

Number length_of(const Capsule& capsule) { return square_root(core_of(capsule).squared_length()); }

/// CAPSULE-2, CAPSULE-12.
Vector3 up_if_zero(const Vector3& v) { return v == CGAL::NULL_VECTOR ? Vector3(0, 1, 0) : v; }

/// Whether the capsule meets the points within `radius` of `shape`.
template <class Shape>
bool reaches(const Capsule& capsule, const Shape& shape, float radius) {
  const Number radius_sum = to_number(capsule.radius) + to_number(radius);
  return CGAL::squared_distance(core_of(capsule), shape) <= CGAL::square(radius_sum);
}

}  // namespace

Objection axis(const Capsule& capsule, const Point& answer) {
  return check_unit("axis", answer, up_if_zero(core_of(capsule).to_vector()));
}

Objection center(const Capsule& capsule, const Point& answer) {
  return check_point("center", answer, CGAL::midpoint(to_point(capsule.a), to_point(capsule.b)),
                     size_of(capsule.a, capsule.b));
}

Objection height(const Capsule& capsule, double answer) {
  return check_real("height", answer, length_of(capsule) + 2 * to_number(capsule.radius),
                    size_of(capsule.a, capsule.b));
}

Objection volume(const Capsule& capsule, double answer) {
  const Number radius = to_number(capsule.radius);
  const Number section = pi() * CGAL::square(radius);
  return check_real("volume", answer, section * (length_of(capsule) + radius * 4 / 3), 0);
}

bool contains(const Capsule& capsule, const Vec3& point) {
  return reaches(capsule, to_point(point), 0);
}

Objection closest_point(const Capsule& capsule, const Vec3& point, const Point& answer) {
  const Point3 p = to_point(point);
  if (contains(capsule, point)) return check_point("point", answer, p, no_error);
  const Point3 q = closest_point_on(core_of(capsule), p);
  return check_point("point", answer, q + unit_vector(p - q) * to_number(capsule.radius),
                     size_of(capsule.a, capsule.b, capsule.radius, point));
}

Objection distance(const Capsule& capsule, const Vec3& point, Distance answer) {
  const Number signed_distance =
      gap(CGAL::squared_distance(core_of(capsule), to_point(point)), to_number(capsule.radius));
  return check_distance("distance", answer, std::max(signed_distance, Number(0)),
                        size_of(capsule.a, capsule.b, capsule.radius, point));
}

bool equals(const Capsule& capsule, const Capsule& other) {
  const Number limit = to_number(spec_tolerances.capsule_approx);
  return CGAL::l_infinity_distance(to_point(capsule.a), to_point(other.a)) <= limit &&
         CGAL::l_infinity_distance(to_point(capsule.b), to_point(other.b)) <= limit &&
         CGAL::abs(to_number(capsule.radius) - to_number(other.radius)) <= limit;
}

Objection from_axis_aligned(const Vec3& center, const Vec3& axis, float height, float radius,
                            const Answer& answer) {
  const Number half_length = std::max(to_number(height) / 2 - to_number(radius), Number(0));
  const Vector3 to_end = unit_vector(up_if_zero(to_vector(axis))) * half_length;
  const double size = CGAL::is_zero(half_length) ? no_error : size_of(center, height, radius);
  return first_of({check_point("a", answer.a, to_point(center) - to_end, size),
                   check_point("b", answer.b, to_point(center) + to_end, size),
                   check_real("radius", answer.radius, to_number(radius), no_error)});
}

bool intersects_capsule(const Capsule& capsule, const Capsule& other) {
  return reaches(capsule, core_of(other), other.radius);
}

bool intersects_sphere(const Capsule& capsule, const Sphere& sphere) {
  return reaches(capsule, to_point(sphere.center), sphere.radius);
}

}  // namespace plumbline::oracle::cgal::capsule
