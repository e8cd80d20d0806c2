#pragma once

#include "plumbline/quat.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// A solid box, turned about its centre. It may be flat. A negative half size is outside the domain
/// of every query. SHAPE-1.
struct Box {
  Vec3 center;
  Vec3 half_size;
  Quat rotation{};

  friend constexpr bool operator==(const Box&, const Box&) noexcept = default;
};

}  // namespace plumbline
