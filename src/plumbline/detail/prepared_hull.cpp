#include "plumbline/detail/prepared_hull.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>

#include "plumbline/detail/solver/exact_core.hpp"
#include "plumbline/detail/triangle_formulas.hpp"

namespace plumbline::detail {
namespace {

using solver::Vector;

std::size_t unsigned_of(int index) { return static_cast<std::size_t>(index); }

std::vector<int> corners_of(const HullSurface& surface) {
  std::vector<int> corners = surface.outline;
  for (const HullFace& face : surface.faces) {
    corners.insert(corners.end(), face.corners.begin(), face.corners.end());
  }
  std::sort(corners.begin(), corners.end());
  corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
  return corners;
}

/// From the exact cross product, so it is accurate however thin the triangle is.
Vector unit_normal(const Vec3& a, const Vec3& b, const Vec3& c) {
  using solver::to_exact;
  return solver::unit_along(normal_of(to_exact(a), to_exact(b), to_exact(c)));
}

/// The indices of the faces, in the order in which their corners are `kept`.
std::vector<std::size_t> coherent_order(const std::vector<HullFace>& faces,
                                        const std::vector<int>& kept, std::size_t point_count) {
  std::vector<std::size_t> place(point_count);
  for (std::size_t i = 0; i < kept.size(); ++i) place[unsigned_of(kept[i])] = i;
  const auto first_place = [&](std::size_t face) {
    const auto [a, b, c] = faces[face].corners;
    return std::min({place[unsigned_of(a)], place[unsigned_of(b)], place[unsigned_of(c)]});
  };
  std::vector<std::size_t> order(faces.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t i, std::size_t j) { return first_place(i) < first_place(j); });
  return order;
}

/// For each face, the index of one that stands for all the faces in its plane.
std::vector<std::size_t> flat_sides(std::span<const Vec3> points,
                                    const std::vector<HullFace>& faces) {
  const std::size_t unknown = faces.size();
  std::vector<std::size_t> side(faces.size(), unknown);
  std::vector<std::size_t> pending;
  for (std::size_t first = 0; first < faces.size(); ++first) {
    if (side[first] != unknown) continue;
    const auto corner = [&](std::size_t i) { return points[unsigned_of(faces[first].corners[i])]; };
    const auto is_in_plane = [&](int index) {
      const Vec3& point = points[unsigned_of(index)];
      return point == corner(0) || point == corner(1) || point == corner(2) ||
             orientation(corner(0), corner(1), corner(2), point) == 0;
    };
    side[first] = first;
    for (pending = {first}; !pending.empty();) {
      const HullFace& face = faces[pending.back()];
      pending.pop_back();
      for (const int neighbour : face.neighbours) {
        const std::size_t next = unsigned_of(neighbour);
        const auto& corners = faces[next].corners;
        if (side[next] != unknown || !std::all_of(corners.begin(), corners.end(), is_in_plane)) {
          continue;
        }
        side[next] = first;
        pending.push_back(next);
      }
    }
  }
  return side;
}

}  // namespace

PreparedHull::PreparedHull(std::span<const Vec3> points)
    : PreparedHull(points, surface_of(points)) {}

PreparedHull::PreparedHull(std::span<const Vec3> points, const HullSurface& surface)
    : PreparedHull(points, surface, corners_of(surface)) {}

PreparedHull::PreparedHull(std::span<const Vec3> points, const HullSurface& surface,
                           std::vector<int> kept)
    : tree_(points, kept) {
  points_.reserve(kept.size());
  for (const int index : kept) {
    const Vec3& point = points_.emplace_back(points[unsigned_of(index)]);
    middle_ = middle_ + widened(point) / static_cast<double>(kept.size());
    reach_ = std::max(reach_, length_of(widened(point)));
    scale_ = largest(scale_, point);
  }
  if (!surface.faces.empty()) {
    map_solid(points, surface.faces, kept);
  } else if (kept.size() >= 3) {
    map_polygon(points, surface.outline);
  } else {
    const std::array ends{widened(points_.front()), widened(points_.back())};
    const solver::SmallGaussMap map(ends);
    facets_.assign(map.view().facets.begin(), map.view().facets.end());
    arcs_.assign(map.view().arcs.begin(), map.view().arcs.end());
  }
}

void PreparedHull::map_solid(std::span<const Vec3> points, const std::vector<HullFace>& faces,
                             const std::vector<int>& kept) {
  const auto corner = [&](std::size_t face, std::size_t i) {
    return points[unsigned_of(faces[face].corners[i % 3])];
  };
  const std::vector<std::size_t> side = flat_sides(points, faces);
  std::vector<Vector> normals(faces.size());
  for (std::size_t face = 0; face < faces.size(); ++face) {
    if (side[face] != face) continue;
    normals[face] = unit_normal(corner(face, 0), corner(face, 1), corner(face, 2));
  }
  for (const std::size_t face : coherent_order(faces, kept, points.size())) {
    if (side[face] == face) facets_.push_back({normals[face], widened(corner(face, 0))});
    for (std::size_t i = 0; i < 3; ++i) {
      const std::size_t beyond = side[unsigned_of(faces[face].neighbours[i])];
      if (side[face] >= beyond) continue;
      add_edge(corner(face, i), corner(face, i + 1), normals[side[face]], normals[beyond]);
    }
  }
}

void PreparedHull::map_polygon(std::span<const Vec3> points, const std::vector<int>& outline) {
  const auto corner = [&](std::size_t i) {
    return points[unsigned_of(outline[i % outline.size()])];
  };
  const Vector normal = unit_normal(corner(0), corner(1), corner(2));
  facets_ = {{normal, widened(corner(0))}, {-normal, widened(corner(0))}};
  for (std::size_t i = 0; i < outline.size(); ++i) {
    add_edge(corner(i), corner(i + 1), normal, -normal);
  }
}

void PreparedHull::add_edge(const Vec3& from, const Vec3& to, const Vector& left,
                            const Vector& right) {
  const Vector point = widened(from);
  if (dot(left, right) >= 0) {
    arcs_.push_back({left, right, point});
    return;
  }
  // The sum of the two normals would cancel at a sharp edge.
  const Vector outward = cross(widened(to) - point, left - right);
  const Vector middle = outward / length_of(outward);
  facets_.push_back({middle, point});
  arcs_.push_back({left, middle, point});
  arcs_.push_back({middle, right, point});
}

}  // namespace plumbline::detail
