// The library's tetrahedra against CGAL's, on points in general position, where only one result is
// right.

#include <CGAL/Delaunay_triangulation_3.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_vertex_base_with_info_3.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "plumbline/delaunay.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test {
namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Structure =
    CGAL::Triangulation_data_structure_3<CGAL::Triangulation_vertex_base_with_info_3<int, Kernel>,
                                         CGAL::Delaunay_triangulation_cell_base_3<Kernel>>;
using Tetrahedron = std::array<int, 4>;

/// The least order of the corners that has the same orientation.
Tetrahedron canonical(const Tetrahedron& t) {
  const auto k = static_cast<std::size_t>(std::min_element(t.begin(), t.end()) - t.begin());
  Tetrahedron result{t[k], t[k ^ 1], t[k ^ 2], t[k ^ 3]};
  std::rotate(result.begin() + 1, std::min_element(result.begin() + 1, result.end()), result.end());
  return result;
}

std::vector<Tetrahedron> from_library(const std::vector<Vec3>& points) {
  const std::vector<int> indices = tetrahedralize_delaunay(points);
  std::vector<Tetrahedron> result;
  for (std::size_t i = 0; i < indices.size(); i += 4) {
    result.push_back(canonical({indices[i], indices[i + 1], indices[i + 2], indices[i + 3]}));
  }
  std::sort(result.begin(), result.end());
  return result;
}

std::vector<Tetrahedron> from_cgal(const std::vector<Vec3>& points) {
  std::vector<std::pair<Kernel::Point_3, int>> indexed;
  indexed.reserve(points.size());
  for (const Vec3& p : points) {
    indexed.emplace_back(Kernel::Point_3(p.x, p.y, p.z), static_cast<int>(indexed.size()));
  }
  const CGAL::Delaunay_triangulation_3<Kernel, Structure> mesh(indexed.begin(), indexed.end());
  std::vector<Tetrahedron> result;
  for (const auto cell : mesh.finite_cell_handles()) {
    const auto index = [&cell](int k) { return cell->vertex(k)->info(); };
    result.push_back(canonical({index(0), index(1), index(2), index(3)}));
  }
  std::sort(result.begin(), result.end());
  return result;
}

/// Compares the two on `count` points from `draw`.
void expect_the_same(std::size_t count, Vec3 (*draw)(RandomFloats&)) {
  RandomFloats random(1);
  std::vector<Vec3> points(count);
  for (Vec3& point : points) point = draw(random);
  const std::vector<Tetrahedron> expected = from_cgal(points);
  EXPECT_GT(expected.size(), 2 * count);
  EXPECT_EQ(from_library(points), expected);
}

TEST(CgalDelaunay, Uniform) {
  expect_the_same(5000, [](RandomFloats& random) { return random.vector(0, 0); });
}

TEST(CgalDelaunay, NestedClusters) {
  expect_the_same(1000, [](RandomFloats& random) {
    const int exponent = 12 * random.between(-2, 2);
    return random.vector(exponent, exponent);
  });
}

TEST(CgalDelaunay, ThinSlab) {
  expect_the_same(1000, [](RandomFloats& random) {
    const Vec3 p = random.vector(0, 0);
    return Vec3{p.x, p.y, 0x1p-40F * p.z};
  });
}

TEST(CgalDelaunay, NearlyCospherical) {
  expect_the_same(1000, [](RandomFloats& random) {
    const Vec3 p = random.vector(0, 0);
    return p / std::sqrt(p.x * p.x + p.y * p.y + p.z * p.z);
  });
}

TEST(CgalDelaunay, SubnormalAndNearOverflow) {
  expect_the_same(500, [](RandomFloats& random) { return random.vector(-127, -127); });
  expect_the_same(500, [](RandomFloats& random) { return random.vector(128, 128); });
}

}  // namespace
}  // namespace plumbline::test
