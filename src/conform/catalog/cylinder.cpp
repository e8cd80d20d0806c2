#include "plumbline/cylinder.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/cylinder.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/cylinder.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::cylinder() {
  namespace exact = oracle::cylinder;
  return {
      geometric<exact::Answer>("geometry3d.segment_intersects_cylinder", arg<Vec3>("from"),
                               arg<Vec3>("to"), arg<float>("height"), arg<float>("radius"))
          .library(segment_intersects_cylinder)
          .oracle(exact::segment_intersects, exact::measure_segment)
          .cases(generate::segment_at_cylinder),
  };
}

}  // namespace plumbline::conform
