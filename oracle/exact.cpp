#include "oracle/exact.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include "oracle/ruling.hpp"

namespace plumbline::oracle {
namespace {

using Integer = Exact::Integer;

int bit_length(const Integer& positive) { return static_cast<int>(msb(positive)) + 1; }

/// A magnitude of `bits` times 2^`exponent`. It has 62 or 63 bits, and the last is set if anything
/// was cut off, so that rounding it to fewer gives what rounding the whole would.
struct Leading {
  std::uint64_t bits;
  int exponent;
};

/// The leading bits of a quotient that is not zero.
Leading leading_bits(const Fraction& value) {
  Integer numerator = abs(value.numerator.mantissa());
  Integer denominator = value.denominator.mantissa();
  const int shift = 62 - bit_length(numerator) + bit_length(denominator);
  if (shift >= 0) {
    numerator <<= shift;
  } else {
    denominator <<= -shift;
  }
  Integer quotient;
  Integer remainder;
  divide_qr(numerator, denominator, quotient, remainder);
  return {quotient.convert_to<std::uint64_t>() | (remainder.is_zero() ? 0U : 1U),
          value.numerator.exponent() - value.denominator.exponent() - shift};
}

}  // namespace

Exact::Exact(double value) {
  require(std::isfinite(value), "a number is not finite");
  if (value == 0) return;
  constexpr int digits = std::numeric_limits<double>::digits;
  const auto whole = static_cast<std::int64_t>(std::frexp(value, &exponent_) * 0x1p53);
  const int zeros = std::countr_zero(static_cast<std::uint64_t>(whole));
  mantissa_ = whole >> zeros;
  exponent_ += zeros - digits;
}

Exact Exact::scaled(int power) const {
  Exact result = *this;
  result.exponent_ += power;
  return result;
}

Exact operator-(const Exact& a) {
  Exact result = a;
  result.mantissa_.backend().negate();
  return result;
}

Exact operator+(const Exact& a, const Exact& b) {
  if (a.sign() == 0) return b;
  if (b.sign() == 0) return a;
  const Exact& coarse = a.exponent_ > b.exponent_ ? a : b;
  const Exact& fine = a.exponent_ > b.exponent_ ? b : a;
  Exact sum = coarse;
  sum.mantissa_ <<= coarse.exponent_ - fine.exponent_;
  sum.mantissa_ += fine.mantissa_;
  sum.exponent_ = fine.exponent_;
  return sum;
}

Exact operator-(const Exact& a, const Exact& b) { return a + -b; }

Exact operator*(const Exact& a, const Exact& b) {
  Exact product;
  multiply(product.mantissa_, a.mantissa_, b.mantissa_);
  product.exponent_ = a.exponent_ + b.exponent_;
  return product;
}

std::strong_ordering operator<=>(const Exact& a, const Exact& b) {
  if (a.sign() != b.sign() || a.sign() == 0) return a.sign() <=> b.sign();
  return (a - b).sign() <=> 0;
}

bool operator==(const Exact& a, const Exact& b) { return std::is_eq(a <=> b); }

Fraction fraction(const Exact& numerator, const Exact& denominator) {
  if (denominator.sign() < 0) return {-numerator, -denominator};
  return {numerator, denominator};
}

std::strong_ordering operator<=>(const Fraction& a, const Fraction& b) {
  return a.numerator * b.denominator <=> b.numerator * a.denominator;
}

bool operator==(const Fraction& a, const Fraction& b) { return std::is_eq(a <=> b); }

double to_double(const Exact& value) { return to_double(Fraction{value}); }

double to_double(const Fraction& value) {
  if (value.numerator.sign() == 0) return 0;
  const auto [bits, exponent] = leading_bits(value);
  return value.numerator.sign() * std::ldexp(static_cast<double>(bits), exponent);
}

double root(const Fraction& value) {
  if (value.numerator.sign() == 0) return 0;
  const auto [bits, exponent] = leading_bits(value);
  const int odd = exponent & 1;
  return std::ldexp(std::sqrt(std::ldexp(static_cast<double>(bits), odd)), (exponent - odd) / 2);
}

float to_binary32(const Exact& value) {
  if (value.sign() == 0) return 0;
  constexpr int digits = 24;
  constexpr int least_exponent = -149;
  Integer whole = abs(value.mantissa());
  const int step = std::max(value.exponent() + bit_length(whole) - digits, least_exponent);
  const int dropped = std::max(step - value.exponent(), 0);
  if (dropped > 0) {
    const Integer half = Integer(1) << (dropped - 1);
    const Integer rest = whole & (2 * half - 1);
    whole >>= dropped;
    if (rest > half || (rest == half && bit_test(whole, 0))) ++whole;
  }
  const double rounded = std::ldexp(whole.convert_to<double>(), value.exponent() + dropped);
  const float size = rounded > std::numeric_limits<float>::max()
                         ? std::numeric_limits<float>::infinity()
                         : static_cast<float>(rounded);
  return value.sign() < 0 ? -size : size;
}

}  // namespace plumbline::oracle
