#include "oracle/cgal/detail/kernel.hpp"

#include <algorithm>
#include <cmath>

namespace plumbline::oracle::cgal {

bool all_finite(const Vec3& v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

Point3 to_point(const Vec3& v) { return {to_number(v.x), to_number(v.y), to_number(v.z)}; }

Vector3 to_vector(const Vec3& v) { return {to_number(v.x), to_number(v.y), to_number(v.z)}; }

Segment3 to_segment(const Vec3& from, const Vec3& to) { return {to_point(from), to_point(to)}; }

Plane3 to_plane(const Plane& plane) {
  const Vec3& n = plane.normal;
  return {to_number(n.x), to_number(n.y), to_number(n.z), -to_number(plane.d)};
}

std::optional<Cuboid3> to_cuboid(const Bounds& box) {
  const Point3 min = to_point(box.min);
  const Cuboid3 cuboid(min, to_point(box.max));
  if (cuboid.min() != min) return std::nullopt;
  return cuboid;
}

Affine to_affine(const Basis& basis, const Vec3& origin) {
  const Vector3 x = to_vector(basis.columns[0]);
  const Vector3 y = to_vector(basis.columns[1]);
  const Vector3 z = to_vector(basis.columns[2]);
  const Vector3 o = to_vector(origin);
  return {x.x(), y.x(), z.x(), o.x(), x.y(), y.y(), z.y(), o.y(), x.z(), y.z(), z.z(), o.z()};
}

std::vector<Plane3> outward_planes(const Frustum& frustum) {
  std::vector<Plane3> planes;
  planes.reserve(frustum.planes.size());
  for (const HalfSpace& half : frustum.planes) {
    planes.push_back(to_plane({half.normal, -half.w}).opposite());
  }
  return planes;
}

Vector3 turned_by(const Quat& q, const Vector3& v) {
  const Vector3 axis = to_vector({q.x, q.y, q.z});
  const Number w = to_number(q.w);
  const Vector3 across = CGAL::cross_product(axis, v);
  return v + (across * w + CGAL::cross_product(axis, across)) * 2 / (axis * axis + w * w);
}

Number height_above(const Plane3& plane, const Point3& point) {
  return plane.orthogonal_vector() * (point - CGAL::ORIGIN) + plane.d();
}

bool is_nearly_parallel(const Vector3& normal, const Vector3& direction, float least_sine) {
  if (CGAL::angle(normal, direction) == CGAL::RIGHT) return true;
  const Number squared_sine =
      CGAL::square(normal * direction) / (normal.squared_length() * direction.squared_length());
  return squared_sine < CGAL::square(to_number(least_sine));
}

bool is_short(const Segment3& segment) {
  return segment.is_degenerate() ||
         segment.squared_length() < CGAL::square(to_number(spec_tolerances.short_segment));
}

Number parameter_of(const Segment3& segment, const Point3& point) {
  return (point - segment.source()) * segment.to_vector() / segment.squared_length();
}

Point3 closest_point_on(const Segment3& segment, const Point3& point) {
  if (segment.is_degenerate()) return segment.source();
  return Kernel().construct_projected_point_3_object()(segment, point);
}

Point3 closest_point_in(const Cuboid3& box, const Point3& point) {
  return {std::clamp(point.x(), box.xmin(), box.xmax()),
          std::clamp(point.y(), box.ymin(), box.ymax()),
          std::clamp(point.z(), box.zmin(), box.zmax())};
}

std::optional<Segment3> clip_segment(const Segment3& segment, const Plane3& plane) {
  const bool drops_source = plane.has_on_positive_side(segment.source());
  const bool drops_target = plane.has_on_positive_side(segment.target());
  if (drops_source && drops_target) return std::nullopt;
  if (!drops_source && !drops_target) return segment;
  const Point3 crossing = as<Point3>(CGAL::intersection(plane, segment)).value();
  return drops_source ? Segment3(crossing, segment.target()) : Segment3(segment.source(), crossing);
}

std::array<Plane3, 6> faces_of(const Cuboid3& box) {
  return {Plane3(box.max(), Vector3(1, 0, 0)), Plane3(box.min(), Vector3(-1, 0, 0)),
          Plane3(box.max(), Vector3(0, 1, 0)), Plane3(box.min(), Vector3(0, -1, 0)),
          Plane3(box.max(), Vector3(0, 0, 1)), Plane3(box.min(), Vector3(0, 0, -1))};
}

int corners_above(const Cuboid3& box, const Plane3& plane) {
  int count = 0;
  for (int i = 0; i < 8; ++i) count += plane.has_on_positive_side(box.vertex(i)) ? 1 : 0;
  return count;
}

}  // namespace plumbline::oracle::cgal
