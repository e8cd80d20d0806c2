#pragma once

// The quick stage of two spheres' contact: their squared distance and squared sum of radii.

#include "plumbline/detail/doubles.hpp"
#include "plumbline/sphere.hpp"

namespace plumbline::detail {

struct ContactSquares {
  // By bounded.hpp, the squared distance is rounded 5 times. The squared sum of the radii is
  // rounded 3 times: the sum, twice over, and the product. A threshold below rounds it once more.
  // No term is negative, so each error is relative, and their ratio is within 9u. This is 32u.
  // Filter bound:
  static constexpr double ratio_in_doubt = 0x1p-48;

  double distance;
  double radius_sum;

  /// The spheres are surely apart if `distance` is over this.
  double apart_above() const noexcept { return (1 + ratio_in_doubt) * radius_sum; }

  /// They surely overlap if it is under this.
  double overlapping_below() const noexcept { return (1 - ratio_in_doubt) * radius_sum; }
};

/// The scalar form. contact_lanes.hpp has the same steps in SIMD lanes.
inline ContactSquares contact_squares(const Sphere& a, const Sphere& b) noexcept {
  const auto offset = widened(a.center) - widened(b.center);
  const double radius_sum = double{a.radius} + b.radius;
  return {dot(offset, offset), radius_sum * radius_sum};
}

}  // namespace plumbline::detail
