#pragma once

#include <charconv>
#include <cstdio>
#include <string>

#include "test_support/plain/shapes.hpp"

namespace plumbline::plain::text {

/// A format of AABB-35. The default is the shortest digits.
struct Format {
  char letter = 'G';
  int digits = 0;
  bool lower_case = false;
};

template <class M>
Format format_named(const std::string& name) {
  if (name.empty()) return {};
  const bool lower_case = name[0] >= 'a';
  const auto letter = static_cast<char>(lower_case ? name[0] - 'a' + 'A' : name[0]);
  if (letter == 'R' && name.size() == 1) return {'G', 0, lower_case};
  require((letter == 'G' || letter == 'F' || letter == 'E') && name.size() <= 3 &&
              name.find_first_not_of("0123456789", 1) == std::string::npos,
          "unknown format");
  const int usual = letter == 'G' ? 0 : letter == 'E' || mutant<M, "F alone means F6">() ? 6 : 2;
  return {letter, name.size() > 1 ? std::stoi(name.substr(1)) : usual, lower_case};
}

inline std::string printed(const char* pattern, int digits, double value) {
  std::array<char, 160> buffer{};
  std::snprintf(buffer.data(), buffer.size(), pattern, digits, value);
  return buffer.data();
}

/// AABB-31, for a number that is not negative. The digits are those of std::to_chars.
template <class M>
std::string shortest(float value) {
  std::array<char, 32> buffer{};
  std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::scientific);
  std::string digits = buffer.data();
  const std::size_t mark = digits.find('e');
  const int exponent = std::stoi(digits.substr(mark + 1));
  if (exponent >= 9 || (mutant<M, "1E-05 has no exponent">() ? exponent < -5 : exponent <= -5))
    return digits;
  digits.erase(mark);
  std::erase(digits, '.');
  if (exponent < 0)
    return "0." + std::string(static_cast<std::size_t>(-exponent - 1), '0') + digits;
  const std::size_t whole = static_cast<std::size_t>(exponent) + 1;
  return digits.size() > whole ? digits.insert(whole, 1, '.')
                               : digits.append(whole - digits.size(), '0');
}

template <class M>
std::string of_number(float value, Format format = {}) {
  if (std::isnan(value)) return "NaN";
  const bool negative = mutant<M, "zero loses its sign">() ? value < 0 : std::signbit(value);
  const std::string sign = negative ? "-" : "";
  const float size = std::abs(value);
  if (std::isinf(value)) return sign + "Infinity";
  if (format.letter == 'F') return sign + printed("%.*f", format.digits, size);
  if (format.letter == 'G' && format.digits == 0 && mutant<M, "six digits are enough">())
    format.digits = 6;
  std::string digits = format.letter == 'E' ? printed("%.*e", format.digits, size)
                       : format.digits > 0  ? printed("%.*g", format.digits, size)
                                            : shortest<M>(size);
  if (const std::size_t mark = digits.find('e'); mark != std::string::npos) {
    if (format.letter == 'E' && !mutant<M, "two exponent digits">())
      digits.insert(mark + 2, 1, '0');
    if (!format.lower_case) digits[mark] = 'E';
  }
  return sign + digits;
}

template <class R, class M>
std::string of_vector(Vec<R> v, const char* separator, Format format = {}) {
  const auto number = [&](R value) { return of_number<M>(static_cast<float>(value), format); };
  return "(" + number(v.x) + separator + number(v.y) + separator + number(v.z) + ")";
}

}  // namespace plumbline::plain::text
