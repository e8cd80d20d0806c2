#include "oracle/cgal/vector.hpp"

#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/irrational.hpp"

namespace plumbline::oracle::cgal::vector {

// A product is held to its own magnitude, which is at most its scale in ACCURACY-4.

Objection dot_product(const Vec3& a, const Vec3& b, double answer) {
  return check_real("product", answer, to_vector(a) * to_vector(b), 0);
}

Objection cross_product(const Vec3& a, const Vec3& b, const Point& answer) {
  const Vector3 product = CGAL::cross_product(to_vector(a), to_vector(b));
  return first_of({check_real("x", answer.x, product.x(), 0),
                   check_real("y", answer.y, product.y(), 0),
                   check_real("z", answer.z, product.z(), 0)});
}

Objection length_sq(const Vec3& v, double answer) {
  return check_real("squared length", answer, to_vector(v).squared_length(), 0);
}

Objection normalize_safe(const Vec3& v, const Point& answer) {
  const Vector3 exact = to_vector(v);
  const bool is_too_short = exact.squared_length() <= to_number(spec_tolerances.normalize_floor);
  return check_unit("vector", answer, is_too_short ? Vector3(CGAL::NULL_VECTOR) : exact);
}

Objection lerp(const Vec3& a, const Vec3& b, float t, const Point& answer) {
  return check_point("point", answer, CGAL::barycenter(to_point(b), to_number(t), to_point(a)),
                     t == 0 || t == 1 ? no_error : size_of(a, b));
}

Objection angle(const Vec3& a, const Vec3& b, double answer) {
  const Vector3 across = CGAL::cross_product(to_vector(a), to_vector(b));
  // Held to its own magnitude, since the oracle judges the library by VECTOR-9.
  return check_real("angle", answer,
                    arc_tangent(square_root(across.squared_length()), to_vector(a) * to_vector(b)),
                    0);
}

Objection project(const Vec3& v, const Vec3& onto, const Point& answer) {
  const Line3 line(Point3(CGAL::ORIGIN), to_vector(onto));
  if (line.is_degenerate()) return check_point("vector", answer, CGAL::ORIGIN, no_error);
  return check_point("vector", answer, line.projection(to_point(v)), size_of(v));
}

Objection reflect(const Vec3& v, const Vec3& normal, const Point& answer) {
  const Point3 tip = to_point(v);
  const Plane3 mirror = to_plane({normal, 0});
  if (mirror.is_degenerate()) return check_point("vector", answer, tip, no_error);
  return check_point("vector", answer, tip + (mirror.projection(tip) - tip) * 2, size_of(v));
}

Objection rotate(const Quat& q, const Vec3& v, const Point& answer) {
  return check_vector("vector", answer, turned_by(q, to_vector(v)), size_of(v));
}

}  // namespace plumbline::oracle::cgal::vector
