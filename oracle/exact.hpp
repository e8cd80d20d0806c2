#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <compare>
#include <limits>

namespace plumbline::oracle {

/// An integer times a power of two. Every float is one, and sums and products never round.
class Exact {
 public:
  /// Bits held without allocating: enough for most polynomials of ordinary input.
  static constexpr unsigned inline_bits = 512;
  using Integer =
      boost::multiprecision::number<boost::multiprecision::cpp_int_backend<inline_bits, 0>,
                                    boost::multiprecision::et_off>;
  static constexpr int limb_bits = std::numeric_limits<boost::multiprecision::limb_type>::digits;

  Exact() = default;

  /// Throws OutsideDomain for NaN or an infinity.
  Exact(double value);

  int sign() const { return mantissa_.sign(); }
  const Integer& mantissa() const { return mantissa_; }
  int exponent() const { return exponent_; }

  /// This number times 2^`power`.
  Exact scaled(int power) const;

  friend Exact operator-(const Exact& a);
  friend Exact operator+(const Exact& a, const Exact& b);
  friend Exact operator-(const Exact& a, const Exact& b);
  friend Exact operator*(const Exact& a, const Exact& b);

 private:
  struct Exponent {
    int value;
  };

  /// Zero, for a result to be written into. `Exact()` would also clear each of the inline limbs.
  explicit Exact(Exponent exponent) : exponent_(exponent.value) {}

  /// Calls `combine(result, x, y)` on the two mantissas, brought to the lower exponent.
  template <class Combine>
  static Exact aligned(const Exact& a, const Exact& b, Combine combine);

  Integer mantissa_;
  int exponent_ = 0;
};

std::strong_ordering operator<=>(const Exact& a, const Exact& b);
bool operator==(const Exact& a, const Exact& b);

inline Exact abs(const Exact& a) { return a.sign() < 0 ? -a : a; }
inline Exact squared(const Exact& a) { return a * a; }

/// An exact quotient, never reduced.
struct Fraction {
  Exact numerator;
  Exact denominator = 1;  ///< Positive.
};

/// `numerator` over a `denominator` of either sign, but not zero.
Fraction fraction(const Exact& numerator, const Exact& denominator);

std::strong_ordering operator<=>(const Fraction& a, const Fraction& b);
bool operator==(const Fraction& a, const Fraction& b);

/// The nearest double.
double to_double(const Exact& value);
double to_double(const Fraction& value);

/// The square root, within two steps of a double. `value` itself may be beyond a double's range.
double root(const Fraction& value);

/// The nearest binary32, with a tie to even: fl(value) in the spec.
float to_binary32(const Exact& value);

}  // namespace plumbline::oracle
