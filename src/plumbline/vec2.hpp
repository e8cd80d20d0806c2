#pragma once

namespace plumbline {

/// A point, a size or a pair of factors in a 2D camera's plane.
struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(const Vec2&, const Vec2&) noexcept = default;
};

}  // namespace plumbline
