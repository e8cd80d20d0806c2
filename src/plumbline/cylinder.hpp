#pragma once

#include <optional>

#include "plumbline/hit.hpp"
#include "plumbline/tolerances.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// The segment's first point in the solid cylinder that is centred on the origin and lies along Z,
/// with the outward unit normal. The side wins at the rim. A start that is in the solid, and is no
/// entry, gives `from` and a zero normal. A line that only grazes the side, and a segment shorter
/// than `short_segment`, miss. CYLINDER-1 to CYLINDER-11.
std::optional<Hit> segment_intersects_cylinder(const Vec3& from, const Vec3& to, float height,
                                               float radius,
                                               const Tolerances& tolerances = {}) noexcept;

}  // namespace plumbline
