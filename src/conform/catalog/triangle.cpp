#include "plumbline/triangle.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/triangle.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/triangle.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::triangle() {
  namespace exact = oracle::triangle;
  const auto from = arg<Vec3>("from");
  const auto a = arg<Vec3>("a");
  const auto b = arg<Vec3>("b");
  const auto c = arg<Vec3>("c");
  return {
      geometric<exact::Answer>("geometry3d.ray_intersects_triangle", from, arg<Vec3>("dir"), a, b,
                               c)
          .library(ray_intersects_triangle)
          .oracle(exact::ray_intersects, exact::measure_ray)
          .cases(generate::ray_at_triangle)
          .watertight(generate::ray_at_seam, exact::ray_leak),
      geometric<exact::Answer>("geometry3d.segment_intersects_triangle", from, arg<Vec3>("to"), a,
                               b, c)
          .library(segment_intersects_triangle)
          .oracle(exact::segment_intersects, exact::measure_segment)
          .cases(generate::segment_at_triangle)
          .watertight(generate::segment_at_seam, exact::segment_leak),
      geometric<Point>("geometry3d.get_triangle_barycentric_coords", arg<Vec3>("point"), a, b, c)
          .library(get_triangle_barycentric_coords)
          .oracle(exact::weights, exact::measure_weights)
          .cases(generate::point_by_triangle),
  };
}

}  // namespace plumbline::conform
