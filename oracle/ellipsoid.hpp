#pragma once

#include <array>

#include "oracle/exact_vector.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/transform.hpp"

namespace plumbline::oracle::enclosure {

/// The image of a sphere (ENCLOSURE-4): its centre, plus each axis times a coordinate of a point of
/// the unit ball. The axes need not be perpendicular, nor independent.
class Ellipsoid {
 public:
  Ellipsoid(const Sphere& sphere, const Transform& transform);

  Point center() const { return to_point(center_); }

  /// The distance of its farthest point from its centre, and from a sizable point. Each is within
  /// about 2^-50 of itself.
  double radius() const { return reach({}); }
  double reach_from(const Point& point) const { return reach(to_point(center_ - Vector(point))); }

  /// Whether a sphere is proved to hold it. That is exact for a sphere with the same centre. With
  /// another, it fails only if the sphere is within 2^-46 of its radius of not holding it.
  bool is_inside(const Point& center, double radius) const;

 private:
  double reach(const Point& offset) const;

  Vector center_;
  std::array<Point, 3> axes_;  ///< Doubles hold these products exactly.
};

}  // namespace plumbline::oracle::enclosure
