#include "plumbline/triangle.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/triangle.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/triangle.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::triangle() {
  namespace exact = oracle::triangle;
  const auto triangle = argument::triangle("a", "b", "c");
  return {
      geometric<exact::Answer>({61, "geometry3d.ray_intersects_triangle"},
                               argument::ray("from", "dir"), triangle)
          .library(ray_intersects_triangle)
          .oracle(exact::ray_intersects, exact::measure_ray)
          .cases(Edition{1}, generate::ray_at_triangle)
          .watertight(generate::ray_at_seam, exact::ray_leak),
      geometric<exact::Answer>({65, "geometry3d.segment_intersects_triangle"},
                               argument::segment("from", "to"), triangle)
          .library(segment_intersects_triangle)
          .oracle(exact::segment_intersects, exact::measure_segment)
          .cases(Edition{1}, generate::segment_at_triangle)
          .watertight(generate::segment_at_seam, exact::segment_leak),
      geometric<Point>({60, "geometry3d.get_triangle_barycentric_coords"},
                       argument::position("point"), triangle)
          .giving(Meaning::weights)
          .library(get_triangle_barycentric_coords)
          .oracle(exact::weights, exact::measure_weights)
          .cases(Edition{1}, generate::point_by_triangle),
  };
}

}  // namespace plumbline::conform
