#pragma once

// The shortest move that parts two cores.

#include "plumbline/detail/solver/pair.hpp"

namespace plumbline::detail::solver {

/// The most by which a depth is off, in multiples of Pair::error: √2 for what the search passes
/// over, 1 for a point of the difference, and 1 for a Gauss map in doubles.
inline constexpr double errors_in_depth = 4;

struct Escape {
  Vector normal;  ///< Of unit length, from `b` toward `a`.
  double depth;   ///< The extent of the cores along it.

  /// Whether the cores certainly overlap, and do not only touch.
  bool surely_deep(const Pair& pair) const noexcept { return depth > errors_in_depth * pair.error; }
};

/// For cores that are apart, the depth is not above its error, and means nothing more.
Escape shortest_escape(const Pair& pair) noexcept;

}  // namespace plumbline::detail::solver
