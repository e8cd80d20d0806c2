#pragma once

// A shape in doubles, as the solver sees it: a core that can be asked for its farthest vertex, and
// a radius (SHAPE-1). Its coordinates are relative to an origin near it.

#include <algorithm>
#include <array>
#include <cstddef>

#include "plumbline/detail/pose.hpp"
#include "plumbline/detail/prepared_hull.hpp"
#include "plumbline/detail/solver/rotation.hpp"
#include "plumbline/detail/solver/vector.hpp"
#include "plumbline/shape.hpp"

namespace plumbline::detail::solver {

enum class CoreKind { corners, box, hull };

/// An index counts corners, or a hull's points. A box's has a bit for the high side of each axis.
struct Vertex {
  Vector point;
  int index;
};

struct Body {
  Body(ShapeView shape, Vec3 origin) noexcept;
  Body(const Triangle& triangle, const Pose& pose, Vec3 origin) noexcept;

  Vector point(int index) const noexcept {
    if (kind == CoreKind::corners) return corners[static_cast<std::size_t>(index)];
    if (kind == CoreKind::hull) return position + rotation.turn(hull->point(index));
    // Multiplying spares a branch that would be taken at random.
    const auto side = [index](int axis) { return (index >> axis & 1) * 2 - 1; };
    return position + rotation.turn(Vector{half_size.x * side(0), half_size.y * side(1),
                                           half_size.z * side(2)});
  }

  Vertex farthest(const Vector& direction) const noexcept {
    const int index = farthest_index(direction);
    return {point(index), index};
  }

  /// A point in the core.
  Vector middle() const noexcept;

  int vertex_count() const noexcept;

  CoreKind kind = CoreKind::corners;
  bool is_in_domain = true;  ///< But for numbers that are not finite, which show in `reach`.
  double radius = 0;
  double reach = 0;  ///< A bound on the length of each term of a vertex, added up.

  int corner_count = 0;
  std::array<Vector, 3> corners;

  // Of a box or a hull.
  Vector position;
  Matrix<double> rotation;
  Vector half_size;
  const PreparedHull* hull = nullptr;

 private:
  int farthest_index(const Vector& direction) const noexcept {
    if (kind == CoreKind::corners) {
      int best = 0;
      double greatest = dot(corners[0], direction);
      for (int i = 1; i < corner_count; ++i) {
        const double height = dot(corners[static_cast<std::size_t>(i)], direction);
        best = height > greatest ? i : best;
        greatest = std::max(greatest, height);
      }
      return best;
    }
    const Vector local = rotation.turn_back(direction);
    if (kind == CoreKind::hull) return hull->farthest(local);
    return int{local.x > 0} | int{local.y > 0} << 1 | int{local.z > 0} << 2;
  }
};

/// A point of the input that is in the shape, or that the shape is placed by.
Vec3 anchor_of(ShapeView shape) noexcept;

/// The shape's part in the scale S (SHAPE-6).
float scale_of(ShapeView shape) noexcept;

}  // namespace plumbline::detail::solver
