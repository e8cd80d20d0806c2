#pragma once

// What an engine is asked, to learn the switches of choices.hpp.

#include <span>
#include <string_view>
#include <vector>

#include "conform/probe/probe.hpp"
#include "conform/runner/vectors.hpp"

namespace plumbline::conform {

/// The family of the vectors that are not strict.
inline constexpr std::string_view example_family = "example";

/// The cases that may show an operation's conventions, with no replies yet.
std::vector<Exchange> choice_questions(const Operation& operation,
                                       std::span<const SpecVector> vectors);

}  // namespace plumbline::conform
