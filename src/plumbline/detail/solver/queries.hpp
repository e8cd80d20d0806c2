#pragma once

// The public queries of two shapes, for a Pair that is in the domain. A mesh asks them of triangles
// that have a pose.

#include <optional>

#include "plumbline/cast.hpp"
#include "plumbline/collision.hpp"
#include "plumbline/detail/solver/gap.hpp"

namespace plumbline::detail::solver {

/// `estimate` is the pair's look_for_gap.
Penetration penetration_of(const Pair& pair, const GapEstimate& estimate) noexcept;

/// The motion must be finite.
std::optional<CastHit> cast_of(const Pair& pair, const Vec3& motion, OnTouch on_touch) noexcept;

}  // namespace plumbline::detail::solver
