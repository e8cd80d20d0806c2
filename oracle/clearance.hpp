#pragma once

#include <compare>

#include "oracle/exact.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::oracle {

/// How far apart two rounded shapes are: the distance between their cores, less their radii.
class Clearance {
 public:
  /// `radius_sum` is the sum of the radii, and not negative.
  Clearance(const Fraction& squared_distance, const Exact& radius_sum)
      : distance_(root(squared_distance)),
        radius_sum_(to_double(radius_sum)),
        excess_{squared_distance.numerator - squared(radius_sum) * squared_distance.denominator,
                squared_distance.denominator} {}

  bool meets(Touching touching = Touching::overlap) const {
    const int sign = excess_.numerator.sign();
    return sign < 0 || (sign == 0 && touching == Touching::overlap);
  }

  /// Between the cores.
  double distance() const { return distance_; }

  /// Negative for an overlap. It comes from the difference of the squares, so nothing cancels.
  double gap() const {
    return excess_.numerator.sign() == 0 ? 0 : to_double(excess_) / (distance_ + radius_sum_);
  }

  Ruling<bool> ruling(Clause clause, double scale, Touching touching = Touching::overlap) const {
    return {meets(touching), clause, scale, {units(gap(), scale)}};
  }

 private:
  double distance_;
  double radius_sum_;
  Fraction excess_;
};

inline void require_radius(float radius) { require(radius >= 0, "a radius is negative"); }

}  // namespace plumbline::oracle
