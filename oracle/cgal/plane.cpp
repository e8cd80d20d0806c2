#include "oracle/cgal/plane.hpp"

#include "oracle/cgal/detail/checks.hpp"

namespace plumbline::oracle::cgal::plane {
namespace {

/// `path` is a ray or a segment.
template <class Path>
std::optional<Point3> crossing_of(const Plane3& plane, const Path& path) {
  if (is_nearly_parallel(plane.orthogonal_vector(), path.to_vector(),
                         spec_tolerances.plane_parallel)) {
    return std::nullopt;
  }
  return as<Point3>(CGAL::intersection(plane, path));
}

}  // namespace

Objection from_points(const Vec3& a, const Vec3& b, const Vec3& c, const PlaneAnswer& answer) {
  // The kernel's points run counterclockwise, and PLANE-1's clockwise.
  const Plane3 plane = Plane3(to_point(a), to_point(b), to_point(c)).opposite();
  return check_unit_plane(answer, plane, size_of(a, b, c));
}

Objection normalized(const Plane& plane, const PlaneAnswer& answer) {
  return check_unit_plane(answer, to_plane(plane), size_of(plane));
}

Objection distance_to(const Plane& plane, const Vec3& point, Distance answer) {
  return check_distance("distance", answer, height_above(to_plane(plane), to_point(point)),
                        size_of(plane, point));
}

Objection project(const Plane& plane, const Vec3& point, const Point& answer) {
  const Plane3 exact = to_plane(plane);
  const Point3 p = to_point(point);
  const Point3 foot = exact.is_degenerate() ? p : exact.projection(p);
  // PLANE-8 does not divide by |n|², and so moves that many times as far as the true projection.
  const Point3 moved = p + (foot - p) * exact.orthogonal_vector().squared_length();
  return check_point("point", answer, moved, size_of(plane, point));
}

Objection intersects_ray(const Plane& plane, const Vec3& from, const Vec3& dir,
                         const std::optional<Crossing>& answer) {
  const Ray3 ray(to_point(from), to_vector(dir));
  return check_crossing(answer, crossing_of(to_plane(plane), ray), size_of(plane, from));
}

Objection intersects_segment(const Plane& plane, const Vec3& begin, const Vec3& end,
                             const std::optional<Crossing>& answer) {
  return check_crossing(answer, crossing_of(to_plane(plane), to_segment(begin, end)),
                        size_of(plane, begin, end));
}

}  // namespace plumbline::oracle::cgal::plane
