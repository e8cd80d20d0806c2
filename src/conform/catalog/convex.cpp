#include "plumbline/convex.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/convex.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/convex.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::convex() {
  namespace exact = oracle::convex;
  const auto planes = arg<std::vector<Plane>>("planes");
  const auto radius = arg<float>("radius");
  const auto height = arg<float>("height");
  const auto sides = arg<int>("sides");
  const auto axis = arg<Axis>("axis", Axis::z);
  return {
      geometric<exact::Answer>("geometry3d.segment_intersects_convex", arg<Vec3>("from"),
                               arg<Vec3>("to"), planes)
          .library(segment_intersects_convex)
          .oracle(exact::segment_intersects, exact::measure_segment)
          .cases(generate::segment_at_convex, 2),
      formula<exact::Planes>("geometry3d.build_box_planes", arg<Vec3>("extents"))
          .library(build_box_planes)
          .oracle(exact::box_planes, exact::measure_planes)
          .cases(generate::box_to_build, 2)
          .taking_non_finite(),
      geometric<exact::Planes>("geometry3d.build_cylinder_planes", radius, height, sides, axis)
          .library(build_cylinder_planes)
          .oracle(exact::cylinder_planes, exact::measure_planes)
          .cases(generate::cylinder_to_build, 25)
          .taking_non_finite(),
      geometric<exact::Planes>("geometry3d.build_capsule_planes", radius, height, sides,
                               arg<int>("lats"), axis)
          .library(build_capsule_planes)
          .oracle(exact::capsule_planes, exact::measure_planes)
          .cases(generate::capsule_to_build, 25)
          .taking_non_finite(),
      geometric<exact::Points>("geometry3d.compute_convex_mesh_points", planes)
          .library(compute_convex_mesh_points)
          .oracle(exact::mesh_points, exact::measure_mesh_points)
          .cases(generate::planes_with_corners, 25),
  };
}

}  // namespace plumbline::conform
