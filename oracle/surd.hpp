#pragma once

#include "oracle/exact_vector.hpp"

namespace plumbline::oracle {

/// The number t = (p - √d) / q, for d ≥ 0 and q > 0: the time at which a line reaches a plane, a
/// cylinder or a sphere.
class Surd {
 public:
  Surd(Exact p, Exact d, Exact q);

  /// The sign of `constant` + `factor`·t.
  int sign_of(const Exact& constant, const Exact& factor) const;

  /// `constant` + `factor`·t. It is exact if d is zero, and else within 2^-51 of its own size.
  Fraction value_of(const Exact& constant, const Exact& factor) const;

  /// Each coordinate of (`constant` + `factor`·t) / `denominator`.
  Point point_of(const Vector& constant, const Vector& factor, const Exact& denominator = 1) const;

  /// The greatest double that is not above t. So a double is above t exactly if it is above this.
  double rounded_down() const;

 private:
  Exact p_;
  Exact d_;
  Exact q_;
};

/// `v` at unit length, to within 2^-50, and far sooner than unit() has it. Zero stays zero.
Point rough_unit(const Vector& v);

}  // namespace plumbline::oracle
