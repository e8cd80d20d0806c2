// The surface of a hull, in the one form that HULL-4 gives it.

#include <algorithm>
#include <tuple>

#include "plumbline/detail/hull_surface.hpp"
#include "plumbline/detail/point_list.hpp"
#include "plumbline/hull.hpp"

namespace plumbline {
namespace {

/// For each corner, the lowest index of a point at the same place. The other entries mean nothing.
std::vector<std::uint32_t> first_copies(std::span<const Vec3> points,
                                        const std::vector<int>& corners) {
  const auto is_before = [&](std::uint32_t i, std::uint32_t j) {
    return std::tie(points[i].x, points[i].y, points[i].z) <
           std::tie(points[j].x, points[j].y, points[j].z);
  };
  std::vector<std::uint32_t> sorted(corners.begin(), corners.end());
  std::sort(sorted.begin(), sorted.end(), is_before);
  std::vector<std::uint32_t> first(points.size());
  for (auto i = static_cast<std::uint32_t>(points.size()); i-- > 0;) {
    const auto found = std::lower_bound(sorted.begin(), sorted.end(), i, is_before);
    if (found != sorted.end() && points[*found] == points[i]) first[*found] = i;
  }
  return first;
}

}  // namespace

HullMesh build_hull(std::span<const Vec3> points) {
  if (!detail::are_usable(points, max_hull_build_points)) {
    detail::refuse_points("build_hull: points", points, max_hull_build_points);
  }
  if (points.empty()) return {};
  const detail::HullSurface surface = detail::surface_of(points);
  const std::vector<int> corners = surface.corners();
  const std::vector<std::uint32_t> first = first_copies(points, corners);

  HullMesh hull;
  for (const int corner : corners) hull.vertices.push_back(first[static_cast<std::size_t>(corner)]);
  std::vector<std::uint32_t> polygon;
  for (std::size_t side = 0; side < surface.side_count(); ++side) {
    polygon.clear();
    for (const detail::HullEdge& edge : surface.side(side)) {
      polygon.push_back(first[static_cast<std::size_t>(edge.from)]);
    }
    std::rotate(polygon.begin(), std::min_element(polygon.begin(), polygon.end()), polygon.end());
    for (std::size_t i = 2; i < polygon.size(); ++i) {
      hull.triangles.push_back({polygon[0], polygon[i - 1], polygon[i]});
    }
  }
  std::sort(hull.vertices.begin(), hull.vertices.end());
  std::sort(hull.triangles.begin(), hull.triangles.end());
  return hull;
}

std::optional<HullMesh> try_build_hull(std::span<const Vec3> points) {
  if (!detail::are_usable(points, max_hull_build_points)) return std::nullopt;
  return build_hull(points);
}

}  // namespace plumbline
