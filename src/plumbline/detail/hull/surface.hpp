#pragma once

// The convex hull of some points, with every decision exact.

#include <cstddef>
#include <span>
#include <vector>

#include "plumbline/vec3.hpp"

namespace plumbline::detail {

/// An edge of a flat side, from one extreme point to the next.
struct HullEdge {
  int from;            ///< The index of a point.
  std::size_t beyond;  ///< The side across the edge.
};

/// It has only extreme points. Of several points at one place, it names the first.
struct HullSurface {
  /// Of a solid hull: the edges of each flat side in turn, counterclockwise as seen from outside.
  std::vector<HullEdge> edges;
  std::vector<std::size_t> side_ends;  ///< The place in `edges` after each side's last.

  /// Of any other: one point, the two ends of a segment, or the corners of a polygon in order.
  std::vector<int> outline;

  std::size_t side_count() const noexcept { return side_ends.size(); }

  std::span<const HullEdge> side(std::size_t i) const noexcept {
    return std::span(edges).first(side_ends[i]).subspan(i == 0 ? 0 : side_ends[i - 1]);
  }

  /// The extreme points, in rising order.
  std::vector<int> corners() const;
};

/// There must be a point, and all must be finite. It takes at most n·log n steps, on average
/// over a shuffle that is the same everywhere.
HullSurface surface_of(std::span<const Vec3> points);

/// The sign of (b - a)·((c - a) × (d - a)): positive if d is outside the face a, b, c.
int orientation(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) noexcept;

}  // namespace plumbline::detail
