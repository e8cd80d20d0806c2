// Enclosure: what is said to hold a shape holds it (LAW-1), and a point that is said to be on a
// shape is within that shape's bounds.

#include <algorithm>

#include "tests/properties/closeness.hpp"
#include "tests/properties/laws.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {

void merge_encloses_both(const std::function<Aabb(const Aabb&, const Aabb&)>& merge) {
  const auto [a, b] = *drawn<Aabb, Aabb>("aabb.merge");
  RC_ASSERT(merge(a, b).encloses(a));
  RC_ASSERT(merge(a, b).encloses(b));
  RC_ASSERT(merge(a, a) == a);
}

namespace {

Bounds bounds_around(const Points& points) {
  Bounds box{Vec3::one, Vec3::zero};
  for (const Vec3& point : points) box = box.merge({point, point});
  return box;
}

RC_GTEST_PROP(Aabbs, AMergeEnclosesBoth, ()) { merge_encloses_both(&Aabb::merge); }

RC_GTEST_PROP(Aabbs, AnExpandedBoxHasTheBoxAndThePoint, ()) {
  const auto [box, point] = *drawn<Aabb, Vec3>("aabb.expand");
  const Aabb grown = box.expand(point);
  RC_ASSERT(grown.encloses(box));
  RC_ASSERT(grown.has_point(point));
  RC_ASSERT((grown == box) == box.has_point(point));
}

RC_GTEST_PROP(Aabbs, AnIntersectionSticksOutOfNeither, ()) {
  const auto [a, b] = *drawn<Aabb, Aabb>("aabb.intersection");
  const Aabb common = a.intersection(b);
  const bool apart = common == Aabb{} && !a.intersects(b);
  RC_ASSERT(apart || (a.encloses(common) && b.encloses(common)));
}

RC_GTEST_PROP(Aabbs, ABoxHasItsCenterAndItsCorners, ()) {
  const auto [box, dir] = *drawn<Aabb, Vec3>("aabb.get_support");
  const Bounds bounds = Bounds::from_aabb(box);
  RC_PRE(bounds.max.is_finite());
  RC_ASSERT(bounds.contains(box.get_center()));
  RC_ASSERT(bounds.contains(box.get_support(dir)));
  for (int idx = 0; idx < 8; ++idx) RC_ASSERT(bounds.contains(box.get_endpoint(idx)));
}

RC_GTEST_PROP(Bounds, AMergeHasTheCornersOfBoth, ()) {
  const auto [a, b] = *drawn<Bounds, Bounds>("bounds.merge");
  for (const Bounds& part : {a, b}) {
    if (part.is_empty()) continue;
    RC_ASSERT(a.merge(b).contains(part.min));
    RC_ASSERT(a.merge(b).contains(part.max));
  }
}

// BOUNDS-9.
RC_GTEST_PROP(Bounds, TheirAabbEnclosesThem, ()) {
  const auto [box, point] = *drawn<Bounds, Vec3>("bounds.closest_point");
  const Aabb converted = box.to_aabb();
  RC_ASSERT(converted.position == box.min);
  for (std::size_t i = 0; i < 3; ++i) RC_ASSERT(converted.end()[i] >= box.max[i]);
  RC_ASSERT(implies(box.contains(point), converted.has_point(point)));
}

RC_GTEST_PROP(Capsules, TheBoundsReachPastBothEnds, ()) {
  const auto [capsule] = *drawn<Capsule>("capsule.to_bounds");
  const Bounds bounds = capsule.to_bounds();
  for (const Point end : {capsule.a, capsule.b}) {
    for (std::size_t i = 0; i < 3; ++i) {
      RC_ASSERT(end[i] - capsule.radius >= bounds.min[i]);
      RC_ASSERT(end[i] + capsule.radius <= bounds.max[i]);
    }
  }
}

RC_GTEST_PROP(Capsules, TheBoundsOfTwoThatOverlapOverlap, ()) {
  const auto [a, b] = *drawn<Capsule, Capsule>("capsule.intersects_capsule");
  const Bounds both = a.to_bounds().merge(b.to_bounds());
  RC_PRE(both.min.is_finite() && both.max.is_finite());
  RC_ASSERT(implies(a.intersects_capsule(b), a.to_bounds().overlaps(b.to_bounds())));
}

RC_GTEST_PROP(ConvexRegions, AHitIsBeyondNoPlane, ()) {
  const auto [from, to, planes] =
      *drawn<Vec3, Vec3, Planes>("geometry3d.segment_intersects_convex");
  const auto hit = segment_intersects_convex(from, to, planes);
  if (!hit) return;
  double scale = scale_of(from, to);
  for (const Plane& plane : planes) scale = scale_of(scale, offset_of(plane));
  for (const Plane& plane : planes) {
    const double height = oracle::dot(plane.normal, hit->position) - plane.d;
    RC_ASSERT(height <= oracle::length(plane.normal) * point_error(scale));
  }
}

RC_GTEST_PROP(Cylinders, AHitIsInTheSolid, ()) {
  const auto [from, to, height, radius] =
      *drawn<Vec3, Vec3, float, float>("geometry3d.segment_intersects_cylinder");
  const auto hit = segment_intersects_cylinder(from, to, height, radius);
  if (!hit) return;
  const Point at = hit->position;
  const double scale = scale_of(from, to, height, radius);
  RC_ASSERT(std::hypot(at.x, at.y) <= radius + point_error(scale));
  RC_ASSERT(std::abs(at.z) <= height / 2.0 + number_error(scale));
  RC_ASSERT(is_nearly_in(hit->position, bounds_around({from, to}), scale));
}

// DELAUNAY-5 to DELAUNAY-7.
RC_GTEST_PROP(Tetrahedralizations, EachPointIsACornerUnlessThereIsNoVolume, ()) {
  const auto [points] = *drawn<Points>("geometry3d.tetrahedralize_delaunay");
  const auto corners = try_tetrahedralize_delaunay(points);
  RC_PRE(corners.has_value());
  if (corners->empty()) return;
  std::vector<bool> used(points.size());
  for (const int corner : *corners) used.at(static_cast<std::size_t>(corner)) = true;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const bool is_first = &*std::find(points.begin(), points.end(), points[i]) == &points[i];
    RC_ASSERT(static_cast<bool>(used[i]) == is_first);
  }
}

