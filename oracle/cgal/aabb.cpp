#include "oracle/cgal/aabb.hpp"

#include <algorithm>

#include "oracle/cgal/detail/kernel.hpp"

namespace plumbline::oracle::cgal::aabb {
namespace {

/// Stands for an End that overflows: it compares with every binary32 as an infinity does.
constexpr double beyond_binary32 = 0x1p128;

Number end_on_axis(float position, float size) {
  const float end = position + size;
  return std::clamp(double{end}, -beyond_binary32, beyond_binary32);
}

/// AABB-1.
Point3 end_of(const Aabb& box) {
  return {end_on_axis(box.position.x, box.size.x), end_on_axis(box.position.y, box.size.y),
          end_on_axis(box.position.z, box.size.z)};
}

/// It has the same eight corners even where a size is negative.
Cuboid3 cuboid_of(const Aabb& box) { return {to_point(box.position), end_of(box)}; }

bool is_below_on_every_axis(const Point3& p, const Point3& q) {
  return CGAL::compare_x(p, q) == CGAL::SMALLER && CGAL::compare_y(p, q) == CGAL::SMALLER &&
         CGAL::compare_z(p, q) == CGAL::SMALLER;
}

}  // namespace

bool encloses(const Aabb& box, const Aabb& with) {
  const Cuboid3 outer = cuboid_of(box);
  return !outer.has_on_unbounded_side(to_point(with.position)) &&
         !outer.has_on_unbounded_side(end_of(with));
}

bool intersects(const Aabb& box, const Aabb& with) {
  return is_below_on_every_axis(to_point(box.position), end_of(with)) &&
         is_below_on_every_axis(to_point(with.position), end_of(box));
}

bool intersects_plane(const Aabb& box, const Plane& plane) {
  const Cuboid3 cuboid = cuboid_of(box);
  const Plane3 cut = to_plane(plane);
  // The kernel counts contact from either side, and AABB-27 only from the positive one.
  return !cut.is_degenerate() && CGAL::do_intersect(cuboid, cut) && corners_above(cuboid, cut) > 0;
}

bool intersects_segment(const Aabb& box, const Vec3& from, const Vec3& to) {
  const Segment3 segment = to_segment(from, to);
  if (segment.is_degenerate()) return !cuboid_of(box).has_on_unbounded_side(segment.source());
  return CGAL::do_intersect(cuboid_of(box), segment);
}

}  // namespace plumbline::oracle::cgal::aabb
