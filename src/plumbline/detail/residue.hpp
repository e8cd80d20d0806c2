#pragma once

// The number type for near-zero signs: a polynomial's lowest 64 or 128 bits.
//
// When the filter cannot tell a sign, it has still shown that the value is tiny: its leading 45
// bits or so have cancelled. If at most 127 bits remain, wrapping integer arithmetic finds them
// all, with no loops and no branches. That covers degree 5 on differences of 34 bits, and degree 3
// on 57: grids, shared edges and most other exact contacts. Half as many bits, at half the cost,
// cover degree 3 on 36.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "plumbline/detail/dyadic.hpp"

namespace plumbline::detail {

/// The number N·2^exponent, of whose integer N only the bits that fit a Word are kept.
template <class Word>
struct Residue {
  static constexpr int width = 8 * sizeof(Word);

  Word low_bits;
  int exponent;

  /// The sign of the number, given that its magnitude is at most `bound`. Nothing if that leaves
  /// room for more bits than were kept.
  std::optional<int> sign_within(double bound) const noexcept {
    // The bound is below 2^(power + 1).
    const int power = static_cast<int>(std::bit_cast<std::uint64_t>(bound) >> 52) - 1023;
    if (!is_finite(bound) || power >= exponent + width - 1) return std::nullopt;
    return int{low_bits != 0} - 2 * static_cast<int>(low_bits >> (width - 1));
  }
};

template <class Word>
inline Residue<Word> operator-(const Residue<Word>& a) noexcept {
  return {-a.low_bits, a.exponent};
}

template <class Word = Uint128>
inline Residue<Word> to_residue(float input) noexcept {
  const Dyadic dyadic = to_dyadic(input);
  // All ones, or none. A branch on the sign would be taken at random.
  const std::int64_t flip = -std::int64_t{dyadic.negative};
  return {static_cast<Word>((dyadic.significand ^ flip) - flip), dyadic.exponent};
}

template <class Word>
inline Residue<Word> operator+(const Residue<Word>& a, const Residue<Word>& b) noexcept {
  const int exponent = std::min(a.exponent, b.exponent);
  const auto aligned = [exponent](const Residue<Word>& term) {
    const int shift = term.exponent - exponent;
    return shift < Residue<Word>::width ? term.low_bits << shift : 0;
  };
  return {aligned(a) + aligned(b), exponent};
}

template <class Word>
inline Residue<Word> operator-(const Residue<Word>& a, const Residue<Word>& b) noexcept {
  return a + -b;
}

template <class Word>
inline Residue<Word> operator*(const Residue<Word>& a, const Residue<Word>& b) noexcept {
  return {a.low_bits * b.low_bits, a.exponent + b.exponent};
}

template <class Word>
inline Residue<Word> square(const Residue<Word>& a) noexcept {
  return a * a;
}

}  // namespace plumbline::detail
