#pragma once

// A hull's faces, for engines that have no hull builder and ask for them.

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "adapters/cpp/repack.hpp"
#include "oracle/polytope.hpp"

namespace plumbline::binding {

struct Polyhedron {
  struct Face {
    Point normal;                   ///< Outward, and of unit length.
    std::vector<unsigned> corners;  ///< Counterclockwise, seen from outside.
  };

  std::vector<Point> vertices;  ///< In the order in which they were given.
  std::vector<Face> faces;      ///< No two are in one plane.
};

namespace polyhedron_detail {

using DirectedEdges = std::set<std::pair<unsigned, unsigned>>;

/// Joins the triangles of each plane. What is left of their edges is the outline of a face.
inline std::vector<std::pair<Point, DirectedEdges>> outlines(
    const oracle::minkowski::Polytope& hull) {
  std::vector<std::pair<Point, DirectedEdges>> planes;
  for (const oracle::minkowski::Face& face : hull.faces) {
    auto plane = std::ranges::find_if(planes, [&face](const auto& each) {
      return magnitude(each.first - face.normal) <= oracle::minkowski::filter_bound;
    });
    if (plane == planes.end()) plane = planes.insert(plane, {face.normal, {}});
    for (std::size_t i = 0; i < face.count; ++i) {
      const unsigned from = face.corners.at(i);
      const unsigned to = face.corners.at((i + 1) % face.count);
      if (plane->second.erase({to, from}) == 0) plane->second.emplace(from, to);
    }
  }
  return planes;
}

}  // namespace polyhedron_detail

/// The faces are found exactly, so they are no source of error. Points that enclose nothing have no
/// such faces, and are declined.
inline Polyhedron polyhedron_of(const std::vector<Vec3>& points) {
  if (points.empty() || !std::ranges::all_of(points, [](Point p) { return is_finite(p); })) {
    throw Declined("a hull needs points, and finite ones");
  }
  const oracle::minkowski::Polytope hull = oracle::minkowski::polytope_of(points);
  if (hull.dimension < 3) throw Declined("needs the faces of a solid, which a flat hull lacks");
  const auto outlines = polyhedron_detail::outlines(hull);

  // A point inside a face is on no outline, and one inside an edge is on two.
  std::vector<int> faces_at(hull.vertices.size());
  for (const auto& outline : outlines) {
    for (const auto& edge : outline.second) ++faces_at[edge.first];
  }
  Polyhedron solid;
  std::map<unsigned, unsigned> renumbered;
  for (const Vec3& point : points) {
    const auto at =
        static_cast<unsigned>(std::ranges::find(hull.vertices, point) - hull.vertices.begin());
    if (at < faces_at.size() && faces_at[at] >= 3 &&
        renumbered.emplace(at, static_cast<unsigned>(solid.vertices.size())).second) {
      solid.vertices.emplace_back(point);
    }
  }
  for (const auto& [normal, edges] : outlines) {
    const std::map<unsigned, unsigned> next(edges.begin(), edges.end());
    std::vector<unsigned> corners;
    unsigned at = next.begin()->first;
    for (std::size_t step = 0; step < next.size(); ++step, at = next.at(at)) {
      if (renumbered.contains(at)) corners.push_back(renumbered.at(at));
    }
    if (corners.size() < 3 || at != next.begin()->first) {
      throw Declined("needs a hull whose faces can be told apart in doubles");
    }
    solid.faces.push_back({normal, std::move(corners)});
  }
  return solid;
}

}  // namespace plumbline::binding
