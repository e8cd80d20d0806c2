#include "oracle/cgal/enclosure.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/irrational.hpp"
#include "oracle/cgal/detail/region.hpp"

namespace plumbline::oracle::cgal::enclosure {
namespace {

Objection check_sphere(const SphereAnswer& given, const Point3& center, const Number& radius,
                       double size) {
  const double scale = size == no_error ? no_error : std::max(size, CGAL::to_double(radius));
  return first_of({check_point("center", given.center, center, scale),
                   check_real("radius", given.radius, radius, scale)});
}

Objection check_copy(const SphereAnswer& given, const Sphere& sphere) {
  return check_sphere(given, to_point(sphere.center), to_number(sphere.radius), no_error);
}

/// The least binary32 value, or infinity, that is at least `exact`.
float rounded_up(const Number& exact) {
  constexpr float largest = std::numeric_limits<float>::max();
  if (exact > to_number(largest)) return std::numeric_limits<float>::infinity();
  const auto near = static_cast<float>(CGAL::to_double(std::max(exact, to_number(-largest))));
  return to_number(near) < exact ? std::nextafter(near, largest) : near;
}

Objection check_bounds(const CornerBox& given, const Cuboid3& exact) {
  for (int i = 0; i < 3; ++i) {
    const auto axis = static_cast<std::size_t>(i);
    if (given.min[axis] != -rounded_up(-exact.min_coord(i)) ||
        given.max[axis] != rounded_up(exact.max_coord(i))) {
      return "the sides on axis " + std::to_string(i) + " are not CGAL's, rounded outward";
    }
  }
  return std::nullopt;
}

Points to_points(const std::vector<Vec3>& points) {
  Points exact(points.size());
  std::ranges::transform(points, exact.begin(), to_point);
  return exact;
}

/// The root of the greatest eigenvalue of BᵀB, by the trigonometric solution of its cubic. The
/// cubic's discriminant is exact, so equal eigenvalues cost no accuracy.
Number greatest_stretch(const Basis& basis) {
  const Vector3 x = to_vector(basis.columns[0]);
  const Vector3 y = to_vector(basis.columns[1]);
  const Vector3 z = to_vector(basis.columns[2]);
  const Number mean = (x * x + y * y + z * z) / 3;
  // The rows of BᵀB less its mean eigenvalue. The eigenvalues of that solve t³ − 3·p·t − 2·q = 0.
  const Vector3 first(x * x - mean, x * y, x * z);
  const Vector3 second(x * y, y * y - mean, y * z);
  const Vector3 third(x * z, y * z, z * z - mean);
  const Number p = (first * first + second * second + third * third) / 6;
  const Number q = CGAL::determinant(first, second, third) / 2;
  const Number angle = arc_tangent(square_root(p * p * p - q * q), q) / 3;
  return square_root(mean + 2 * square_root(p) * cosine_and_sine(angle).cosine);
}

}  // namespace

Objection merge(const Sphere& a, const Sphere& b, const SphereAnswer& answer) {
  const Vector3 toward_b = to_point(b.center) - to_point(a.center);
  if (toward_b.squared_length() <= CGAL::square(to_number(a.radius) - to_number(b.radius))) {
    return check_copy(answer, a.radius >= b.radius ? a : b);
  }
  // The far sides of the two are the ends of a diameter.
  const Vector3 along = unit_vector(toward_b);
  const Point3 start = to_point(a.center) - along * to_number(a.radius);
  const Point3 end = to_point(b.center) + along * to_number(b.radius);
  return check_sphere(answer, CGAL::midpoint(start, end), (end - start) * along / 2,
                      size_of(a.center, a.radius, b.center, b.radius));
}

Objection sphere_from_points(const Polytopes& polytopes, const std::vector<Vec3>& points,
                             const OrError<SphereAnswer>& answer) {
  if (!answer || points.empty()) return check_decision("error", !answer, points.empty());
  const Sphere3 smallest = polytopes.smallest_sphere(to_points(points));
  return check_sphere(*answer, smallest.center(), square_root(smallest.squared_radius()),
                      smallest.is_degenerate() ? no_error : size_of(points));
}

Objection sphere_transformed(const Sphere& sphere, const Transform& transform,
                             const SphereAnswer& answer) {
  return check_sphere(answer, to_affine(transform.basis, transform.origin)(to_point(sphere.center)),
                      to_number(sphere.radius) * greatest_stretch(transform.basis),
                      size_of(sphere.center, sphere.radius, transform.origin));
}

Objection bounds_from_points(const std::vector<Vec3>& points, const OrError<CornerBox>& answer) {
  if (!answer || points.empty()) return check_decision("error", !answer, points.empty());
  return check_bounds(*answer, cuboid_around({.core = to_points(points)}));
}

Objection bounds_transformed(const Bounds& box, const Transform& transform,
                             const CornerBox& answer) {
  Body image = body_of_region(box);
  const Affine affine = to_affine(transform.basis, transform.origin);
  for (Point3& corner : image.core) corner = affine(corner);
  return check_bounds(answer, cuboid_around(image));
}

}  // namespace plumbline::oracle::cgal::enclosure
