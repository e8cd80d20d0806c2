#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <limits>
#include <ostream>
#include <random>

#include "plumbline/aabb.hpp"
#include "plumbline/detail/neighbours.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

inline void PrintTo(const Vec3& v, std::ostream* out) { *out << v.to_string(); }
inline void PrintTo(const Aabb& box, std::ostream* out) { *out << box.to_string(); }

namespace test {

using detail::step_down;
using detail::step_up;

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
inline constexpr float greatest = std::numeric_limits<float>::max();
inline constexpr float least = std::numeric_limits<float>::denorm_min();

/// ACCURACY-7, for an exact value known to double precision. NaN fails.
inline testing::AssertionResult is_close(float actual, double exact, double scale) {
  const double step = std::max<double>(std::ldexp(1.0, std::ilogb(exact + 0x1p-300) - 23), least);
  if (std::abs(actual - exact) <= step + 0x1p-40 * scale) return testing::AssertionSuccess();
  return testing::AssertionFailure() << actual << " is " << actual - exact << " from " << exact;
}

/// The same floats on every platform, which the standard distributions do not promise.
class RandomFloats {
 public:
  explicit RandomFloats(std::uint32_t seed) : engine_(seed) {}

  int between(int lo, int hi) {
    return lo + static_cast<int>(engine_() % static_cast<std::uint32_t>(hi - lo + 1));
  }

  /// Of either sign and below 2^e, for an e from `lo` to `hi`, which is at most 128.
  float with_exponent(int lo, int hi) {
    constexpr int all_ones = (1 << 24) - 1;
    const auto significand = static_cast<float>(between(-all_ones, all_ones));
    return std::ldexp(significand, between(lo, hi) - 24);
  }

  Vec3 vector(int lo, int hi) {
    return {with_exponent(lo, hi), with_exponent(lo, hi), with_exponent(lo, hi)};
  }

 private:
  std::mt19937 engine_;
};

}  // namespace test
}  // namespace plumbline
