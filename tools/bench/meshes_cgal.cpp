// CGAL's AABB tree is under the GPL. It is linked into this benchmark, and into nothing that is
// installed. It runs on plain doubles, which is its fastest kernel.

#include <CGAL/AABB_tree.h>
#include <CGAL/Simple_cartesian.h>
#if CGAL_VERSION_MAJOR >= 6
#include <CGAL/AABB_traits_3.h>
#include <CGAL/AABB_triangle_primitive_3.h>
#else
#include <CGAL/AABB_traits.h>
#include <CGAL/AABB_triangle_primitive.h>
#endif

#include <cmath>

#include "tools/bench/meshes.hpp"

namespace plumbline::bench {
namespace {

using Kernel = CGAL::Simple_cartesian<double>;
using Triangles = std::vector<Kernel::Triangle_3>;
#if CGAL_VERSION_MAJOR >= 6
using Traits =
    CGAL::AABB_traits_3<Kernel, CGAL::AABB_triangle_primitive_3<Kernel, Triangles::iterator>>;
#else
using Traits =
    CGAL::AABB_traits<Kernel, CGAL::AABB_triangle_primitive<Kernel, Triangles::iterator>>;
#endif

Kernel::Point_3 point(const Vec3& v) { return {v.x, v.y, v.z}; }

struct Search {
  Triangles triangles;
  CGAL::AABB_tree<Traits> tree;
};

}  // namespace

Answers cgal_closest(const Model& model, const Probes& points) {
  const auto search = std::make_shared<Search>();
  const std::vector<Vec3>& at = model.vertices;
  for (const auto& [a, b, c] : model.triangles) {
    search->triangles.emplace_back(point(at[a]), point(at[b]), point(at[c]));
  }
  search->tree.insert(search->triangles.begin(), search->triangles.end());
  search->tree.build();
  search->tree.accelerate_distance_queries();
  return [search, &points](std::size_t i) {
    const Kernel::Point_3 from = point(points[i].shape.a);
    const double squared = CGAL::squared_distance(from, search->tree.closest_point(from));
    return Answer{true, static_cast<float>(std::sqrt(squared))};
  };
}

}  // namespace plumbline::bench
