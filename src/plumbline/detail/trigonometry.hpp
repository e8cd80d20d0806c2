#pragma once

// Sines, cosines and angles from basic arithmetic alone. A platform's own differ in their last bits
// (ACCURACY-9).

namespace plumbline::detail {

struct SineCosine {
  double sine;
  double cosine;
};

/// The largest angle that is reduced by the true π, in radians.
inline constexpr double max_accurate_angle = 0x1p20;

/// Each within 2^-51 of the true value, up to max_accurate_angle. A larger angle is in effect first
/// moved by less than 2^-53 of itself. NaN for one that is not finite.
SineCosine sine_cosine(double radians) noexcept;

/// The same for `part`/`whole` of a turn, where 0 <= part <= whole and 0 < whole. Quarter turns
/// give exactly 0 and ±1.
SineCosine sine_cosine_of_turn(int part, int whole) noexcept;

/// The angle from 0 to π whose sine and cosine are in this proportion, to within 2^-48 of itself.
/// `sine` is not negative. Two zeros give 0.
double angle_of(double sine, double cosine) noexcept;

}  // namespace plumbline::detail
