#pragma once

// Whether an engine builds the smallest bounding volume (JUDGE-16).

#include <optional>
#include <span>
#include <vector>

#include "conform/probe/probe.hpp"

namespace plumbline::conform {

/// Cases with no replies yet. None for an operation that builds no bounding volume.
std::vector<Exchange> tightness_questions(const Operation& operation);

/// `looseness = 1`, if the answers to one operation's questions show it. That makes faults of
/// answers that would pass without it, so many cases must show it, and none may be loose.
std::optional<Setting> tightness_of(std::span<const Exchange> answers);

}  // namespace plumbline::conform
