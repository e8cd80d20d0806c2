#pragma once

// The convex hull of some points, with every decision exact.

#include <array>
#include <span>
#include <vector>

#include "plumbline/vec3.hpp"

namespace plumbline::detail {

/// Seen from outside, its corners run counterclockwise.
struct HullFace {
  std::array<int, 3> corners;     ///< Indices of points.
  std::array<int, 3> neighbours;  ///< The face across the edge from each corner to the next.
};

struct HullSurface {
  /// Of a solid hull. None is degenerate, though a corner may lie within a flat side or an edge.
  std::vector<HullFace> faces;

  /// Of any other: one point, the two ends of a segment, or the corners of a polygon in order.
  std::vector<int> outline;
};

/// There must be a point, and all must be finite. It takes n·log n steps, on average over a
/// shuffle that is the same everywhere.
HullSurface surface_of(std::span<const Vec3> points);

/// The sign of (b - a)·((c - a) × (d - a)): positive if d is outside the face a, b, c.
int orientation(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) noexcept;

}  // namespace plumbline::detail
