#include "oracle/cgal/convex.hpp"

#include <cmath>
#include <cstdint>

#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/irrational.hpp"

namespace plumbline::oracle::cgal::convex {
namespace {

/// The limits of CONVEX-17.
constexpr int most_sides = 1 << 16;
constexpr std::int64_t most_patches = 1 << 20;

bool is_valid_length(float length) { return std::isfinite(length) && length > 0; }

bool is_valid_section(float radius, int sides) {
  return is_valid_length(radius) && sides >= 3 && sides <= most_sides;
}

/// The unit vector of the axis that comes `steps` after `axis`, in cyclic order.
Vector3 axis_after(Axis axis, int steps) {
  const int index = (static_cast<int>(axis) + steps) % 3;
  return {index == 0 ? 1 : 0, index == 1 ? 1 : 0, index == 2 ? 1 : 0};
}

/// CONVEX-13.
std::vector<Vector3> side_directions(int sides, Axis axis) {
  const Number step = 2 * pi() / sides;
  std::vector<Vector3> directions;
  for (int i = 0; i < sides; ++i) {
    const auto [cosine, sine] = cosine_and_sine(step * i);
    directions.push_back(axis_after(axis, 1) * cosine + axis_after(axis, 2) * sine);
  }
  return directions;
}

/// The plane with this unit normal that touches a sphere from outside.
Plane3 tangent_plane(const Point3& center, float radius, const Vector3& normal) {
  return {center + normal * to_number(radius), normal};
}

OrError<std::vector<Plane3>> prism(float radius, float height, int sides, Axis axis) {
  if (!is_valid_section(radius, sides) || !is_valid_length(height)) return std::nullopt;
  std::vector<Plane3> planes;
  for (const Vector3& side : side_directions(sides, axis)) {
    planes.push_back(tangent_plane(CGAL::ORIGIN, radius, side));
  }
  for (const Vector3& end : {axis_after(axis, 0), -axis_after(axis, 0)}) {
    planes.emplace_back(CGAL::ORIGIN + end * to_number(height) / 2, end);
  }
  return planes;
}

/// CONVEX-15's planes are tangent to the spheres at the two ends of the middle section.
OrError<std::vector<Plane3>> capped_prism(float radius, float height, int sides, int lats,
                                          Axis axis) {
  if (!is_valid_section(radius, sides) || !(is_valid_length(height) || height == 0) || lats < 1 ||
      std::int64_t{sides} * lats > most_patches) {
    return std::nullopt;
  }
  std::vector<Plane3> planes;
  for (const Vector3& side : side_directions(sides, axis)) {
    planes.push_back(tangent_plane(CGAL::ORIGIN, radius, side));
    for (int j = 1; j <= lats; ++j) {
      for (const Vector3& end : {axis_after(axis, 0), -axis_after(axis, 0)}) {
        planes.push_back(tangent_plane(CGAL::ORIGIN + end * to_number(height) / 2, radius,
                                       unit_vector(side * (lats - j) + end * j)));
      }
    }
  }
  return planes;
}

Objection check_planes(const OrError<Planes>& given, const OrError<std::vector<Plane3>>& exact,
                       double size) {
  if (!given || !exact) return check_decision("error", !given, !exact);
  return check_list("planes", *given, *exact, [&](const PlaneAnswer& plane, const Plane3& right) {
    return first_of({check_vector("normal", plane.normal, right.orthogonal_vector(), 1),
                     check_real("d", plane.d, -right.d(), size)});
  });
}

}  // namespace

Objection cylinder_planes(float radius, float height, int sides, Axis axis,
                          const OrError<Planes>& answer) {
  return check_planes(answer, prism(radius, height, sides, axis), size_of(radius, height));
}

Objection capsule_planes(float radius, float height, int sides, int lats, Axis axis,
                         const OrError<Planes>& answer) {
  return check_planes(answer, capped_prism(radius, height, sides, lats, axis),
                      size_of(radius, height));
}

}  // namespace plumbline::oracle::cgal::convex
