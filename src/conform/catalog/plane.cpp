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
  const auto point = arg<Vec3>("point");
  return {
      geometric<PlaneAnswer>("plane.from_points", arg<Vec3>("a"), arg<Vec3>("b"), arg<Vec3>("c"))
          .library(Plane::from_points)
          .oracle(exact::from_points, exact::measure_from_points)
          .cases(generate::three_points),
      geometric<PlaneAnswer>("plane.normalized", plane)
          .library(&Plane::normalized)
          .oracle(exact::normalized, exact::measure_plane)
          .cases(generate::one_plane),
      formula<PlaneAnswer>("plane.negated", plane)
          .library(&Plane::negated)
          .oracle(exact::negated, exact::measure_plane)
          .cases(generate::one_plane),
      geometric<oracle::Distance>("plane.distance_to", plane, point)
          .library(&Plane::distance_to)
          .oracle(exact::distance_to, exact::measure_distance)
          .cases(generate::plane_and_point),
      geometric<Point>("plane.project", plane, point)
          .library(&Plane::project)
          .oracle(exact::project, exact::measure_project)
          .cases(generate::plane_and_point),
      geometric<exact::Answer>("plane.intersects_ray", plane, arg<Vec3>("from"), arg<Vec3>("dir"))
          .library(&Plane::intersects_ray)
          .oracle(exact::intersects_ray, exact::measure_ray)
          .cases(generate::ray_at_plane),
      geometric<exact::Answer>("plane.intersects_segment", plane, arg<Vec3>("begin"),
                               arg<Vec3>("end"))
          .library(&Plane::intersects_segment)
          .oracle(exact::intersects_segment, exact::measure_segment)
          .cases(generate::segment_at_plane),
  };
}

}  // namespace plumbline::conform
