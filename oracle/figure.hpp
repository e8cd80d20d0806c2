#pragma once

// A shape of spec/classify.md or spec/side.md, by its walls and by its corners.

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "oracle/body.hpp"
#include "plumbline/frustum.hpp"

namespace plumbline::oracle::figures {

/// By how much a condition holds, or fails. Only the sign is exact.
struct Leeway {
  int sign = 1;  ///< Zero at the limit, where shapes touch.
  double distance = unbounded;
  double scale = 1;  ///< The size of the numbers that decide it (JUDGE-17).

  double size() const { return units(distance, scale); }

  /// Whether the condition holds, where `limit` says whether touching does.
  bool holds(Touching limit) const { return sign > 0 || (sign == 0 && limit == Touching::overlap); }
};

/// Orders them from the one that fails worst to the one that holds best.
bool operator<(const Leeway& a, const Leeway& b);

/// The half-space normal·p + w ≥ 0.
struct Wall {
  /// `shape_size` is that of the shape whose numbers place it. A plane has only its own.
  Wall(Vector inward, Exact offset, double shape_size = 0);

  Vector normal;
  Exact w;

  // In doubles.
  double steepness;  ///< The normal's length.
  Point direction;   ///< The normal at unit length, or zero.
  double height;     ///< Of the origin over the wall. -∞ for an empty half-space.
  double size;

  /// Of a frustum's wall: the size of the smallest corner on it. An engine that tests an overlap by
  /// corners rounds at that size, however near to the origin the wall passes.
  std::optional<double> face_size{};

  /// The size at which the wall moves in an overlap (JUDGE-17).
  double size_in_overlap() const { return std::max(size, face_size.value_or(0)); }
};

/// The point `weighted` / `weight`.
struct Corner {
  Corner(Vector numerator, Exact denominator, double shape_size = 0);

  Vector weighted;
  Exact weight;  ///< Positive.

  // In doubles.
  Point at;
  double size;

  /// Of a frustum's corner: where it goes when each of its three planes moves by a length of 1.
  std::array<Point, 3> play{};
};

/// All that is within `radius` of the hull of `corners`. Each constructor throws OutsideDomain.
struct Figure {
  enum class Extent { any, bounded };

  Figure(const Sphere& sphere);
  Figure(const Bounds& bounds);
  Figure(const Box& box);
  Figure(const Vec3& point);
  Figure(const Triangle& triangle);

  /// The corners count toward its size only if it must be bounded.
  Figure(const Frustum& frustum, Extent extent = Extent::bounded);

  bool is_frustum() const { return !body; }

  std::optional<minkowski::Body> body;
  bool is_round = false;      ///< A sphere or a point: it has one corner, and no walls.
  std::vector<Wall> walls{};  ///< None for a triangle, nor for a plane that excludes nothing.
  std::vector<Corner> corners{};
  double radius = 0;
  double size = 0;  ///< Its share of S (CLASSIFY-5).
};

/// The height over a wall of the point that is `lift` above a corner.
Leeway height_over(const Wall& wall, const Corner& corner, double lift);

/// The height over a wall of the figure's lowest point, and of its highest.
Leeway lowest_over(const Wall& wall, const Figure& figure);
Leeway highest_over(const Wall& wall, const Figure& figure);

/// How far inside a sphere or a figure with walls the ball of `radius` around a corner is.
Leeway depth_in(const Figure& holder, const Corner& corner, double radius);

}  // namespace plumbline::oracle::figures
