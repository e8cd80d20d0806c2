// Related operations agree: rays, segments and clipping.

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "tests/properties/closeness.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {
namespace {

Planes faces_of(const Aabb& box) {
  Planes faces;
  for (const Axis axis : {Axis::x, Axis::y, Axis::z}) {
    faces.emplace_back(Vec3::unit(axis), box.end()[axis]);
    faces.emplace_back(-Vec3::unit(axis), -box.position[axis]);
  }
  return faces;
}

/// For a segment from the origin to `end`, and the ray along it: the ray has the segment's hit, and
/// any other is past the end.
void ray_extends_segment(const std::optional<Vec3>& of_ray, const std::optional<Vec3>& of_segment,
                         const Vec3& end, double scale) {
  if (of_segment) {
    RC_ASSERT(is_close(of_ray, of_segment, scale));
  } else if (of_ray) {
    RC_ASSERT(scale_of(*of_ray) >= scale_of(end) - number_error(scale));
  }
}

// The case is moved to start at the origin, where a segment's end is exactly the ray's direction.
// Only the ray has `ray_parallel` (TRIANGLE-7).
RC_GTEST_PROP(Triangles, ARayExtendsASegment, ()) {
  const auto [from, to, a, b, c] =
      *drawn<Vec3, Vec3, Vec3, Vec3, Vec3>("geometry3d.segment_intersects_triangle");
  const Vec3 end = to - from;
  const std::array corners{a - from, b - from, c - from};
  const auto& [p, q, r] = corners;
  RC_PRE(end.is_finite() && std::ranges::all_of(corners, &Vec3::is_finite));
  ray_extends_segment(ray_intersects_triangle(Vec3::zero, end, p, q, r, {.ray_parallel = 0}),
                      segment_intersects_triangle(Vec3::zero, end, p, q, r), end,
                      scale_of(end, p, q, r));
}

RC_GTEST_PROP(Planes, ARayExtendsASegment, ()) {
  const auto [given, from, to] = *drawn<Plane, Vec3, Vec3>("plane.intersects_segment");
  const Vec3 end = to - from;
  const Plane plane(given.normal, -given.distance_to(from));
  RC_PRE(end.is_finite() && !std::isinf(plane.d));
  ray_extends_segment(plane.intersects_ray(Vec3::zero, end),
                      plane.intersects_segment(Vec3::zero, end), end,
                      scale_of(end, offset_of(plane)));
}

// One that lies in the plane misses (PLANE-11).
RC_GTEST_PROP(Planes, ASegmentHitsWhereItsEndsAreOnDifferentSides, ()) {
  const auto [plane, begin, end] = *drawn<Plane, Vec3, Vec3>("plane.intersects_segment");
  const bool crosses = (plane.distance_to(begin) <=> 0) != (plane.distance_to(end) <=> 0);
  RC_ASSERT(plane.intersects_segment(begin, end, {.plane_parallel = 0}).has_value() == crosses);
}

RC_GTEST_PROP(Aabbs, ASegmentMeetsOneThatHasItsEnd, ()) {
  const auto [box, from, to] = *drawn<Aabb, Vec3, Vec3>("aabb.intersects_segment");
  RC_ASSERT(box.intersects_segment(to, to) == box.has_point(to));
  RC_ASSERT(implies(box.has_point(to), box.intersects_segment(from, to)));
}

// The box also counts a start inside and a touch in passing (CONVEX-8, CONVEX-9).
RC_GTEST_PROP(ConvexRegions, ASegmentThatEntersABoxMeetsIt, ()) {
  const auto [box, from, to] = *drawn<Aabb, Vec3, Vec3>("aabb.intersects_segment");
  const bool enters = segment_intersects_convex(from, to, faces_of(box)).has_value();
  RC_ASSERT(implies(enters, box.intersects_segment(from, to)));
}

RC_GTEST_PROP(ConvexRegions, ASegmentThatEndsInsideEntersUnlessItStartsThere, ()) {
  const auto [from, to, planes] =
      *drawn<Vec3, Vec3, Planes>("geometry3d.segment_intersects_convex");
  bool starts_inside = true;
  bool ends_inside = true;
  for (const Plane& plane : planes) {
    starts_inside = starts_inside && plane.distance_to(from) < 0;
    ends_inside = ends_inside && plane.distance_to(to) < 0;
  }
  const bool enters = segment_intersects_convex(from, to, planes, {.short_segment = 0}).has_value();
  RC_ASSERT(implies(starts_inside, !enters));
  RC_ASSERT(implies(ends_inside && !starts_inside, enters));
}

RC_GTEST_PROP(Cylinders, ASegmentThatHitsOneComesWithinItsRadiusOfTheAxis, ()) {
  const auto [from, to, height, radius] =
      *drawn<Vec3, Vec3, float, float>("geometry3d.segment_intersects_cylinder");
  const Capsule from_above{{from.x, from.y, 0}, {to.x, to.y, 0}, radius};
  const bool hits = segment_intersects_cylinder(from, to, height, radius).has_value();
  RC_ASSERT(implies(hits, from_above.contains(Vec3::zero)));
}

// The segment of a hit is within the radius of the centre. One that is, from outside, can miss only
// as a tangent (SPHERE-5), and so hits any larger sphere that it starts outside.
RC_GTEST_PROP(Spheres, ASegmentHitsWhereACapsuleAroundItHasTheCenter, ()) {
  const auto [from, to, center, radius] =
      *drawn<Vec3, Vec3, Vec3, float>("geometry3d.segment_intersects_sphere");
  const bool reaches = Capsule{from, to, radius}.contains(center);
  RC_ASSERT(implies(segment_intersects_sphere(from, to, center, radius).has_value(), reaches));

  const float larger = std::nextafter(radius, std::numeric_limits<float>::max());
  RC_PRE(larger > radius);
  const bool starts_outside = !Capsule{center, center, larger}.contains(from);
  const auto hit = segment_intersects_sphere(from, to, center, larger, {.short_segment = 0});
  RC_ASSERT(implies(reaches && starts_outside, hit.has_value()));
}

// POLYGON-2, POLYGON-4 and POLYGON-5, with no band around the plane.
RC_GTEST_PROP(Polygons, ClippingKeepsTheNegativeSideAndCutsEachEdgeAtItsHit, ()) {
  const auto [points, plane] = *drawn<Points, Plane>("geometry3d.clip_polygon");
  const Points clipped = clip_polygon(points, plane, {.clip_band = 0});
  double scale = offset_of(plane);
  for (const Vec3& point : points) scale = scale_of(scale, point);

  std::size_t next = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec3& before = points[(i + points.size() - 1) % points.size()];
    const double height = plane.distance_to(points[i]);
    if (height * plane.distance_to(before) < 0) {
      const auto hit = plane.intersects_segment(before, points[i], {.plane_parallel = 0});
      RC_ASSERT(is_close(clipped.at(next++), hit, scale));
    }
    if (height <= 0) RC_ASSERT(clipped.at(next++) == points[i]);
  }
  RC_ASSERT(next == clipped.size());
}

}  // namespace
}  // namespace plumbline::conform::testing
