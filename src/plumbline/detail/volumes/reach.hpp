#pragma once

// Whether a valid shape has a point on the inner side of up to six finite walls at once. That is
// the part of the test that culling, which takes one wall at a time, leaves out.

#include <span>

#include "plumbline/box.hpp"
#include "plumbline/detail/volumes/outline.hpp"
#include "plumbline/triangle.hpp"

namespace plumbline::detail {

/// No wall may have a zero normal.
bool reaches_into(std::span<const Plane> walls, const Sphere& sphere) noexcept;

bool reaches_into(std::span<const Plane> walls, const Bounds& bounds) noexcept;
bool reaches_into(std::span<const Plane> walls, const Box& box) noexcept;
bool reaches_into(std::span<const Plane> walls, const Triangle& triangle) noexcept;

/// The outline must have a corner.
bool reaches_into(std::span<const Plane> walls, const Outline& outline) noexcept;

}  // namespace plumbline::detail
