#include "plumbline/polygon.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/polygon.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/polygon.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::polygon() {
  namespace exact = oracle::polygon;
  return {
      geometric<exact::Answer>("geometry3d.clip_polygon", arg<std::vector<Vec3>>("points"),
                               arg<Plane>("plane"))
          .library(clip_polygon)
          .oracle(exact::clip, exact::measure_clip)
          .cases(generate::polygon_and_plane, 2),
  };
}

}  // namespace plumbline::conform
