#pragma once

// The vertices, edges and faces of a shape's core (SHAPE-1), of any dimension. Which of them exist
// is decided exactly. Their directions are doubles, for the filters.

#include <array>
#include <cstdint>
#include <vector>

#include "oracle/surd.hpp"

namespace plumbline::oracle::minkowski {

using Index = std::uint32_t;

/// A share of a size. Doubles decide only by more than this. Every unit vector here is within
/// 2^-41 of the true one (see unit_cross), and every point is within 2^-48 of the size that it is
/// used with, which leaves a factor of 8 for the sums of a few products of these.
inline constexpr double filter_bound = 0x1p-36;

/// A triangle, or a parallelogram.
struct Face {
  std::array<Index, 4> corners;  ///< Counterclockwise, seen from outside.
  std::size_t count;
  Point normal;
};

struct Edge {
  Index from;
  Index to;
  Point direction;

  // The normals of the face that runs along it from `from` to `to`, and of the other. They are
  // opposite for a polygon, and zero for a segment.
  Point left{};
  Point right{};
};

struct Polytope {
  int dimension = 0;
  std::vector<Vec3> vertices;
  std::vector<Edge> edges{};  ///< None lies inside a flat part of the surface.
  std::vector<Face> faces{};  ///< A polygon has each from both sides.
};

/// The convex hull of at least one finite point.
Polytope polytope_of(const std::vector<Vec3>& points);

/// The box between two corners. It may be flat, but not inverted.
Polytope box_between(const Vec3& min, const Vec3& max);

/// The unit vector along `u` × `v`, or zero if they are parallel. They are unit vectors within
/// 2^-50 of two true ones, whose cross product `exactly` returns.
template <class Exactly>
Point unit_cross(const Point& u, const Point& v, const Exactly& exactly) {
  // A sine. Above it, the errors of `u` and `v` turn their product by less than 2^-41.
  constexpr double well_apart = 0x1p-7;
  const Point across = cross(u, v);
  const double sine = length(across);
  return sine > well_apart ? across / sine : rough_unit(exactly());
}

/// The point of a polygon that is nearest to another, in doubles.
struct Foot {
  Point point;
  double distance = 0;
  std::size_t feature = 0;  ///< 0 is the face. Then come its edges, and then its corners.
};

/// The polygon has the first `count` of `corners`, and is a segment if `normal` is zero. The
/// distance is within `filter_bound`·`size`, however thin the polygon is, where `size` bounds all
/// the coordinates.
Foot foot_on(const std::array<Point, 4>& corners, std::size_t count, const Point& normal,
             const Point& point, double size);

}  // namespace plumbline::oracle::minkowski
