#include "oracle/cgal/bounds.hpp"

#include "oracle/cgal/detail/checks.hpp"

namespace plumbline::oracle::cgal::bounds {

bool overlaps(const Bounds& a, const Bounds& b) {
  const auto first = to_cuboid(a);
  const auto second = to_cuboid(b);
  return first && second && CGAL::do_intersect(*first, *second);
}

bool contains(const Bounds& box, const Vec3& point) {
  const auto cuboid = to_cuboid(box);
  return cuboid && !cuboid->has_on_unbounded_side(to_point(point));
}

Objection closest_point(const Bounds& box, const Vec3& point, const Point& answer) {
  const Point3 closest = closest_point_in(to_cuboid(box).value(), to_point(point));
  return check_point("point", answer, closest, no_error);
}

}  // namespace plumbline::oracle::cgal::bounds
