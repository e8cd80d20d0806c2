// CGAL's Epick kernel: exact decisions on doubles, with no points or normals.

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include "tools/bench/peers.hpp"

namespace plumbline::bench {
namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;

Kernel::Point_3 point(const Vec3& v) { return {v.x, v.y, v.z}; }
Kernel::Segment_3 segment_of(const Line& line) { return {point(line.from), point(line.second)}; }
CGAL::Bbox_3 box_of(const Vec3& min, const Vec3& max) {
  return {min.x, min.y, min.z, max.x, max.y, max.z};
}
Kernel::Sphere_3 ball(const Sphere& sphere) {
  return {point(sphere.center), double{sphere.radius} * sphere.radius};
}

}  // namespace

bool by_cgal::ray_triangle(const Line& ray, const Triangle& t) {
  const Kernel::Vector_3 dir(ray.second.x, ray.second.y, ray.second.z);
  return CGAL::do_intersect(Kernel::Ray_3(point(ray.from), dir),
                            Kernel::Triangle_3(point(t.a), point(t.b), point(t.c)));
}

bool by_cgal::segment_sphere(const Sphere& sphere, const Line& segment) {
  return CGAL::do_intersect(ball(sphere), segment_of(segment));
}

bool by_cgal::segment_box(const Aabb& box, const Line& segment) {
  return CGAL::do_intersect(segment_of(segment), box_of(box.position, box.position + box.size));
}

bool by_cgal::sphere_box(const Sphere& sphere, const Bounds& box) {
  return CGAL::do_intersect(ball(sphere), box_of(box.min, box.max));
}

}  // namespace plumbline::bench
