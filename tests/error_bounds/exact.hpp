#pragma once

// The exact side of a measurement, in GMP.

#include <gmp.h>

#include "plumbline/detail/vector3.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline::error_bounds {

/// Exact for polynomials of degree up to 9 in floats. A quotient or a root keeps 2,560 bits.
class Big {
 public:
  /// `value` must be finite.
  Big(double value = 0);
  Big(const Big& other);
  Big& operator=(const Big& other);
  ~Big();

  int sign() const { return mpf_sgn(value_); }

  /// Its magnitude over a finite `bound`: 0 if it is zero, and otherwise ∞ if the bound is.
  double share_of(double bound) const;

  friend Big operator-(const Big& a);
  friend Big operator+(const Big& a, const Big& b);
  friend Big operator-(const Big& a, const Big& b);
  friend Big operator*(const Big& a, const Big& b);
  friend Big operator/(const Big& a, const Big& b);
  friend Big sqrt(const Big& a);
  friend Big square(const Big& a) { return a * a; }
  friend Big abs(const Big& a) { return a.sign() < 0 ? -a : a; }
  friend bool operator<(const Big& a, const Big& b) { return mpf_cmp(a.value_, b.value_) < 0; }

 private:
  mpf_t value_;
};

using BigVector = detail::Vector3<Big>;

inline BigVector exact(const Vec3& v) { return {v.x, v.y, v.z}; }

}  // namespace plumbline::error_bounds
