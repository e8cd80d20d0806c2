#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "conform/generators/suite.hpp"

namespace plumbline::binding::detail {

/// What is wrong with a case, if anything.
using Complaint = std::optional<std::string>;

/// Takes one case, or the two of a seam.
using Property = std::function<Complaint(const std::vector<conform::Case>&)>;

/// Tries `property` on as many cases as the level has. RapidCheck shrinks the first that fails, and
/// the complaint is about the result. Shrinking may leave the domain. A seam is not shrunk.
Complaint falsify(const conform::Drawing& drawing, conform::Level level, std::uint64_t seed,
                  const Property& property);

}  // namespace plumbline::binding::detail
