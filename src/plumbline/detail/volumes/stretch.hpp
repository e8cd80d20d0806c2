#pragma once

// The greatest stretch of a finite basis: its largest singular value (ENCLOSURE-4).

#include <optional>

#include "plumbline/detail/bounded.hpp"
#include "plumbline/transform.hpp"

namespace plumbline::detail {

/// The exact stretch, if the basis only scales, mirrors and exchanges the axes.
std::optional<float> aligned_stretch(const Basis& basis) noexcept;

/// `radius` times the stretch, plus `extra`, which may have been rounded a few times. Neither is
/// negative.
Bounded<double> stretched(const Basis& basis, float radius, double extra) noexcept;

}  // namespace plumbline::detail
