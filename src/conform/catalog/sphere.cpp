#include "plumbline/sphere.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/edition_1.hpp"
#include "conform/generators/sphere.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/sphere.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::sphere() {
  namespace exact = oracle::sphere;
  return {
      geometric<exact::Answer>({64, "geometry3d.segment_intersects_sphere"},
                               argument::segment("from", "to"),
                               argument::sphere("sphere_position", "sphere_radius"))
          .library(segment_intersects_sphere)
          .oracle(exact::segment_intersects, exact::measure_segment)
          .cases(Edition{1}, generate::segment_at_sphere)
          .keeping(edition_1::proper_radius),
  };
}

}  // namespace plumbline::conform
