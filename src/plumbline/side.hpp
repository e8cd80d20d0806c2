#pragma once

#include "plumbline/plane.hpp"
#include "plumbline/triangle.hpp"
#include "plumbline/volume.hpp"

namespace plumbline {

/// Where a shape is, seen from a plane. The plane's normal points to the front.
enum class PlaneSide { back, crossing, front };

/// The side on which all of the shape lies. Touching is crossing, and so is an empty or invalid
/// shape or plane. The normal may have any length. SIDE-1, SIDE-2, SIDE-4.
PlaneSide side(const Plane& plane, VolumeView shape) noexcept;
PlaneSide side(const Plane& plane, const Triangle& shape) noexcept;

}  // namespace plumbline
