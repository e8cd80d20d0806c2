// Symmetry: swapping two shapes, reordering corners or reversing a segment changes no decision
// (LAW-3), and changes a number by no more than its rounding.

#include <algorithm>
#include <array>

#include "tests/properties/closeness.hpp"
#include "tests/properties/laws.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {

void overlap_is_symmetric(const std::function<bool(const Capsule&, const Capsule&)>& overlaps) {
  const auto [a, b] = *drawn<Capsule, Capsule>("capsule.intersects_capsule");
  RC_ASSERT(overlaps(a, b) == overlaps(b, a));
}

namespace {

Capsule reversed(const Capsule& capsule) { return {capsule.b, capsule.a, capsule.radius}; }

template <class T>
std::vector<T> reversed(const std::vector<T>& list) {
  return {list.rbegin(), list.rend()};
}

std::optional<Vec3> position_of(const std::optional<Hit>& hit) {
  return hit ? std::optional(hit->position) : std::nullopt;
}

/// The five other orders of a triangle's corners.
std::array<std::array<Vec3, 3>, 5> reorderings(const Vec3& a, const Vec3& b, const Vec3& c) {
  return {{{a, c, b}, {b, a, c}, {b, c, a}, {c, a, b}, {c, b, a}}};
}

RC_GTEST_PROP(Aabbs, OverlapIsSymmetric, ()) {
  const auto [a, b] = *drawn<Aabb, Aabb>("aabb.intersects");
  RC_ASSERT(a.intersects(b) == b.intersects(a));
}

RC_GTEST_PROP(Aabbs, EqualityIsSymmetric, ()) {
  const auto [a, b] = *drawn<Aabb, Aabb>("aabb.equals");
  RC_ASSERT(a.equals(b) == b.equals(a));
}

// The sizes may differ, since each result keeps the first size that fits (AABB-10).
RC_GTEST_PROP(Aabbs, MergeAndIntersectionHaveTheSameCornersEitherWay, ()) {
  const auto [a, b] = *drawn<Aabb, Aabb>("aabb.merge");
  RC_ASSERT(Bounds::from_aabb(a.merge(b)) == Bounds::from_aabb(b.merge(a)));
  RC_ASSERT(Bounds::from_aabb(a.intersection(b)) == Bounds::from_aabb(b.intersection(a)));
}

RC_GTEST_PROP(Aabbs, ReversingASegmentDecidesNothing, ()) {
  const auto [box, from, to] = *drawn<Aabb, Vec3, Vec3>("aabb.intersects_segment");
  RC_ASSERT(box.intersects_segment(from, to) == box.intersects_segment(to, from));
}

RC_GTEST_PROP(Bounds, OverlapIsSymmetric, ()) {
  const auto [a, b] = *drawn<Bounds, Bounds>("bounds.overlaps");
  RC_ASSERT(a.overlaps(b) == b.overlaps(a));
}

RC_GTEST_PROP(Bounds, MergeIsSymmetric, ()) {
  const auto [a, b] = *drawn<Bounds, Bounds>("bounds.merge");
  RC_PRE(!a.is_empty() || !b.is_empty());  // BOUNDS-3.
  RC_ASSERT(a.merge(b) == b.merge(a));
}

RC_GTEST_PROP(Capsules, OverlapIsSymmetric, ()) {
  overlap_is_symmetric(&Capsule::intersects_capsule);
}

RC_GTEST_PROP(Capsules, EqualityIsSymmetric, ()) {
  const auto [a, b] = *drawn<Capsule, Capsule>("capsule.equals");
  RC_ASSERT(a.equals(b) == b.equals(a));
}

RC_GTEST_PROP(Capsules, ReversingOneChangesNoOverlap, ()) {
  const auto [a, b] = *drawn<Capsule, Capsule>("capsule.intersects_capsule");
  RC_ASSERT(reversed(a).intersects_capsule(b) == a.intersects_capsule(b));
  RC_ASSERT(a.intersects_capsule(reversed(b)) == a.intersects_capsule(b));
}

RC_GTEST_PROP(Capsules, AReversedOneIsTheSameSolid, ()) {
  const auto [capsule, point] = *drawn<Capsule, Vec3>("capsule.contains");
  const Capsule other = reversed(capsule);
  const double scale = scale_of(capsule.a, capsule.b, capsule.radius, point);
  RC_ASSERT(other.contains(point) == capsule.contains(point));
  RC_ASSERT(other.to_bounds() == capsule.to_bounds());
  RC_ASSERT(is_close(other.distance(point), capsule.distance(point), scale));
  RC_ASSERT(is_close(other.closest_point(point), capsule.closest_point(point), scale));
  RC_ASSERT(is_close(other.center(), capsule.center(), scale));
  RC_ASSERT(is_close(other.height(), capsule.height(), scale));
  RC_ASSERT(is_close(other.volume(), capsule.volume(), 0));
}

RC_GTEST_PROP(Contacts, SwappingTwoSpheresReversesTheNormal, ()) {
  const auto [a, b] = *drawn<Sphere, Sphere>("contact.sphere_vs_sphere");
  const Contact ab = sphere_vs_sphere(a, b);
  const Contact ba = sphere_vs_sphere(b, a);
  RC_ASSERT(ab.hit == ba.hit);
  RC_ASSERT(is_close(ab.depth, ba.depth, scale_of(a.center, a.radius, b.center, b.radius)));
  if (a.center != b.center) RC_ASSERT(is_close(ab.normal, -ba.normal, 1));  // CONTACT-3.
}

// The normal may differ (CONVEX-3).
RC_GTEST_PROP(ConvexRegions, TheOrderOfThePlanesMovesNoHit, ()) {
  const auto [from, to, planes] =
      *drawn<Vec3, Vec3, Planes>("geometry3d.segment_intersects_convex");
  double scale = scale_of(from, to);
  for (const Plane& plane : planes) scale = scale_of(scale, offset_of(plane));
  RC_ASSERT(is_close(position_of(segment_intersects_convex(from, to, reversed(planes))),
                     position_of(segment_intersects_convex(from, to, planes)), scale));
}

RC_GTEST_PROP(Frustums, TheOrderOfThePlanesDecidesNothing, ()) {
  const auto [frustum, box] = *drawn<Frustum, Bounds>("frustum.overlaps");
  Frustum other = frustum;
  std::ranges::reverse(other.planes);
  RC_ASSERT(other.intersects(box) == frustum.intersects(box));
  RC_ASSERT(other.overlaps(box) == frustum.overlaps(box));
}

RC_GTEST_PROP(Planes, ReversingASegmentMovesNoHit, ()) {
  const auto [plane, begin, end] = *drawn<Plane, Vec3, Vec3>("plane.intersects_segment");
  RC_ASSERT(is_close(plane.intersects_segment(begin, end), plane.intersects_segment(end, begin),
                     scale_of(begin, end, offset_of(plane))));
}

RC_GTEST_PROP(Planes, NegatingOneNegatesADistanceAndKeepsAProjection, ()) {
  const auto [plane, point] = *drawn<Plane, Vec3>("plane.distance_to");
  const double scale = scale_of(point, offset_of(plane));
  RC_ASSERT(is_close(plane.negated().distance_to(point), -plane.distance_to(point), scale));
  RC_ASSERT(is_close(plane.negated().project(point), plane.project(point), scale));
}

RC_GTEST_PROP(Planes, OnlyTheWindingOfThreePointsMatters, ()) {
  const auto [a, b, c] = *drawn<Vec3, Vec3, Vec3>("plane.from_points");
  const Plane plane = Plane::from_points(a, b, c);
  RC_ASSERT(is_close(Plane::from_points(b, c, a), plane, scale_of(a, b, c)));
  RC_ASSERT(is_close(Plane::from_points(b, a, c), plane.negated(), scale_of(a, b, c)));
}

RC_GTEST_PROP(Polygons, ReversingOneReversesWhatIsLeftOfIt, ()) {
  const auto [points, plane] = *drawn<Points, Plane>("geometry3d.clip_polygon");
  const Points forward = clip_polygon(points, plane);
  Points backward = reversed(clip_polygon(reversed(points), plane));
  RC_ASSERT(backward.size() == forward.size());

  double scale = offset_of(plane);
  for (const Vec3& point : points) scale = scale_of(scale, point);
  const auto close = [scale](const Vec3& a, const Vec3& b) { return is_close(a, b, scale); };
  if (std::ranges::equal(backward, forward, close)) return;
  // The closing edge's crossing comes first either way (POLYGON-5).
  std::rotate(backward.begin(), backward.end() - 1, backward.end());
  RC_ASSERT(std::ranges::equal(backward, forward, close));
}

// Without `point_segment`, which prefers s1 (SEGMENT-3).
RC_GTEST_PROP(Segments, ReversingOneMovesNoClosestPoint, ()) {
  const auto [point, s1, s2] = *drawn<Vec3, Vec3, Vec3>("geometry3d.get_closest_point_to_segment");
  for (const auto closest : {get_closest_point_to_segment, get_closest_point_to_segment_uncapped}) {
    RC_ASSERT(is_close(closest(point, s1, s2, {.point_segment = 0}),
                       closest(point, s2, s1, {.point_segment = 0}), scale_of(point, s1, s2)));
  }
}

// The pair itself may differ (SEGMENT-5).
RC_GTEST_PROP(Segments, TheGapBetweenTwoIsSymmetric, ()) {
  const auto [p1, p2, q1, q2] =
      *drawn<Vec3, Vec3, Vec3, Vec3>("geometry3d.get_closest_points_between_segments");
  const auto gap = [](const ClosestPoints& pair) { return distance_between(pair.on_p, pair.on_q); };
  const double first = gap(get_closest_points_between_segments(p1, p2, q1, q2));
  const double swapped = gap(get_closest_points_between_segments(q1, q2, p1, p2));
  const double backward = gap(get_closest_points_between_segments(p2, p1, q1, q2));
  const double error = 4 * point_error(scale_of(p1, p2, q1, q2));
  RC_ASSERT(std::abs(swapped - first) <= error);
  RC_ASSERT(std::abs(backward - first) <= error);
}

RC_GTEST_PROP(Triangles, TheOrderOfTheCornersMovesNoHitOfARay, ()) {
  const auto [from, dir, a, b, c] =
      *drawn<Vec3, Vec3, Vec3, Vec3, Vec3>("geometry3d.ray_intersects_triangle");
  const auto hit = ray_intersects_triangle(from, dir, a, b, c);
  for (const auto& [p, q, r] : reorderings(a, b, c)) {
    RC_ASSERT(is_close(ray_intersects_triangle(from, dir, p, q, r), hit, scale_of(from, a, b, c)));
  }
}

RC_GTEST_PROP(Triangles, TheOrderOfTheCornersMovesNoHitOfASegment, ()) {
  const auto [from, to, a, b, c] =
      *drawn<Vec3, Vec3, Vec3, Vec3, Vec3>("geometry3d.segment_intersects_triangle");
  const auto hit = segment_intersects_triangle(from, to, a, b, c);
  const double scale = scale_of(from, to, a, b, c);
  for (const auto& [p, q, r] : reorderings(a, b, c)) {
    RC_ASSERT(is_close(segment_intersects_triangle(from, to, p, q, r), hit, scale));
  }
}

RC_GTEST_PROP(Triangles, WeightsFollowTheirCorners, ()) {
  const auto [point, a, b, c] =
      *drawn<Vec3, Vec3, Vec3, Vec3>("geometry3d.get_triangle_barycentric_coords");
  const Vec3 w = get_triangle_barycentric_coords(point, a, b, c);
  RC_ASSERT(is_close(get_triangle_barycentric_coords(point, b, c, a), Vec3{w.y, w.z, w.x}, 1));
  RC_ASSERT(is_close(get_triangle_barycentric_coords(point, b, a, c), Vec3{w.y, w.x, w.z}, 1));
}

// S is a sum of magnitudes of products, and so at most the product of the lengths (ACCURACY-4).
RC_GTEST_PROP(Vectors, DotCommutes, ()) {
  const auto [a, b] = *drawn<Vec3, Vec3>("vector.dot");
  RC_ASSERT(is_close(dot(a, b), dot(b, a), oracle::length(a) * oracle::length(b)));
}

RC_GTEST_PROP(Vectors, CrossAnticommutes, ()) {
  const auto [a, b] = *drawn<Vec3, Vec3>("vector.cross");
  RC_ASSERT(is_close(cross(a, b), -cross(b, a), oracle::length(a) * oracle::length(b)));
}

}  // namespace
}  // namespace plumbline::conform::testing
