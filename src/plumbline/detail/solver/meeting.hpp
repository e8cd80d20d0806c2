#pragma once

// Whether two shapes meet, by the quickest stage that can tell.

#include <optional>

#include "plumbline/detail/solver/exact_pair.hpp"
#include "plumbline/detail/solver/gap.hpp"

namespace plumbline::detail::solver {

/// The exact gap of shapes that are apart, and nothing for shapes that meet. `estimate` has no
/// offset.
std::optional<ExactGap> exact_gap_if_apart(const Pair& pair, const GapEstimate& estimate) noexcept;

/// Whether the shapes share a point, exactly.
bool meet(const Pair& pair) noexcept;

}  // namespace plumbline::detail::solver
