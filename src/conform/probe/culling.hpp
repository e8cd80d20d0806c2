#pragma once

// Whether an engine tests a frustum plane by plane, or exactly (JUDGE-15).

#include <optional>
#include <span>
#include <vector>

#include "conform/probe/probe.hpp"

namespace plumbline::conform {

/// Cases whose shapes are apart, though no one plane of the frustum shows it, with no replies yet.
/// None for an operation that has no such case.
std::vector<Exchange> culling_questions(const Operation& operation);

/// What the answers to one operation's questions say of `frustum_test`. "exact" makes faults of
/// answers that would pass without it, so it is set only if many cases show it, and all agree.
std::optional<Setting> culling_of(std::span<const Exchange> answers);

}  // namespace plumbline::conform
