#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

#include "oracle/aabb.hpp"
#include "oracle/decimal.hpp"

namespace plumbline::oracle::aabb {
namespace {

struct Numeral {
  double value;
  double last_place;  ///< What one in its last digit is worth.
};

/// Every number in `text`, whatever lies between them.
std::vector<Numeral> numerals_in(std::string_view text) {
  std::vector<Numeral> numerals;
  while (!text.empty()) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const std::string_view token(text.data(), static_cast<std::size_t>(end - text.data()));
    text.remove_prefix(std::max<std::size_t>(token.size(), 1));
    if (error != std::errc{}) continue;

    // The same numeral with zeros for digits, but for a one in the last place.
    std::string place(token);
    const auto digits_end =
        std::ranges::find_if(place, [](char c) { return c == 'e' || c == 'E'; });
    std::replace_if(
        place.begin(), digits_end, [](char c) { return c >= '1' && c <= '9'; }, '0');
    if (*std::prev(digits_end) == '0') *std::prev(digits_end) = '1';
    double last_place = 0;
    std::from_chars(place.data(), place.data() + place.size(), last_place);
    numerals.push_back({value, std::abs(last_place)});
  }
  return numerals;
}

/// How far six numerals are from the box, beyond the digits that they show.
double misprint(const Aabb& box, const std::vector<Numeral>& numerals) {
  if (numerals.size() != 6) return unbounded;
  double worst = 0;
  for (std::size_t i = 0; i < 6; ++i) {
    const double right = i < 3 ? box.position[i] : box.size[i - 3];
    const auto& [value, last_place] = numerals[i];
    if (value == right || (std::isnan(value) && std::isnan(right))) continue;
    const double excess = std::abs(value - right) - last_place / 2;
    if (!(excess <= 0)) worst = std::max(worst, units(excess, size_of(box)));
  }
  return worst;
}

}  // namespace

Ruling<std::string> to_string(const Aabb& box, const std::optional<std::string>& format) {
  const auto style = NumberFormat::parse(format.value_or(""));
  if (!style) throw Refusal{.clause = "AABB-35", .binds_other_engines = false};
  const auto text = [&](const Vec3& v) {
    return "(" + to_text(v.x, *style) + ", " + to_text(v.y, *style) + ", " + to_text(v.z, *style) +
           ")";
  };
  return {text(box.position) + ", " + text(box.size), style->clause()};
}

Deviations measure_text(const Aabb& box, const std::optional<std::string>& /*format*/,
                        const Claim<std::string>& claim) {
  if (claim.given == claim.exact.answer) return {};
  if (claim.conventions.aabb_text == TextLayout::spec) return {off(claim.exact.clause, unbounded)};
  return {off("AABB-30", misprint(box, numerals_in(claim.given)))};
}

}  // namespace plumbline::oracle::aabb
