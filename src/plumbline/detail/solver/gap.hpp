#pragma once

// The distance between two cores in doubles, by the algorithm of Gilbert, Johnson and Keerthi.

#include <limits>

#include "plumbline/detail/solver/simplex.hpp"

namespace plumbline::detail::solver {

/// After this many steps a search in doubles hands over to the exact one, which has no limit.
/// Hulls of thousands of points take about 20.
inline constexpr int most_guesses = 64;

/// Bounds on the distance between the cores, each good to within Pair::error.
struct GapEstimate {
  double lower = -std::numeric_limits<double>::infinity();  ///< The gap along `normal`.
  double upper = std::numeric_limits<double>::infinity();   ///< The length of the simplex's point.
  Vector normal{};
  Simplex simplex;

  /// Whether `upper` is within 5 errors of the distance, and the simplex's point is along `normal`.
  bool is_tight(const Pair& pair) const noexcept {
    return upper - lower <= 4 * pair.error && pair.coincide(simplex.point(), normal * upper);
  }
};

/// When a search may stop before its bounds meet.
struct Enough {
  double upper_below = 0;
  double lower_above = std::numeric_limits<double>::infinity();
};

/// Starts along the unit vector `heading`, with `a` moved by `offset`.
GapEstimate estimate_gap(const Pair& pair, const Vector& heading, Enough enough,
                         const Vector& offset = {}) noexcept;

/// Whether doubles can show that the shapes overlap, given an estimate with no offset.
bool surely_overlap(const Pair& pair, const GapEstimate& estimate) noexcept;

/// Whether the shapes share a point, exactly.
bool meet(const Pair& pair) noexcept;

}  // namespace plumbline::detail::solver
