#include "conform/operations/digits.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace plumbline::conform {
namespace {

using Text = std::array<char, 32>;

const char* write_shortest(Text& text, double real) {
  return std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(real),
                       std::chars_format::scientific)
      .ptr;
}

}  // namespace

Decimal decimal_of(double real) {
  if (real == 0 || !std::isfinite(to_binary32(real))) return {};
  Text text{};
  const char* const start = text.data();
  const char* const end = write_shortest(text, std::abs(real));
  const char* const mark = std::find(start, end, 'e');
  Decimal decimal{std::max(1, static_cast<int>(mark - start) - 1)};
  std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, decimal.exponent);
  return decimal;
}

// Not std::pow, whose last digit differs between platforms.
double power_of_ten(int exponent) {
  double power = 1;
  for (int i = std::abs(exponent); i > 0; --i) power *= 10;
  return exponent < 0 ? 1 / power : power;
}

double to_binary32(double real) {
  if (std::abs(real) > std::numeric_limits<float>::max()) return std::copysign(HUGE_VAL, real);
  return static_cast<float>(real);
}

double to_place(double real, int exponent) {
  const double step = power_of_ten(exponent);
  return to_binary32(std::round(real / step) * step) + 0.0;  // The sum turns -0 into 0.
}

double to_digits(double real, int digits) {
  return to_place(real, decimal_of(real).exponent + 1 - digits);
}

double as_typed(double real) {
  Text text{};
  std::from_chars(text.data(), write_shortest(text, real), real);
  return real;
}

}  // namespace plumbline::conform
