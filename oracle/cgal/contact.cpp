#include "oracle/cgal/contact.hpp"

#include <algorithm>

#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/irrational.hpp"

namespace plumbline::oracle::cgal::contact {
namespace {

struct Overlap {
  Vector3 direction;  ///< The normal, at any length.
  Number depth;
};

/// Of two spheres with distinct centres, where `offset` leads from the second to the first.
std::optional<Overlap> overlap_along(const Vector3& offset, const Number& radius_sum) {
  if (offset.squared_length() > CGAL::square(radius_sum)) return std::nullopt;
  return Overlap{offset, -gap(offset.squared_length(), radius_sum)};
}

std::optional<Overlap> overlap_of_spheres(const Sphere& a, const Sphere& b) {
  const Vector3 offset = to_point(a.center) - to_point(b.center);
  const Number radius_sum = to_number(a.radius) + to_number(b.radius);
  if (offset == CGAL::NULL_VECTOR) return Overlap{Vector3(1, 0, 0), radius_sum};
  return overlap_along(offset, radius_sum);
}

std::optional<Overlap> overlap_with_box(const Sphere& sphere, const Bounds& box) {
  const auto cuboid = to_cuboid(box);
  if (!cuboid) return std::nullopt;
  const Point3 center = to_point(sphere.center);
  const Number radius = to_number(sphere.radius);
  if (cuboid->has_on_unbounded_side(center)) {
    return overlap_along(center - closest_point_in(*cuboid, center), radius);
  }
  // Of tied faces this finds the first, as CONTACT-8 asks.
  const auto faces = faces_of(*cuboid);
  const auto nearest = std::min_element(faces.begin(), faces.end(), [&](auto& f, auto& g) {
    return CGAL::squared_distance(center, f) < CGAL::squared_distance(center, g);
  });
  return Overlap{nearest->orthogonal_vector(), radius - height_above(*nearest, center)};
}

Objection check_contact(const Answer& given, const std::optional<Overlap>& exact, double size) {
  if (!given.normal || !given.depth) return "the contact has no normal, or no depth";
  const Overlap overlap = exact.value_or(Overlap{CGAL::NULL_VECTOR, 0});
  return first_of({check_decision("hit", given.hit, exact.has_value()),
                   check_unit("normal", *given.normal, overlap.direction),
                   check_distance("depth", *given.depth, overlap.depth, size)});
}

}  // namespace

Objection sphere_vs_sphere(const Sphere& a, const Sphere& b, const Answer& answer) {
  return check_contact(answer, overlap_of_spheres(a, b),
                       size_of(a.center, a.radius, b.center, b.radius));
}

Objection sphere_vs_box(const Sphere& sphere, const Bounds& box, const Answer& answer) {
  return check_contact(answer, overlap_with_box(sphere, box),
                       size_of(sphere.center, sphere.radius, box.min, box.max));
}

}  // namespace plumbline::oracle::cgal::contact
