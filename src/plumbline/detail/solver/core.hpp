#pragma once

// A shape's core in the floats that it was given in, in one form for every shape. The exact stages
// start from this.

#include <array>
#include <cstddef>
#include <initializer_list>
#include <span>

#include "plumbline/detail/pose.hpp"
#include "plumbline/detail/prepared_hull.hpp"
#include "plumbline/shape.hpp"

namespace plumbline::detail::solver {

/// Its vertices are turned by `rotation`, and then moved to `position`.
struct Core {
  /// Only a triangle may have a pose.
  explicit Core(ShapeView shape, const Pose* pose = nullptr) noexcept;

  /// Of a box, only the low and the high corner.
  std::span<const Vec3> points() const noexcept {
    return hull == nullptr ? std::span(corners.data(), corner_count) : hull->points();
  }

  /// With the index that Body gives it.
  Vec3 vertex(int index) const noexcept {
    const auto i = static_cast<std::size_t>(index);
    return is_box ? Vec3{corners[i & 1].x, corners[i >> 1 & 1].y, corners[i >> 2 & 1].z}
                  : points()[i];
  }

  /// Adds one coordinate of every vertex.
  void add_to(Grid& grid, std::size_t axis) const noexcept {
    if (hull != nullptr) grid.include(hull->grid(axis));
    for (std::size_t i = 0; i < corner_count; ++i) grid.include(corners[i][axis]);
  }

  std::array<Vec3, 3> corners;
  std::size_t corner_count = 0;
  const PreparedHull* hull = nullptr;
  bool is_box = false;
  float radius = 0;
  Vec3 position;
  Quat rotation;

 private:
  void set_corners(std::initializer_list<Vec3> given) noexcept;
};

}  // namespace plumbline::detail::solver
