#pragma once

#include "plumbline/vec3.hpp"

namespace plumbline {

/// Where a segment enters a solid, and the outward normal there.
struct Hit {
  Vec3 position;
  Vec3 normal;

  friend constexpr bool operator==(const Hit&, const Hit&) noexcept = default;
};

}  // namespace plumbline
