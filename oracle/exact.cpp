#include "oracle/exact.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include "oracle/ruling.hpp"

namespace plumbline::oracle {
namespace {

// A run spends half its time in this file. The oracle is one large unit, in which the compiler
// stops inlining Boost's small helpers, so the busiest functions ask for that with `flatten`.

using Integer = Exact::Integer;
using Limb = boost::multiprecision::limb_type;
using Bits128 = boost::multiprecision::uint128_t;

int bit_length(const Integer& positive) { return static_cast<int>(msb(positive)) + 1; }

/// Sets `result` to `value` times 2^`power`. A product with one limb is quicker than Boost's shift.
void shift_left(Integer& result, const Integer& value, int power) {
  if (power < Exact::limb_bits) {
    eval_multiply(result.backend(), value.backend(), Limb{1} << power);
  } else {
    result = value;
    result <<= power;
  }
}

/// Not inlined, since Boost's code for very long factors is very large.
[[gnu::noinline]] void multiply_long(Integer& product, const Integer& a, const Integer& b) {
  multiply(product, a, b);
}

/// `positive` times 2^`power`, rounded down. The result must be less than 2^128.
Bits128 scaled_to_128_bits(const Integer& positive, int power) {
  const auto& whole = positive.backend();
  Bits128 result = 0;
  for (int i = static_cast<int>(whole.size()) - 1; i >= 0; --i) {
    const int place = i * Exact::limb_bits + power;
    if (place <= -Exact::limb_bits) break;
    const Bits128 limb = whole.limbs()[i];
    result |= place >= 0 ? limb << place : limb >> -place;
  }
  return result;
}

/// A magnitude of `bits` times 2^`exponent`. It has 62 or 63 bits, and the last is set if anything
/// was cut off, so that rounding it to fewer gives what rounding the whole would.
struct Leading {
  std::uint64_t bits;
  int exponent;
};

/// The leading bits of a quotient that is not zero.
[[gnu::flatten]] Leading leading_bits(const Fraction& value) {
  Integer numerator = abs(value.numerator.mantissa());
  Integer denominator = value.denominator.mantissa();
  const int shift = 62 - bit_length(numerator) + bit_length(denominator);
  Integer& shifted = shift >= 0 ? numerator : denominator;
  shift_left(shifted, shifted, std::abs(shift));

  // One step of long division. The denominator's first 64 bits are within a factor of 1 + 2^-63 of
  // the whole, and the quotient is under 2^63, so they give the quotient or one more.
  const int power = 64 - bit_length(denominator);
  auto quotient = static_cast<std::uint64_t>(scaled_to_128_bits(numerator, power) /
                                             scaled_to_128_bits(denominator, power));
  Integer& remainder = numerator;
  remainder -= denominator * quotient;
  if (remainder.sign() < 0) {
    --quotient;
    remainder += denominator;
  }
  return {quotient | (remainder.is_zero() ? 0U : 1U),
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

template <class Combine>
Exact Exact::aligned(const Exact& a, const Exact& b, Combine combine) {
  Exact result(Exponent{std::min(a.exponent_, b.exponent_)});
  Integer& whole = result.mantissa_;
  if (a.exponent_ == b.exponent_) {
    combine(whole, a.mantissa_, b.mantissa_);
  } else if (a.exponent_ > b.exponent_) {
    shift_left(whole, a.mantissa_, a.exponent_ - b.exponent_);
    combine(whole, whole, b.mantissa_);
  } else {
    shift_left(whole, b.mantissa_, b.exponent_ - a.exponent_);
    combine(whole, a.mantissa_, whole);
  }
  return result;
}

[[gnu::flatten]] Exact operator+(const Exact& a, const Exact& b) {
  if (a.sign() == 0) return b;
  if (b.sign() == 0) return a;
  return Exact::aligned(a, b,
                        [](Integer& sum, const Integer& x, const Integer& y) { add(sum, x, y); });
}

[[gnu::flatten]] Exact operator-(const Exact& a, const Exact& b) {
  if (a.sign() == 0) return -b;
  if (b.sign() == 0) return a;
  return Exact::aligned(
      a, b, [](Integer& rest, const Integer& x, const Integer& y) { subtract(rest, x, y); });
}

[[gnu::flatten]] Exact operator*(const Exact& a, const Exact& b) {
  Exact product(Exact::Exponent{a.exponent_ + b.exponent_});
  const auto& x = a.mantissa_.backend();
  const auto& y = b.mantissa_.backend();
  if (y.size() == 1) {
    eval_multiply(product.mantissa_.backend(), x, y.limbs()[0]);
  } else if (x.size() == 1) {
    eval_multiply(product.mantissa_.backend(), y, x.limbs()[0]);
  } else {
    multiply_long(product.mantissa_, a.mantissa_, b.mantissa_);
  }
  product.mantissa_.backend().sign(x.sign() != y.sign());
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
