#pragma once

// The number type of last resort: every bit of a polynomial, at any degree and any exponents.
//
// It is an integer with a scale, where a floating-point expansion would be a sum of doubles. An
// expansion underflows above degree 7, and its worst-case length grows exponentially.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "plumbline/detail/dyadic.hpp"
#include "plumbline/detail/wide.hpp"

namespace plumbline::detail {

using Limb = std::uint64_t;
inline constexpr int limb_bits = 64;

/// The index of the limb that holds 2^bit. The shift rounds down for negative bits too.
constexpr int limb_of(int bit) noexcept { return bit >> 6; }

/// How to read an array of limbs: as sign·Σ limb[i]·2^(64·(first + i)), for i below `count`.
/// The lowest and highest limbs are not zero. Zero has no limbs, and the sign 0.
struct LimbLayout {
  int first = 0;
  int count = 0;
  int sign = 0;
};

struct LimbView : LimbLayout {
  const Limb* limbs;
};

/// Writes at most two limbs.
LimbLayout split_into_limbs(float input, Limb* out) noexcept;
LimbLayout split_into_limbs(double input, Limb* out) noexcept;
LimbLayout split_into_limbs(Uint128 magnitude, int sign, Limb* out) noexcept;

/// Writes at most one limb more than `a` and `b` span together.
LimbLayout add_limbs(const LimbView& a, const LimbView& b, Limb* out) noexcept;

/// Writes at most a.count + b.count limbs.
LimbLayout multiply_limbs(const LimbView& a, const LimbView& b, Limb* out) noexcept;

/// The relative error is below 2^-53 + 2^-63.
Wide round_limbs(const LimbView& a) noexcept;

/// An exact multiple of 2^Low, of magnitude below 2^High. The operators work out these bounds for
/// their results, so no binary32 inputs can exceed a capacity, and nothing is checked at run time.
/// The time taken depends on the limbs in use alone.
template <int Low, int High>
class Exact {
 public:
  /// The most limbs that such a number can span.
  static constexpr int span = limb_of(High - 1) - limb_of(Low) + 1;

  /// The operations write up to two limbs more, before they trim zeros.
  static constexpr int capacity = span + 2;

  /// `write` fills an array of `capacity` limbs, and returns their layout.
  template <class Write>
  static Exact from(Write write) noexcept {
    Exact result;
    result.layout_ = write(result.limbs_.data());
    return result;
  }

  static Exact zero() noexcept {
    return from([](Limb* /*out*/) { return LimbLayout{}; });
  }

  /// From a number with narrower bounds, so that a variable can hold the results of several
  /// formulas.
  template <int OtherLow, int OtherHigh>
  explicit Exact(const Exact<OtherLow, OtherHigh>& other) noexcept : layout_(other.view()) {
    static_assert(Low <= OtherLow && OtherHigh <= High);
    std::copy_n(other.view().limbs, layout_.count, limbs_.data());
  }

  int sign() const noexcept { return layout_.sign; }

  /// The number, or with `factor` -1 its negation.
  LimbView view(int factor = 1) const noexcept {
    return {{layout_.first, layout_.count, layout_.sign * factor}, limbs_.data()};
  }

  /// Implicit, so that a quotient or a root of exact numbers is a Wide.
  operator Wide() const noexcept { return round_limbs(view()); }

  Exact operator-() const noexcept {
    return from([this](Limb* out) {
      std::copy_n(limbs_.data(), layout_.count, out);
      return LimbLayout{view(-1)};
    });
  }

 private:
  Exact() noexcept = default;

  LimbLayout layout_;
  std::array<Limb, static_cast<std::size_t>(capacity)> limbs_;
};

/// `input` must be finite.
inline auto to_exact(float input) noexcept {
  return Exact<lowest_input_bit, input_bit_limit>::from(
      [input](Limb* out) { return split_into_limbs(input, out); });
}

/// a + factor·b, for a factor of 1 or -1.
template <int La, int Ha, int Lb, int Hb>
auto signed_sum(const Exact<La, Ha>& a, int factor, const Exact<Lb, Hb>& b) noexcept {
  using Sum = Exact<std::min(La, Lb), std::max(Ha, Hb) + 1>;
  static_assert(Exact<std::min(La, Lb), std::max(Ha, Hb)>::span + 1 <= Sum::capacity);
  return Sum::from([&](Limb* out) { return add_limbs(a.view(), b.view(factor), out); });
}

template <int La, int Ha, int Lb, int Hb>
auto operator+(const Exact<La, Ha>& a, const Exact<Lb, Hb>& b) noexcept {
  return signed_sum(a, 1, b);
}

template <int La, int Ha, int Lb, int Hb>
auto operator-(const Exact<La, Ha>& a, const Exact<Lb, Hb>& b) noexcept {
  return signed_sum(a, -1, b);
}

template <int La, int Ha, int Lb, int Hb>
auto operator*(const Exact<La, Ha>& a, const Exact<Lb, Hb>& b) noexcept {
  using Product = Exact<La + Lb, Ha + Hb>;
  static_assert(Exact<La, Ha>::span + Exact<Lb, Hb>::span <= Product::capacity);
  return Product::from([&](Limb* out) { return multiply_limbs(a.view(), b.view(), out); });
}

template <int Low, int High>
auto square(const Exact<Low, High>& a) noexcept {
  return a * a;
}

}  // namespace plumbline::detail
