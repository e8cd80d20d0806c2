#include "oracle/cgal/classify.hpp"

#include <algorithm>
#include <vector>

#include "oracle/cgal/detail/region.hpp"

namespace plumbline::oracle::cgal::classify {
namespace {

/// Of a bounds, a box or a frustum.
std::vector<Plane3> planes_around(const Volume& volume) {
  if (const auto* frustum = std::get_if<Frustum>(&volume)) return outward_planes(*frustum);
  if (const auto* bounds = std::get_if<Bounds>(&volume)) {
    const auto faces = faces_of(to_cuboid(*bounds).value());
    return {faces.begin(), faces.end()};
  }
  const Box& box = std::get<Box>(volume);
  const Vector3 half = to_vector(box.half_size);
  std::vector<Plane3> planes;
  for (const Plane3& face : faces_of({CGAL::ORIGIN - half, CGAL::ORIGIN + half})) {
    const Vector3 normal = turned_by(box.rotation, face.orthogonal_vector());
    planes.emplace_back(to_point(box.center) - normal * face.d(), normal);
  }
  return planes;
}

bool holds(const Volume& a, const Body& b) {
  const auto* sphere = std::get_if<Sphere>(&a);
  if (sphere == nullptr) {
    return std::ranges::none_of(planes_around(a),
                                [&](const Plane3& plane) { return is_partly_above(plane, b); });
  }
  const Number room = to_number(sphere->radius) - b.radius;
  const Sphere3 inner(to_point(sphere->center), CGAL::square(room));
  return room >= 0 && std::ranges::none_of(b.core, [&](const Point3& point) {
           return inner.has_on_unbounded_side(point);
         });
}

bool meets(const Polytopes& polytopes, const Volume& a, const Body& b) {
  const auto* frustum = std::get_if<Frustum>(&a);
  if (frustum == nullptr) return bodies_meet(polytopes, body_of_region(to_region(a)), b);
  // A frustum may be unbounded or empty. Its part in a box around `b` is the hull of its corners.
  std::vector<Plane3> planes = outward_planes(*frustum);
  for (const Plane3& face : faces_of(cuboid_around(b))) planes.push_back(face);
  const Body part{.core = corners_within(planes)};
  return !part.core.empty() && bodies_meet(polytopes, part, b);
}

}  // namespace

Containment containment(const Polytopes& polytopes, const Volume& a, const Subject& b) {
  const Body body = body_of_region(b);
  if (holds(a, body)) return Containment::contains;
  return meets(polytopes, a, body) ? Containment::intersects : Containment::outside;
}

}  // namespace plumbline::oracle::cgal::classify
