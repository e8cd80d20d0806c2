// The radius of a transformed sphere.

#include "plumbline/detail/volumes/stretch.hpp"

#include <algorithm>

#include "plumbline/transform.hpp"
#include "tests/error_bounds/measurement.hpp"

namespace plumbline::error_bounds {
namespace {

using namespace detail;

/// The largest root of the characteristic polynomial of BᵀB, by halving. A number is above every
/// root exactly if the polynomial and its two derivatives are positive there.
Big greatest_stretch(const Basis& basis) {
  // From between a third of the trace and all of it, to far below a double's rounding.
  constexpr int halvings = 64;
  const BigVector x = exact(basis.columns[0]);
  const BigVector y = exact(basis.columns[1]);
  const BigVector z = exact(basis.columns[2]);
  const Big trace = length_squared(x) + length_squared(y) + length_squared(z);
  const Big minors =
      length_squared(cross(x, y)) + length_squared(cross(y, z)) + length_squared(cross(z, x));
  const Big determinant = square(dot(x, cross(y, z)));
  Big low = trace / 3;
  Big high = trace;
  for (int i = 0; i < halvings; ++i) {
    const Big t = (low + high) * 0.5;
    const bool is_above = (((t - trace) * t + minors) * t - determinant).sign() > 0 &&
                          ((t * 3 - trace * 2) * t + minors).sign() > 0;
    (is_above ? high : low) = t;
  }
  return sqrt(high);
}

/// The input is a basis and a radius.
Sample stretch(const Input& input) {
  const Basis basis{{input.point(0), input.point(1), input.point(2)}};
  const float radius = std::abs(input.numbers[9]);
  const auto [value, error] = stretched(basis, radius, 0);
  return compare(value, greatest_stretch(basis) * radius, error);
}

/// Equal stretches, which a tiny shear parts. Stopping early loses the most there.
void nearly_uniform(Input& input, float share) {
  const float shear = std::ldexp(1 + share, -50);
  input.set_point(0, {1, shear, shear});
  input.set_point(1, {shear, 1, shear});
  input.set_point(2, {shear, shear, 1});
}

}  // namespace

void add_stretch(Measurements& list) {
  list.add({"detail/volumes/stretch.cpp", "stretch_error"},
           {"greatest stretch", 10, stretch, nearly_uniform}, 16);
}

}  // namespace plumbline::error_bounds
