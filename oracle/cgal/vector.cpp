#include "oracle/cgal/vector.hpp"

#include "oracle/cgal/detail/checks.hpp"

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

}  // namespace plumbline::oracle::cgal::vector
