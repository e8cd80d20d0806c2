// CGAL's convex hull is under the GPL. It is linked into this benchmark, and into nothing that is
// installed.

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/convex_hull_3.h>
#include <libqhull_r/libqhull_r.h>

#include <array>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>

#include "tools/bench/structures_peers.hpp"

namespace plumbline::bench {

HullCorners cgal_hull(std::span<const Vec3> points) {
  using Point = CGAL::Exact_predicates_inexact_constructions_kernel::Point_3;
  std::vector<Point> converted;
  converted.reserve(points.size());
  for (const Vec3& p : points) converted.emplace_back(p.x, p.y, p.z);
  const auto corners = std::make_shared<std::vector<Point>>();
  std::vector<std::array<int, 3>> triangles;
  CGAL::convex_hull_3(converted.begin(), converted.end(), *corners, triangles);
  return [corners, points] {
    std::map<std::array<double, 3>, std::uint32_t> indices;
    for (std::uint32_t index = 0; const Vec3& p : points)
      indices.insert({{p.x, p.y, p.z}, index++});
    std::vector<std::uint32_t> found;
    for (const Point& p : *corners) found.push_back(indices.at({p.x(), p.y(), p.z()}));
    return found;
  };
}

HullCorners qhull_hull(std::span<const Vec3> points) {
  const auto coordinates = std::make_shared<std::vector<double>>();
  coordinates->reserve(3 * points.size());
  for (const Vec3& p : points) coordinates->insert(coordinates->end(), {p.x, p.y, p.z});
  const std::shared_ptr<qhT> qh(new qhT, [](qhT* done) {
    int pieces_left = 0;
    int bytes_left = 0;
    qh_freeqhull(done, False);
    qh_memfreeshort(done, &pieces_left, &bytes_left);
    delete done;
  });
  qh_zero(qh.get(), stderr);
  std::string defaults = "qhull";
  if (qh_new_qhull(qh.get(), 3, static_cast<int>(points.size()), coordinates->data(), False,
                   defaults.data(), nullptr, stderr) != 0) {
    throw std::runtime_error("Qhull failed");
  }
  return [qh, coordinates] {
    std::vector<std::uint32_t> found;
    for (const vertexT* each = qh->vertex_list; each->next != nullptr; each = each->next) {
      found.push_back(static_cast<std::uint32_t>(qh_pointid(qh.get(), each->point)));
    }
    return found;
  };
}

}  // namespace plumbline::bench
