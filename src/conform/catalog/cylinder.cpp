#include "plumbline/cylinder.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/cylinder.hpp"
#include "conform/generators/edition_1.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/cylinder.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::cylinder() {
  namespace exact = oracle::cylinder;
  return {
      geometric<exact::Answer>({63, "geometry3d.segment_intersects_cylinder"},
                               argument::segment("from", "to"),
                               argument::cylinder("height", "radius"))
          .library(segment_intersects_cylinder)
          .oracle(exact::segment_intersects, exact::measure_segment)
          .cases(Edition{1}, generate::segment_at_cylinder)
          .keeping(edition_1::proper_cylinder),
  };
}

}  // namespace plumbline::conform
