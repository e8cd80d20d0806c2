#pragma once

// Binary32 values as the decimals that a person reads and types. Finite values only.

namespace plumbline::conform {

/// The shortest decimal that gives a binary32 value: 0.025 has 2 digits, and the exponent -2.
struct Decimal {
  int digits = 0;
  int exponent = 0;
};

Decimal decimal_of(double real);

double power_of_ten(int exponent);

/// The binary32 value nearest to `real`, or an infinity.
double to_binary32(double real);

/// The nearest multiple of 10^exponent, as a binary32 value.
double to_place(double real, int exponent);

/// `real` to so many significant decimal digits, as a binary32 value.
double to_digits(double real, int digits);

/// The double that is written with the shortest digits of a binary32 value.
double as_typed(double real);

}  // namespace plumbline::conform
