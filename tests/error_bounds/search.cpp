#include "tests/error_bounds/search.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <random>

#include "test_support/flush_to_zero.hpp"

namespace plumbline::error_bounds {
namespace {

/// For each search, at an effort of 1. Several climbs, since one may stall on a low peak.
constexpr int climbs = 4;
constexpr int draws_per_climb = 1000;
constexpr int steps_per_climb = 6000;

/// An absolute term stands alone where the rest of the bound is at most this share of it.
constexpr double negligible_share = 0x1p-10;

/// Floats that are hard on an error bound. The standard's distributions differ between libraries,
/// so this uses the engine's bits alone.
class HostileFloats {
 public:
  int between(int least, int most) {
    return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
  }

  bool one_in(int n) { return between(1, n) == 1; }
  std::size_t index_below(std::size_t count) { return engine_() % count; }
  float share() { return static_cast<float>(between(0, 1 << 24)) * 0x1p-24F; }

  /// Of either sign.
  float with_exponent(int exponent) {
    const float magnitude = std::ldexp(mantissa(), std::min(exponent, 127));
    return one_in(2) ? magnitude : -magnitude;
  }

  /// How many binades a number lies below the largest of its case. A difference is rounded in
  /// binary32 from a gap of 1, and in a double from a gap of 30.
  int exponent_gap() {
    switch (between(0, 7)) {
      case 0:
        return between(1, 26);
      case 1:
      case 2:
        return between(29, 55);
      case 3:
        return between(0, 280);
      default:
        return between(0, 1);
    }
  }

  /// `x` changed a little, or replaced by a number that is related to `other`.
  float mutated(float x, float other) {
    switch (between(0, 11)) {
      case 0:
        return -x;
      case 1:
        return std::ldexp(x, between(-3, 3));
      case 2:
        return one_in(2) ? other : 0;
      case 3:
        return with_exponent(exponent_of(other) - exponent_gap());
      case 4:
        return std::copysign(with_exponent(exponent_of(x)), x);
      default:
        return stepped(x, 1 << between(0, 22));
    }
  }

 private:
  static int exponent_of(float x) { return x == 0 ? 0 : std::ilogb(x); }

  /// From 1 to 2.
  float mantissa() {
    constexpr int ones = (1 << 23) - 1;
    const auto with_bits = [](int bits) { return 1 + static_cast<float>(bits) * 0x1p-23F; };
    switch (between(0, 5)) {
      case 0:
        return with_bits(ones);
      case 1:
        return with_bits(between(0, 7) << 20);  // As on a grid, where terms cancel exactly.
      case 2:
        return with_bits(between(0, 1 << 14));  // Just over 1, a rounding costs the most.
      default:
        return with_bits(between(0, ones));
    }
  }

  /// Up to `most` floats away.
  float stepped(float x, int most) {
    const auto steps = static_cast<std::uint32_t>(between(-most, most));
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(x) + steps);
  }

  std::mt19937_64 engine_{1};
};

class Search {
 public:
  explicit Search(const Measurement& measurement)
      : measurement_(measurement), claim_(measurement.claim) {
    if (is_absolute()) {
      greatest_bound_ = claim_.measure(measurement.absolute.alone).bound * (1 + negligible_share);
    }
  }

  Finding climb(int effort) {
    Finding best = tried(drawn());
    const auto consider = [&](const Input& input) {
      // A tie is taken too, which lets the climb cross a plateau.
      const Finding found = tried(input);
      if (!(found.ratio < best.ratio)) best = found;
    };
    for (int i = 0; i < draws_per_climb * effort && best.ratio <= 1; ++i) consider(drawn());
    for (int i = 0; i < steps_per_climb * effort && best.ratio <= 1; ++i) {
      consider(neighbour_of(best.input));
    }
    return best;
  }

 private:
  bool is_absolute() const { return measurement_.absolute.exponent != 0; }

  int drawn_scale() {
    if (is_absolute()) return measurement_.absolute.exponent + random_.between(-6, 6);
    return random_.one_in(2) ? 0 : random_.between(-149, 127);
  }

  /// Exponents that are alike, or differ from point to point, or from number to number.
  Input drawn() {
    Input input;
    const int scale = drawn_scale();
    const int style = random_.between(0, 2);
    int gap = 0;
    for (std::size_t i = 0; i < claim_.numbers; ++i) {
      if (style == 2 || (style == 1 && i % 3 == 0)) gap = random_.exponent_gap();
      input.numbers.at(i) = random_.with_exponent(scale - gap);
    }
    if (claim_.arrange != nullptr && random_.one_in(2)) claim_.arrange(input, random_.share());
    return input;
  }

  Input neighbour_of(Input input) {
    if (random_.one_in(50)) {
      // This keeps every rounding as it is, until something underflows or overflows.
      const int shift = random_.between(-40, 40);
      for (float& x : input.numbers) x = std::ldexp(x, shift);
      return input;
    }
    do {
      const float other = input.numbers.at(random_.index_below(claim_.numbers));
      float& x = input.numbers.at(random_.index_below(claim_.numbers));
      if (std::isfinite(x) && std::isfinite(other)) x = random_.mutated(x, other);
    } while (random_.one_in(3));
    return input;
  }

  Finding tried(Input input) const {
    input.flush_to_zero = measurement_.flush_to_zero;
    for (float& x : input.numbers) {
      if (!std::isfinite(x) || (input.flush_to_zero && !std::isnormal(x))) x = 0;
    }
    const Sample sample = claim_.measure(input);
    const bool is_left_out = sample.bound > greatest_bound_ && sample.ratio <= 1;
    return {is_left_out ? 0 : sample.ratio, input};
  }

  const Measurement& measurement_;
  const Claim& claim_;
  double greatest_bound_ = std::numeric_limits<double>::infinity();
  HostileFloats random_;
};

}  // namespace

void run_in_mode(bool flush_to_zero, const std::function<void()>& work) {
  const assurance::FlushToZero mode(flush_to_zero);
  work();
}

Finding find_worst(const Measurement& measurement, int effort) {
  Search search(measurement);
  Finding worst;
  for (int i = 0; i < climbs && worst.ratio <= 1; ++i) {
    const Finding found = search.climb(effort);
    if (!(found.ratio <= worst.ratio)) worst = found;
  }
  return worst;
}

}  // namespace plumbline::error_bounds
