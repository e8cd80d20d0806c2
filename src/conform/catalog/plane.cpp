#include "plumbline/plane.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/plane.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/plane.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::plane() {
  namespace exact = oracle::plane;
  using oracle::PlaneAnswer;
  const auto plane = arg<Plane>("plane");
  const auto point = argument::position("point");
  return {
      geometric<PlaneAnswer>({69, "plane.from_points"}, argument::triangle("a", "b", "c"))
          .library(Plane::from_points)
          .oracle(exact::from_points, exact::measure_from_points)
          .cases(Edition{1}, generate::three_points),
      geometric<PlaneAnswer>({73, "plane.normalized"}, plane)
          .library(&Plane::normalized)
          .oracle(exact::normalized, exact::measure_plane)
          .cases(Edition{1}, generate::one_plane),
      formula<PlaneAnswer>({72, "plane.negated"}, plane)
          .library(&Plane::negated)
          .oracle(exact::negated, exact::measure_plane)
          .cases(Edition{1}, generate::one_plane),
      geometric<oracle::Distance>({68, "plane.distance_to"}, plane, point)
          .library(&Plane::distance_to)
          .oracle(exact::distance_to, exact::measure_distance)
          .cases(Edition{1}, generate::plane_and_point),
      geometric<Point>({74, "plane.project"}, plane, point)
          .library(&Plane::project)
          .oracle(exact::project, exact::measure_project)
          .cases(Edition{1}, generate::plane_and_point),
      geometric<exact::Answer>({70, "plane.intersects_ray"}, plane, argument::ray("from", "dir"))
          .library(&Plane::intersects_ray)
          .oracle(exact::intersects_ray, exact::measure_ray)
          .cases(Edition{1}, generate::ray_at_plane),
      geometric<exact::Answer>({71, "plane.intersects_segment"}, plane,
                               argument::segment("begin", "end"))
          .library(&Plane::intersects_segment)
          .oracle(exact::intersects_segment, exact::measure_segment)
          .cases(Edition{1}, generate::segment_at_plane),
  };
}

}  // namespace plumbline::conform
