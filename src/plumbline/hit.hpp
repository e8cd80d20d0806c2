#pragma once

#include "plumbline/vec3.hpp"

namespace plumbline {

/// Where a segment enters a solid, and the outward normal there.
struct Hit {
  Vec3 position;
  Vec3 normal;

  friend constexpr bool operator==(const Hit&, const Hit&) noexcept = default;
};

/// Where a ray, or a moving shape, first meets a shape.
struct CastHit {
  float t = 0;  ///< In multiples of the ray's direction, or of the motion.
  Vec3 position;
  Vec3 normal;  ///< Out of the shape that was hit.

  friend constexpr bool operator==(const CastHit&, const CastHit&) noexcept = default;
};

}  // namespace plumbline
