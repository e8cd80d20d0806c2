#include "oracle/decimal.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "oracle/exact.hpp"

namespace plumbline::oracle {
namespace {

using Integer = Exact::Integer;
using Style = NumberFormat::Style;

/// `whole` times 10^`power`.
struct Decimal {
  Integer whole;
  int power = 0;

  /// The e of d.ddd × 10^e.
  int exponent() const { return whole == 0 ? 0 : static_cast<int>(whole.str().size()) - 1 + power; }
};

Integer power_of(int base, int exponent) {
  return pow(Integer(base), static_cast<unsigned>(exponent));
}

Decimal to_decimal(const Exact& value) {
  if (value.exponent() >= 0) return {value.mantissa() << value.exponent(), 0};
  return {value.mantissa() * power_of(5, -value.exponent()), value.exponent()};
}

/// Rounded toward zero, to a multiple of 10^`power`.
Decimal truncated(const Decimal& value, int power) {
  if (power <= value.power) return {value.whole * power_of(10, value.power - power), power};
  return {value.whole / power_of(10, power - value.power), power};
}

int compare(const Decimal& a, const Decimal& b) {
  const int power = std::min(a.power, b.power);
  return truncated(a, power).whole.compare(truncated(b, power).whole);
}

/// Rounded to the nearest multiple of 10^`power`, with a tie to even.
Decimal rounded(const Decimal& value, int power) {
  Decimal result = truncated(value, power);
  const int side = compare(value, {result.whole * 10 + 5, power - 1});
  if (side > 0 || (side == 0 && bit_test(result.whole, 0))) ++result.whole;
  return result;
}

/// The decimal of fewest digits that is nearer to `number` than to either neighbour.
Decimal shortest(float number) {
  if (number == 0) return {};
  const Exact exact = number;
  const float above = std::nextafter(number, std::numeric_limits<float>::infinity());
  const Exact next = std::isfinite(above) ? above : 0x1p128;
  const Decimal value = to_decimal(exact);
  const Decimal low = to_decimal((exact + std::nextafter(number, 0.0F)).scaled(-1));
  const Decimal high = to_decimal((exact + next).scaled(-1));
  const bool wins_ties = to_binary32((exact + next).scaled(-1)) == number;
  const auto reads_back = [&](const Decimal& text) {
    return std::min(compare(text, low), compare(high, text)) > (wins_ties ? -1 : 0);
  };
  for (int power = value.exponent();; --power) {
    const Decimal below = truncated(value, power);
    for (const Decimal& text : {rounded(value, power), below, Decimal{below.whole + 1, power}}) {
      if (reads_back(text)) return text;
    }
  }
}

Decimal without_trailing_zeros(Decimal value) {
  if (value.whole == 0) return {};
  for (; value.whole % 10 == 0; ++value.power) value.whole /= 10;
  return value;
}

std::string padded(const Integer& whole, int width) {
  const std::string digits = whole.str();
  const int missing = std::max(width - static_cast<int>(digits.size()), 0);
  return std::string(static_cast<std::size_t>(missing), '0') + digits;
}

std::string plain(const Decimal& value) {
  if (value.power >= 0) return truncated(value, 0).whole.str();
  std::string digits = padded(value.whole, 1 - value.power);
  return digits.insert(digits.size() - static_cast<std::size_t>(-value.power), ".");
}

std::string exponent_part(int exponent, char letter, int width) {
  return std::string{letter, exponent < 0 ? '-' : '+'} + padded(std::abs(exponent), width);
}

/// Plain from 10^-4 up to 10^`limit`, and with an exponent elsewhere.
std::string general(const Decimal& digits, int limit, char letter) {
  const Decimal value = without_trailing_zeros(digits);
  const int exponent = value.exponent();
  if (-5 < exponent && exponent < limit) return plain(value);
  return plain({value.whole, value.power - exponent}) + exponent_part(exponent, letter, 2);
}

std::string unsigned_text(float number, const NumberFormat& format) {
  const Decimal value = to_decimal(number);
  const int n = format.precision;
  if (format.style == Style::shortest) return general(shortest(number), 9, format.exponent_letter);
  if (format.style == Style::fixed) return plain(rounded(value, -n));
  if (format.style == Style::general) {
    return general(rounded(value, value.exponent() - n + 1), n, format.exponent_letter);
  }
  const Decimal digits = rounded(value, value.exponent() - n);
  const int exponent = digits.exponent();
  return plain({truncated(digits, exponent - n).whole, -n}) +
         exponent_part(exponent, format.exponent_letter, 3);
}

}  // namespace

std::optional<NumberFormat> NumberFormat::parse(std::string_view format) {
  if (format.empty()) return NumberFormat{};
  const std::string digits(format.substr(1));
  if (digits.size() > 2 || digits.find_first_not_of("0123456789") != std::string::npos) return {};
  const auto precision = [&](int usual) { return digits.empty() ? usual : std::stoi(digits); };
  const char exponent = format[0] >= 'a' ? 'e' : 'E';
  const auto is = [&](std::string_view letter) { return letter.find(format[0]) != letter.npos; };

  if ((is("Rr") && digits.empty()) || (is("Gg") && precision(0) == 0)) {
    return NumberFormat{Style::shortest, 0, exponent};
  }
  if (is("Gg")) return NumberFormat{Style::general, precision(0), exponent};
  if (is("Ff")) return NumberFormat{Style::fixed, precision(2), exponent};
  if (is("Ee")) return NumberFormat{Style::exponent, precision(6), exponent};
  return {};
}

Clause NumberFormat::clause() const {
  return style == Style::shortest  ? "AABB-31"
         : style == Style::general ? "AABB-32"
         : style == Style::fixed   ? "AABB-33"
                                   : "AABB-34";
}

std::string to_text(float number, const NumberFormat& format) {
  if (std::isnan(number)) return "NaN";
  const std::string sign = std::signbit(number) ? "-" : "";
  return sign + (std::isinf(number) ? "Infinity" : unsigned_text(std::abs(number), format));
}

}  // namespace plumbline::oracle
