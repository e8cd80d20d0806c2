#pragma once

#include <array>
#include <string_view>

namespace plumbline::conform {

/// A kind of input (spec/suite.md).
enum class Family {
  ordinary,
  boundary,
  near,
  degenerate,
  sliver,
  tiny,
  far,
  mixed,
  decimal,
  seam,
  extreme,
};

/// In the order of Family.
inline constexpr std::array<std::string_view, 11> family_names{
    "ordinary", "boundary", "near",    "degenerate", "sliver", "tiny",
    "far",      "mixed",    "decimal", "seam",       "extreme"};

/// The family of the spec's strict vectors, which are read and not drawn.
inline constexpr std::string_view strict_family = "strict";

constexpr std::string_view name_of(Family family) {
  return family_names.at(static_cast<std::size_t>(family));
}

constexpr std::array<Family, family_names.size()> all_families() {
  std::array<Family, family_names.size()> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all.at(i) = static_cast<Family>(i);
  return all;
}

}  // namespace plumbline::conform