RC_GTEST_PROP(Polygons, ClippingAddsNothingOutsideTheBounds, ()) {
  const auto [points, plane] = *drawn<Points, Plane>("geometry3d.clip_polygon");
  const Bounds box = bounds_around(points);
  for (const Vec3& vertex : clip_polygon(points, plane)) {
    RC_ASSERT(is_nearly_in(vertex, box, scale_of(box.min, box.max, offset_of(plane))));
  }
}

RC_GTEST_PROP(Segments, ClosestPointsAreBetweenTheEnds, ()) {
  const auto [p1, p2, q1, q2] =
      *drawn<Vec3, Vec3, Vec3, Vec3>("geometry3d.get_closest_points_between_segments");
  const ClosestPoints pair = get_closest_points_between_segments(p1, p2, q1, q2);
  RC_ASSERT(is_nearly_in(pair.on_p, bounds_around({p1, p2}), scale_of(p1, p2, q1, q2)));
  RC_ASSERT(is_nearly_in(pair.on_q, bounds_around({q1, q2}), scale_of(p1, p2, q1, q2)));
}

RC_GTEST_PROP(Spheres, AHitIsOnTheSurface, ()) {
  const auto [from, to, center, radius] =
      *drawn<Vec3, Vec3, Vec3, float>("geometry3d.segment_intersects_sphere");
  const auto hit = segment_intersects_sphere(from, to, center, radius);
  if (!hit) return;
  const double scale = scale_of(from, to, center, radius);
  RC_ASSERT(std::abs(distance_between(hit->position, center) - radius) <= point_error(scale));
  RC_ASSERT(is_nearly_in(hit->position, bounds_around({from, to}), scale));
  RC_ASSERT(is_nearly_unit(hit->normal));
}

RC_GTEST_PROP(Triangles, AHitIsInTheBoundsOfTheCorners, ()) {
  const auto [from, dir, a, b, c] =
      *drawn<Vec3, Vec3, Vec3, Vec3, Vec3>("geometry3d.ray_intersects_triangle");
  const auto hit = ray_intersects_triangle(from, dir, a, b, c);
  if (hit) RC_ASSERT(is_nearly_in(*hit, bounds_around({a, b, c}), scale_of(from, a, b, c)));
}

RC_GTEST_PROP(Vectors, LerpStaysBetweenItsEnds, ()) {
  const auto [a, b, t] = *drawn<Vec3, Vec3, float>("vector.lerp");
  const Vec3 between = lerp(a, b, std::clamp(t, 0.0F, 1.0F));
  RC_ASSERT(is_nearly_in(between, bounds_around({a, b}), scale_of(a, b)));
  RC_ASSERT(lerp(a, b, 0) == a);
  RC_ASSERT(lerp(a, b, 1) == b);
}

}  // namespace
}  // namespace plumbline::conform::testing
