#pragma once

// Cases for a search that makes its own choices, such as RapidCheck's or a fuzzer's.

#include <cstdint>
#include <span>
#include <vector>

#include "conform/generators/suite.hpp"

namespace plumbline::conform {

/// One case, or the two linked cases of a seam. The quota of `operation` in `family` must not be 0.
std::vector<Case> draw_cases(const Operation& operation, Family family, Random& random);

/// The same from a fuzzer's input, or none. Random bytes almost never land on a boundary, so they
/// are not read as numbers. They make the choices: the operation, the family, and then each draw.
std::vector<Case> steered_cases(std::span<const std::uint8_t> input,
                                std::span<const Operation* const> operations,
                                std::span<const Family> families);

}  // namespace plumbline::conform
