#include "oracle/cgal/triangle.hpp"

#include "oracle/cgal/detail/checks.hpp"

namespace plumbline::oracle::cgal::triangle {
namespace {

Triangle3 to_triangle(const Vec3& a, const Vec3& b, const Vec3& c) {
  return {to_point(a), to_point(b), to_point(c)};
}

/// `path` is a ray or a segment.
template <class Path>
std::optional<Point3> crossing_of(const Triangle3& triangle, const Path& path, float least_sine) {
  if (triangle.is_degenerate()) return std::nullopt;
  const Plane3 plane = triangle.supporting_plane();
  const Vector3 v = path.to_vector();
  if (is_nearly_parallel(plane.orthogonal_vector(), v, least_sine)) return std::nullopt;
  if (!CGAL::do_intersect(triangle, path)) return std::nullopt;
  const Point3 crossing = as<Point3>(CGAL::intersection(plane, path)).value();
  const Number t = parameter_of({path.source(), path.source() + v}, crossing);
  if (t <= to_number(spec_tolerances.triangle_start)) return std::nullopt;
  return crossing;
}

}  // namespace

Objection ray_intersects(const Vec3& from, const Vec3& dir, const Vec3& a, const Vec3& b,
                         const Vec3& c, const std::optional<Crossing>& answer) {
  const Ray3 ray(to_point(from), to_vector(dir));
  return check_crossing(answer,
                        crossing_of(to_triangle(a, b, c), ray, spec_tolerances.ray_parallel),
                        size_of(from, a, b, c));
}

Objection segment_intersects(const Vec3& from, const Vec3& to, const Vec3& a, const Vec3& b,
                             const Vec3& c, const std::optional<Crossing>& answer) {
  return check_crossing(answer, crossing_of(to_triangle(a, b, c), to_segment(from, to), 0),
                        size_of(from, to, a, b, c));
}

Objection barycentric_coords(const Vec3& point, const Vec3& a, const Vec3& b, const Vec3& c,
                             const Point& answer) {
  const Triangle3 t = to_triangle(a, b, c);
  if (t.is_degenerate()) return check_vector("weights", answer, CGAL::NULL_VECTOR, no_error);
  // Under one apex, the signed volumes of tetrahedra are as the signed areas of their bases.
  const Plane3 plane = t.supporting_plane();
  const Point3 foot = plane.projection(to_point(point));
  const Point3 apex = foot + plane.orthogonal_vector();
  const Vector3 parts(CGAL::volume(foot, t[1], t[2], apex), CGAL::volume(t[0], foot, t[2], apex),
                      CGAL::volume(t[0], t[1], foot, apex));
  return check_vector("weights", answer, parts / CGAL::volume(t[0], t[1], t[2], apex), 1);
}

}  // namespace plumbline::oracle::cgal::triangle
