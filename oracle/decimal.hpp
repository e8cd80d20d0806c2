#pragma once

// The text of a binary32 number (AABB-30 to AABB-35), from its exact decimal expansion.

#include <optional>
#include <string>
#include <string_view>

#include "oracle/ruling.hpp"

namespace plumbline::oracle {

struct NumberFormat {
  enum class Style { shortest, general, fixed, exponent };
  Style style = Style::shortest;
  int precision = 0;
  char exponent_letter = 'E';

  /// Nothing for a format that AABB-35 refuses.
  static std::optional<NumberFormat> parse(std::string_view format);

  Clause clause() const;
};

std::string to_text(float number, const NumberFormat& format = {});

}  // namespace plumbline::oracle
