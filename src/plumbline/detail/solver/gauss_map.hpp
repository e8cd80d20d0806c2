#pragma once

// The Gauss map of a convex polytope says which of its points is farthest along each direction.
// On the sphere of directions, a face is one normal, and an edge is the arc between two.

#include <array>
#include <cstddef>
#include <span>

#include "plumbline/detail/solver/vector.hpp"

namespace plumbline::detail::solver {

struct Facet {
  Vector normal;  ///< Outward, of unit length.
  Vector point;   ///< Farthest along it.
};

/// It spans at most a right angle, so that a blend of its ends is accurate.
struct Arc {
  Vector from;
  Vector to;
  Vector point;  ///< Farthest along every direction between them.
};

struct GaussMap {
  std::span<const Facet> facets;
  std::span<const Arc> arcs;
};

/// Holds the map of a box, a triangle, a segment or a point.
class SmallGaussMap {
 public:
  /// Of one to three corners, which may be collinear or equal.
  explicit SmallGaussMap(std::span<const Vector> corners) noexcept;

  /// Of a box with these unit axes.
  SmallGaussMap(const Vector& center, const std::array<Vector, 3>& axes,
                const Vector& half_size) noexcept;

  GaussMap view() const noexcept {
    return {{facets_.data(), facet_count_}, {arcs_.data(), arc_count_}};
  }

 private:
  std::array<Facet, 6> facets_;
  std::array<Arc, 12> arcs_;
  std::size_t facet_count_ = 0;
  std::size_t arc_count_ = 0;
};

}  // namespace plumbline::detail::solver
