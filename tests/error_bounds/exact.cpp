#include "tests/error_bounds/exact.hpp"

#include <cmath>
#include <limits>

namespace plumbline::error_bounds {

/// A difference of floats spans at most 278 bits.
constexpr mp_bitcnt_t precision = 2560;

Big::Big(double value) {
  mpf_init2(value_, precision);
  if (value != 0) mpf_set_d(value_, value);
}

Big::Big(const Big& other) : Big() { mpf_set(value_, other.value_); }

Big& Big::operator=(const Big& other) {
  if (this != &other) mpf_set(value_, other.value_);
  return *this;
}

Big::~Big() { mpf_clear(value_); }

double Big::share_of(double bound) const {
  if (sign() == 0) return 0;
  if (!(bound > 0)) return std::numeric_limits<double>::infinity();
  // The exponents are kept apart, since an error may be outside the range of doubles.
  long exponent = 0;
  int bound_exponent = 0;
  const double ratio = mpf_get_d_2exp(&exponent, value_) / std::frexp(bound, &bound_exponent);
  return std::ldexp(std::abs(ratio), static_cast<int>(exponent) - bound_exponent);
}

Big operator-(const Big& a) {
  Big result;
  mpf_neg(result.value_, a.value_);
  return result;
}

Big operator+(const Big& a, const Big& b) {
  Big result;
  mpf_add(result.value_, a.value_, b.value_);
  return result;
}

Big operator-(const Big& a, const Big& b) {
  Big result;
  mpf_sub(result.value_, a.value_, b.value_);
  return result;
}

Big operator*(const Big& a, const Big& b) {
  Big result;
  mpf_mul(result.value_, a.value_, b.value_);
  return result;
}

Big operator/(const Big& a, const Big& b) {
  Big result;
  mpf_div(result.value_, a.value_, b.value_);
  return result;
}

Big sqrt(const Big& a) {
  Big result;
  mpf_sqrt(result.value_, a.value_);
  return result;
}

}  // namespace plumbline::error_bounds
