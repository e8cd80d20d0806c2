#pragma once

// One form for every convex shape, in which the generators draw and place it.

#include <array>
#include <cstddef>
#include <vector>

#include "conform/generators/shape.hpp"
#include "conform/generators/shape_draw.hpp"

namespace plumbline::conform::generate {

/// The convex hull of `points`, grown by `radius`, turned, and then moved to `position`.
struct Body {
  ShapeKind kind = ShapeKind::point;

  /// Of a box, a bounds or a frustum: eight, where bit i of the index is set on the high side of
  /// axis i. A frustum looks along Z.
  std::vector<Point> points;

  double radius = 0;
  Turn turn{};
  Point position{};

  /// The points, turned but not moved.
  std::vector<Point> corners() const;

  /// How far it reaches from `position` along `direction`, in multiples of that one's length.
  double reach(const Point& direction) const;

  double width(const Point& direction) const { return reach(direction) + reach(-direction); }

  /// The corners that are farthest along `direction`: those of a vertex, an edge or a face.
  std::vector<Point> feature(const Point& direction) const;

  /// Of a body with eight points, before it is turned: the low and then the high side of each axis.
  std::array<Point, 6> inward_normals() const;

  /// The same, turned and facing out. A whole turn keeps them exact.
  std::array<Point, 6> outward_normals() const;

  /// From `position` to the mean of the corners.
  Point middle() const;

  /// About `position`.
  void scale(double factor);
};

/// How a body is to lie, so that it shows a vertex, an edge or a face to another.
struct Facing {
  Turn turn;             ///< Of the frame in which the two are drawn.
  std::size_t up = 0;    ///< That frame's axis along which they face each other.
  double side = 1;       ///< 1 for the lower body, which faces up, and -1 for the other.
  bool is_flat = false;  ///< Whether the cores of both lie in one plane, which holds `up`.

  std::size_t across() const { return (up + 1) % 3; }

  /// The axis on which a flat case has no extent.
  std::size_t flat_axis() const { return (up + 2) % 3; }
};

/// A body at the origin, in the draw's style. With no `facing`, it is turned in any way.
Body any_body(ShapeDraw& draw, Recipe recipe, const Facing* facing);

/// The points of a hull, before it is turned.
std::vector<Point> any_hull_points(ShapeDraw& draw, const Facing& facing);

/// `count` points of a ball, but for the last: the tip of a spike, which faces the other body and
/// is two radii from the centre.
std::vector<Point> spiked_ball(ShapeDraw& draw, const Facing& facing, std::size_t count);

/// Eight points in the order of Body::points.
std::vector<Point> cuboid_corners(const Point& half_size);

/// Raises the first `count` points to the height of the highest, which gives an edge or a face.
void level(std::vector<Point>& points, std::size_t count, const Facing& facing);

// The body in binary32.

/// Rounded, with +0 for -0, which leaves the signs of zeros to the `zeros` family.
inline Vec3 in_floats(const Point& point) { return rounded(point + Point{}); }

Shape shape_of(ShapeDraw& draw, const Body& body);
Target target_of(ShapeDraw& draw, const Body& body);

}  // namespace plumbline::conform::generate
