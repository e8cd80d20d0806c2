#pragma once

// Every source includes this first. Emscripten 4.0 has libc++ 19, which lacks std::from_chars for
// floating point. Its strtod rounds correctly, and knows no locale but "C".

#include <charconv>

#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 200000

#include <cctype>
#include <cerrno>
#include <cmath>
#include <concepts>
#include <cstdlib>
#include <string>

namespace std {

template <floating_point Real>
from_chars_result from_chars(const char* first, const char* last, Real& value) {
  // Unlike from_chars, strtod would take a space, a plus sign or hexadecimal.
  string text(first, last);
  text.resize(min(text.size(), text.find_first_of("xX")));
  if (text.empty() || text[0] == '+' || isspace(static_cast<unsigned char>(text[0]))) {
    return {first, errc::invalid_argument};
  }
  char* end = nullptr;
  errno = 0;
  const auto read = static_cast<Real>(same_as<Real, float> ? strtof(text.c_str(), &end)
                                                           : strtod(text.c_str(), &end));
  const char* const stop = first + (end - text.c_str());
  if (stop == first) return {first, errc::invalid_argument};
  if (errno == ERANGE && (read == 0 || isinf(read))) return {stop, errc::result_out_of_range};
  value = read;
  return {stop, errc{}};
}

}  // namespace std

#endif
