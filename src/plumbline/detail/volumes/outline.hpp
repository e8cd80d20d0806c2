#pragma once

#include <array>

#include "plumbline/detail/short_list.hpp"
#include "plumbline/detail/volumes/points.hpp"
#include "plumbline/frustum.hpp"

namespace plumbline::detail {

/// The direction a.normal × b.normal, in which an edge of a frustum runs on for ever.
struct OpenEdge {
  const Plane* a;
  const Plane* b;
};

/// A finite frustum as the convex hull of its corners, swept along its open edges. Where more than
/// three walls meet, a corner is repeated. With no corner it is empty, or holds a whole line.
struct Outline {
  explicit Outline(const Frustum& frustum) noexcept;

  // The lists point into `walls`.
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  std::array<Plane, 6> walls;
  ShortList<Vertex, 20> corners;       ///< At most one for each three walls.
  ShortList<OpenEdge, 15> open_edges;  ///< At most one for each two.
};

}  // namespace plumbline::detail
