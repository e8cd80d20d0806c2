#pragma once

// The distance between two cores in doubles, by the algorithm of Gilbert, Johnson and Keerthi.

#include <limits>

#include "plumbline/detail/solver/simplex.hpp"

namespace plumbline::detail::solver {

/// After this many steps a search in doubles hands over to the exact one, which has no limit.
/// Hulls of thousands of points take about 20.
inline constexpr int most_guesses = 64;

/// A direction of any length, with that length. No step of a search then waits for a square root.
struct Heading {
  Vector direction;
  double length;

  /// Whether the length is accurate.
  bool is_usable() const noexcept { return length >= least_length && length <= 1 / least_length; }

  Vector unit() const noexcept { return direction / length; }
};

/// Bounds on the distance between the cores, each good to within Pair::error.
struct GapEstimate {
  double lower = -std::numeric_limits<double>::infinity();  ///< The gap along `heading`.
  double upper = std::numeric_limits<double>::infinity();   ///< The length of the simplex's point.
  Heading heading;
  Difference lowest;  ///< Along `heading`.
  Simplex simplex;

  /// The search found a plane between the shapes, and was asked to stop at that. Then the bounds
  /// and the simplex's weights have not been worked out.
  bool stopped_apart = false;

  /// Whether `upper` is within 5 errors of the distance, and the simplex's point is along
  /// `heading`.
  bool is_tight(const Pair& pair) const noexcept {
    return upper - lower <= 4 * pair.error &&
           pair.coincide(simplex.point(), heading.unit() * upper);
  }
};

/// When a search may stop before its bounds meet.
struct Enough {
  double upper_below = 0;
  bool once_apart = false;
};

GapEstimate estimate_gap(const Pair& pair, Enough enough) noexcept;

/// Starts along the unit vector `normal`, with `a` moved by `offset`.
GapEstimate estimate_gap(const Pair& pair, Enough enough, const Vector& normal,
                         const Vector& offset) noexcept;

/// Stops as soon as it shows the shapes apart. A penetration and a cast both start with this.
inline GapEstimate look_for_gap(const Pair& pair) noexcept {
  return estimate_gap(pair, {.once_apart = true});
}

/// Whether an estimate with no offset shows that the shapes overlap, and do not only touch.
bool surely_overlap(const Pair& pair, const GapEstimate& estimate) noexcept;

}  // namespace plumbline::detail::solver
