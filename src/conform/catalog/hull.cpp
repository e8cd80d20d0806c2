#include "plumbline/hull.hpp"

#include "conform/catalog/shape_family.hpp"
#include "conform/catalog/subjects.hpp"
#include "conform/generators/delaunay.hpp"
#include "conform/generators/enclosure.hpp"
#include "conform/generators/hull.hpp"
#include "conform/operations/mesh_types.hpp"

namespace plumbline::conform {
namespace {

oracle::hull_build::Answer library_hull(const std::vector<Vec3>& points) {
  const HullMesh hull = build_hull(points);
  oracle::hull_build::Answer answer{{hull.vertices.begin(), hull.vertices.end()}};
  auto& triangles = answer.triangles.emplace();
  for (const auto& [a, b, c] : hull.triangles) {
    triangles.push_back({static_cast<int>(a), static_cast<int>(b), static_cast<int>(c)});
  }
  return answer;
}

}  // namespace

std::vector<Operation> catalog::hull() {
  namespace exact = oracle::hull_build;
  return {
      geometric<exact::Answer>({195, "hull.build"}, argument::position<std::vector<Vec3>>("points"))
          .library(library_hull)
          .oracle(exact::build, exact::measure)
          .cases(Edition{2}, generate::points_of_a_solid, shape_cost)
          .taking_non_finite()
          .cases(Edition{2}, generate::point_cloud, shape_cost)
          .long_cases(Edition{2}, generate::many_points_to_enclose, shape_cost)
          .long_cases(Edition{2}, generate::many_extreme_points, shape_cost),
  };
}

}  // namespace plumbline::conform
