// Related operations agree: boxes, overlaps and contacts.

#include <algorithm>
#include <array>

#include "tests/properties/closeness.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {
namespace {

/// A sphere, for the capsule's queries.
Capsule as_capsule(const Sphere& sphere) { return {sphere.center, sphere.center, sphere.radius}; }

RC_GTEST_PROP(Aabbs, HaveThePointsOfTheirBounds, ()) {
  const auto [box, point] = *drawn<Aabb, Vec3>("aabb.has_point");
  RC_PRE(box.end().is_finite() && point.is_finite());  // AABB-23.
  RC_ASSERT(box.has_point(point) == Bounds::from_aabb(box).contains(point));
}

// Only the bounds count touching (AABB-26, BOUNDS-4).
RC_GTEST_PROP(Aabbs, ThoseThatIntersectHaveBoundsThatOverlap, ()) {
  const auto [a, b] = *drawn<Aabb, Aabb>("aabb.intersection");
  RC_PRE(a.end().is_finite() && b.end().is_finite());
  const bool overlap = Bounds::from_aabb(a).overlaps(Bounds::from_aabb(b));
  const Aabb common = a.intersection(b);
  RC_ASSERT(implies(a.intersects(b), overlap));
  RC_ASSERT(overlap == (a.encloses(common) && b.encloses(common)));
  RC_ASSERT(overlap || common == Aabb{});
}

RC_GTEST_PROP(Aabbs, ThoseWithAnIntersectionOfSomeVolumeIntersect, ()) {
  const auto [a, b] = *drawn<Aabb, Aabb>("aabb.intersection");
  const Aabb common = a.intersection(b);
  // A size may be too small to move the End (AABB-1).
  const Aabb rounded(common.position, common.end() - common.position);
  RC_ASSERT(implies(rounded.has_volume(), a.intersects(b)));
}

RC_GTEST_PROP(Aabbs, OneEnclosesWhatAMergeAddsNothingOf, ()) {
  const auto [a, b] = *drawn<Aabb, Aabb>("aabb.encloses");
  RC_ASSERT(a.encloses(b) == (a.merge(b) == a));
}

RC_GTEST_PROP(Aabbs, ExpandingIsMergingWithAPoint, ()) {
  const auto [box, point] = *drawn<Aabb, Vec3>("aabb.expand");
  RC_ASSERT(box.expand(point) == box.merge(Aabb(point, Vec3::zero)));
}

// AABB-27.
RC_GTEST_PROP(Aabbs, APlaneMeetsThoseWithCornersOnBothSides, ()) {
  const auto [box, plane] = *drawn<Aabb, Plane>("aabb.intersects_plane");
  int above = 0;
  for (int idx = 0; idx < 8; ++idx) above += plane.distance_to(box.get_endpoint(idx)) > 0 ? 1 : 0;
  RC_ASSERT(box.intersects_plane(plane) == (0 < above && above < 8));
}

RC_GTEST_PROP(Aabbs, NoCornerIsFartherThanTheSupport, ()) {
  const auto [box, dir] = *drawn<Aabb, Vec3>("aabb.get_support");
  RC_PRE(box.end().is_finite());
  const Point support = box.get_support(dir);
  for (int idx = 0; idx < 8; ++idx) {
    RC_ASSERT(oracle::dot(support - box.get_endpoint(idx), dir) >= 0);
  }
}

RC_GTEST_PROP(Aabbs, TheThreeFormsOfAnAxisAgree, ()) {
  const auto [box] = *drawn<Aabb>("aabb.get_longest_axis");
  const Axis longest = box.get_longest_axis_index();
  const Axis shortest = box.get_shortest_axis_index();
  RC_ASSERT(box.get_longest_axis() == Vec3::unit(longest));
  RC_ASSERT(box.get_shortest_axis() == Vec3::unit(shortest));
  RC_ASSERT(box.get_longest_axis_size() == box.size[longest]);
  RC_ASSERT(box.get_shortest_axis_size() == box.size[shortest]);
  RC_ASSERT(box.has_surface() == (box.size[longest] > 0));
  RC_ASSERT(box.has_volume() == (box.size[shortest] > 0));
}

RC_GTEST_PROP(Bounds, ContainJustThePointsThatAreTheirOwnClosest, ()) {
  const auto [box, point] = *drawn<Bounds, Vec3>("bounds.closest_point");
  RC_ASSERT(box.contains(point) == (box.closest_point(point) == point));
  RC_ASSERT(box.contains(point) == box.overlaps({point, point}));
  RC_ASSERT(box.contains(box.closest_point(point)));
}

RC_GTEST_PROP(Capsules, ASphereIsOneOfNoLength, ()) {
  const auto [capsule, sphere] = *drawn<Capsule, Sphere>("capsule.intersects_sphere");
  RC_ASSERT(capsule.intersects_sphere(sphere) == capsule.intersects_capsule(as_capsule(sphere)));
}

RC_GTEST_PROP(Capsules, OverlapWhereTheirSegmentsAreWithinTheRadii, ()) {
  const auto [a, b] = *drawn<Capsule, Capsule>("capsule.intersects_capsule");
  const ClosestPoints pair = get_closest_points_between_segments(a.a, a.b, b.a, b.b);
  const double gap = distance_between(pair.on_p, pair.on_q) - a.radius - b.radius;
  const double error = 2 * point_error(scale_of(a.a, a.b, b.a, b.b));
  RC_ASSERT((a.intersects_capsule(b) ? gap : -gap) <= error);
}

RC_GTEST_PROP(Contacts, TwoSpheresHaveOneWhereTheyOverlap, ()) {
  const auto [a, b] = *drawn<Sphere, Sphere>("contact.sphere_vs_sphere");
  const Contact contact = sphere_vs_sphere(a, b);
  RC_ASSERT(contact.hit == as_capsule(a).intersects_sphere(b));
  RC_ASSERT(implies(contact.hit, is_nearly_unit(contact.normal)));
  RC_ASSERT(implies(!contact.hit, contact == Contact{}));
}

RC_GTEST_PROP(Contacts, ABoxIsMetAtItsClosestPoint, ()) {
  const auto [sphere, box] = *drawn<Sphere, Bounds>("contact.sphere_vs_box");
  const Contact contact = sphere_vs_box(sphere, box);
  if (box.is_empty()) return RC_ASSERT(contact == Contact{});
  const Vec3 closest = box.closest_point(sphere.center);
  RC_ASSERT(contact.hit == as_capsule(sphere).contains(closest));
  if (closest == sphere.center) return;  // CONTACT-7.
  const Contact with_point = sphere_vs_sphere(sphere, {closest, 0});
  const double scale = scale_of(sphere.center, sphere.radius, box.min, box.max);
  RC_ASSERT(is_close(contact.normal, with_point.normal, 1));
  RC_ASSERT(is_close(contact.depth, with_point.depth, scale));
}

// CONVEX-11 and CONVEX-18.
RC_GTEST_PROP(ConvexRegions, TheMeshPointsOfABoxAreItsCorners, ()) {
  const auto [extents] = *drawn<Vec3>("geometry3d.build_box_planes");
  const auto planes = try_build_box_planes(extents);
  RC_PRE(planes.has_value());
  const Points corners = compute_convex_mesh_points(*planes);
  RC_ASSERT(corners.size() == 8U);
  std::array<bool, 8> octants{};
  for (const Vec3& corner : corners) {
    const Vec3 unsigned_corner{std::abs(corner.x), std::abs(corner.y), std::abs(corner.z)};
    RC_ASSERT(is_close(unsigned_corner, extents, 0));
    octants.at((corner.x > 0 ? 4U : 0U) + (corner.y > 0 ? 2U : 0U) + (corner.z > 0 ? 1U : 0U)) =
        true;
  }
  RC_ASSERT(std::ranges::count(octants, true) == 8);
}

// FRUSTUM-7.
RC_GTEST_PROP(Frustums, OverlapsImpliesIntersects, ()) {
  const auto [frustum, box] = *drawn<Frustum, Bounds>("frustum.overlaps");
  RC_ASSERT(implies(frustum.overlaps(box), frustum.intersects(box)));
}

RC_GTEST_PROP(Frustums, BothTestsOfAPointAreThoseOfThePlanes, ()) {
  const auto [frustum, box] = *drawn<Frustum, Bounds>("frustum.intersects");
  const Vec3 point = box.min;
  const bool inside = std::ranges::all_of(frustum.planes, [&point](const HalfSpace& side) {
    return Plane(side.normal, -side.w).distance_to(point) >= 0;
  });
  RC_ASSERT(frustum.intersects({point, point}) == inside);
  RC_ASSERT(frustum.overlaps({point, point}) == inside);
}

}  // namespace
}  // namespace plumbline::conform::testing
