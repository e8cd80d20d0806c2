#pragma once

// The number type for what follows exact polynomials: their quotients and square roots.

namespace plumbline::detail {

/// A double with an exponent of its own, so that no degree can overflow or underflow it.
/// Each operation rounds once, to 53 bits. It has no sign to ask for, since it is not exact.
class Wide {
 public:
  /// significand·2^exponent.
  Wide(double significand, int exponent) noexcept;

  /// The nearest binary32, or an infinity.
  float to_float() const noexcept;

  /// Beyond the range of a double, zero or an infinity.
  double to_double() const noexcept;

  /// Of magnitude in [1/2, 1), unless it is zero or not finite.
  double significand() const noexcept { return significand_; }
  int exponent() const noexcept { return exponent_; }

 private:
  double significand_;
  int exponent_ = 0;
};

Wide operator-(const Wide& a) noexcept;
/// A sum that cancels to the last three bits of its terms is only their rounding, and becomes zero.
Wide operator+(const Wide& a, const Wide& b) noexcept;
Wide operator-(const Wide& a, const Wide& b) noexcept;
Wide operator*(const Wide& a, const Wide& b) noexcept;
Wide operator/(const Wide& a, const Wide& b) noexcept;
Wide square(const Wide& a) noexcept;
Wide sqrt(const Wide& a) noexcept;

}  // namespace plumbline::detail
