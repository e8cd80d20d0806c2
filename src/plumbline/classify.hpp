#pragma once

#include "plumbline/triangle.hpp"
#include "plumbline/vec3.hpp"
#include "plumbline/volume.hpp"

namespace plumbline {

/// How much of a shape is in a volume: none, some or all.
enum class Containment { outside, intersects, contains };

/// How much of `b` is in `a`. Both are closed, so touching from outside intersects, and touching
/// from inside is contained. It is exact beyond a frustum's edges too, and a frustum needs no far
/// plane. An empty or invalid shape gives `outside`, and so does a frustum as `b` with no corner at
/// all, such as a slab. CLASSIFY-1 to CLASSIFY-3, CLASSIFY-6.
Containment classify(VolumeView a, VolumeView b) noexcept;
Containment classify(VolumeView a, const Triangle& b) noexcept;
Containment classify(VolumeView a, const Vec3& b) noexcept;

}  // namespace plumbline
