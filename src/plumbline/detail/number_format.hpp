#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plumbline::detail {

/// One of the .NET number formats of AABB-30 to AABB-35. No locale affects it.
class NumberFormat {
 public:
  /// The shortest digits that read back as the same binary32.
  NumberFormat() = default;

  /// Nothing for a format that AABB-35 does not list.
  static std::optional<NumberFormat> parse(std::string_view format) noexcept;

  std::string print(float value) const;

 private:
  enum class Style { shortest, general, fixed, scientific };

  NumberFormat(Style style, int precision, char exponent_letter) noexcept
      : style_(style), precision_(precision), exponent_letter_(exponent_letter) {}

  std::string print_magnitude(float magnitude) const;

  Style style_ = Style::shortest;
  int precision_ = 0;
  char exponent_letter_ = 'E';
};

}  // namespace plumbline::detail
