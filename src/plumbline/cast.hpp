#pragma once

#include <optional>

#include "plumbline/hit.hpp"
#include "plumbline/shape.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// What a cast makes of a shape that it only touches, and is not moving into. CAST-6.
enum class OnTouch {
  hit,
  ignore,  ///< For a character that slides along a floor, or steps away from a wall.
};

/// The first time t in [0, 1] at which `a`, moved by t·`motion`, meets `b`. It is never later than
/// the exact time. The normal points from `b` toward `a`. Shapes that meet at the start give t = 0,
/// with the normal and `point_b` of their penetration. CAST-1 to CAST-6.
std::optional<CastHit> cast(ShapeView a, const Vec3& motion, ShapeView b,
                            OnTouch on_touch = OnTouch::hit) noexcept;

}  // namespace plumbline
