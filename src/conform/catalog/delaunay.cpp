#include "plumbline/delaunay.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/delaunay.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/delaunay.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::delaunay() {
  namespace exact = oracle::delaunay;
  return {
      geometric<exact::Answer>("geometry3d.tetrahedralize_delaunay",
                               arg<std::vector<Vec3>>("points"))
          .library(tetrahedralize_delaunay)
          .oracle(exact::tetrahedralize)
          .audited(exact::admit, exact::audit)
          .cases(generate::point_cloud, 25)
          .taking_non_finite(),
  };
}

}  // namespace plumbline::conform
