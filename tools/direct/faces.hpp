#pragma once

// The faces of a small hull, by trying every three of its points.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <vector>

#include "tools/direct/requests.hpp"

namespace direct {

struct Face {
  Triple normal;
  std::vector<unsigned> corners;  ///< Counterclockwise, seen from outside.
};

inline Triple cross(const Triple& a, const Triple& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

/// In the cases' units, of which a shape has a few. It is far above the rounding of doubles, and
/// far below that of the points.
inline constexpr double in_plane = 1e-11;

/// Gift wrapping, from the point that is first in the order of coordinates, and so is a corner.
inline std::vector<unsigned> outline(const std::vector<Triple>& points,
                                     const std::vector<unsigned>& among, const Triple& normal) {
  std::vector<unsigned> corners;
  unsigned at = *std::ranges::min_element(among, {}, [&points](unsigned i) { return points[i]; });
  while (std::ranges::find(corners, at) == corners.end()) {
    corners.push_back(at);
    unsigned next = at;
    for (const unsigned other : among) {
      const Triple best = minus(points[next], points[at]);
      const Triple rival = minus(points[other], points[at]);
      const double left = dot(cross(best, rival), normal);
      if (left < -in_plane || (left <= in_plane && norm(rival) > norm(best))) next = other;
    }
    at = next;
  }
  return corners;
}

inline std::vector<Face> all_faces(const std::vector<Triple>& points) {
  std::vector<Face> faces;
  std::set<std::vector<unsigned>> seen;
  const auto try_plane = [&](const Triple& through, const Triple& normal) {
    std::vector<unsigned> on_it;
    for (unsigned i = 0; i < points.size(); ++i) {
      const double height = dot(normal, minus(points[i], through));
      if (height > in_plane) return;
      if (height >= -in_plane) on_it.push_back(i);
    }
    if (seen.insert(on_it).second) faces.push_back({normal, outline(points, on_it, normal)});
  };
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      for (std::size_t k = 0; k < j; ++k) {
        const Triple across = cross(minus(points[j], points[i]), minus(points[k], points[i]));
        if (norm(across) <= in_plane) continue;
        for (const double side : {1, -1}) try_plane(points[i], scaled(across, side / norm(across)));
      }
    }
  }
  return faces;
}

/// Also drops the points that are no corner.
inline std::vector<Face> faces_of(std::vector<Triple>& points) {
  std::set<unsigned> used;
  for (const Face& face : all_faces(points)) used.insert(face.corners.begin(), face.corners.end());
  std::vector<Triple> corners;
  corners.reserve(used.size());
  for (const unsigned i : used) corners.push_back(points[i]);
  points = corners;
  return all_faces(points);
}

}  // namespace direct
