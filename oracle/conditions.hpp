#pragma once

#include <algorithm>
#include <cmath>

#include "oracle/ruling.hpp"

namespace plumbline::oracle {

inline Boundary included_if(bool included) {
  return included ? Boundary::included : Boundary::excluded;
}

/// A decision that is true when all of its conditions are. It is as near to false as its weakest
/// condition, and as far from true as its worst.
class AllOf {
 public:
  /// `distance` is how far the input must move to change `holds`.
  void add(bool holds, double distance) {
    const double size = std::isnan(distance) ? unbounded : std::abs(distance);
    if (holds) {
      to_fail_ = std::min(to_fail_, size);
    } else {
      holds_ = false;
      to_hold_ = std::max(to_hold_, size);
    }
  }

  /// Adds a ≤ b, or a < b if the boundary is excluded.
  void add_below(double a, double b, Boundary boundary) {
    add(boundary == Boundary::included ? a <= b : a < b, a == b ? 0 : b - a);
  }

  Ruling<bool> ruling(Clause clause, double scale, bool free_of_rounding = false) const {
    return {holds_, clause, scale, {units(holds_ ? to_fail_ : to_hold_, scale), free_of_rounding}};
  }

 private:
  bool holds_ = true;
  double to_fail_ = unbounded;
  double to_hold_ = 0;
};

}  // namespace plumbline::oracle
