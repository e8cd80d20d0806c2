#include "oracle/binary32.hpp"

#include <cmath>
#include <limits>

#include "oracle/exact.hpp"

namespace plumbline::oracle {
namespace {

bool both_finite(float a, float b) { return std::isfinite(a) && std::isfinite(b); }

bool fits(const Exact& value) {
  const float rounded = to_binary32(value);
  return std::isfinite(rounded) && Exact(rounded) == value;
}

}  // namespace

// With NaN or an infinity there is nothing to round, and IEEE 754 gives the result.
float rounded_sum(float a, float b) {
  return both_finite(a, b) ? to_binary32(Exact(a) + Exact(b)) : a + b;
}

float rounded_product(float a, float b) {
  return both_finite(a, b) ? to_binary32(Exact(a) * Exact(b)) : a * b;
}

bool sum_is_exact(float a, float b) { return both_finite(a, b) && fits(Exact(a) + Exact(b)); }

bool product_is_exact(float a, float b) { return both_finite(a, b) && fits(Exact(a) * Exact(b)); }

float nearest_binary32(double value) {
  return std::isfinite(value) ? to_binary32(value) : static_cast<float>(value);
}

float rounded_up(const Exact& value) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  const float nearest = to_binary32(value);
  const bool is_below = std::isinf(nearest) ? nearest < 0 : Exact(nearest) < value;
  return is_below ? std::nextafter(nearest, infinity) : nearest;
}

}  // namespace plumbline::oracle
