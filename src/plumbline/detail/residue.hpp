#pragma once

// The number type for near-zero signs: a polynomial's lowest 128 bits.
//
// When the filter cannot tell a sign, it has still shown that the value is tiny: its leading 45
// bits or so have cancelled. If at most 127 bits remain, wrapping integer arithmetic finds them
// all, with no loops and no branches. That covers degree 5 on differences of 34 bits, and degree 3
// on 57: grids, shared edges and most other exact contacts.

#include <algorithm>
#include <cmath>
#include <optional>

#include "plumbline/detail/dyadic.hpp"

namespace plumbline::detail {

/// The number N·2^exponent, of whose integer N only the residue modulo 2^128 is kept.
struct Residue {
  Uint128 low_bits;
  int exponent;

  /// The sign of the number, given that its magnitude is at most `bound`. Nothing if that leaves
  /// room for more bits than were kept.
  std::optional<int> sign_within(double bound) const noexcept {
    if (!is_finite(bound) || std::ilogb(bound) >= exponent + 127) return std::nullopt;
    if (low_bits == 0) return 0;
    return low_bits >> 127 == 0 ? 1 : -1;
  }
};

inline Residue operator-(const Residue& a) noexcept { return {-a.low_bits, a.exponent}; }

inline Residue to_residue(float input) noexcept {
  const Dyadic dyadic = to_dyadic(input);
  const std::int64_t significand = dyadic.significand;
  return {static_cast<Uint128>(dyadic.negative ? -significand : significand), dyadic.exponent};
}

inline Residue operator+(const Residue& a, const Residue& b) noexcept {
  const int exponent = std::min(a.exponent, b.exponent);
  const auto aligned = [exponent](const Residue& term) {
    const int shift = term.exponent - exponent;
    return shift < 128 ? term.low_bits << shift : 0;
  };
  return {aligned(a) + aligned(b), exponent};
}

inline Residue operator-(const Residue& a, const Residue& b) noexcept { return a + -b; }

inline Residue operator*(const Residue& a, const Residue& b) noexcept {
  return {a.low_bits * b.low_bits, a.exponent + b.exponent};
}

inline Residue square(const Residue& a) noexcept { return a * a; }

}  // namespace plumbline::detail
