#include "plumbline/sphere.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/sphere.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/sphere.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::sphere() {
  namespace exact = oracle::sphere;
  return {
      geometric<exact::Answer>("geometry3d.segment_intersects_sphere", arg<Vec3>("from"),
                               arg<Vec3>("to"), arg<Vec3>("sphere_position"),
                               arg<float>("sphere_radius"))
          .library(segment_intersects_sphere)
          .oracle(exact::segment_intersects, exact::measure_segment)
          .cases(generate::segment_at_sphere),
  };
}

}  // namespace plumbline::conform
