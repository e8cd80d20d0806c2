#pragma once

#include <vector>

#include "oracle/polytope.hpp"
#include "oracle/shape.hpp"

namespace plumbline::oracle::minkowski {

/// Any shape, in one form: a core that is turned, moved, and grown by a radius (SHAPE-1). Each
/// constructor throws OutsideDomain (SHAPE-4), or the Refusal of a hull that is too long (SHAPE-5).
class Body {
 public:
  explicit Body(const Shape& shape);
  explicit Body(const Vec3& point);
  explicit Body(const Sphere& sphere);
  explicit Body(const Capsule& capsule);
  explicit Body(const Box& box);
  explicit Body(const Triangle& triangle);
  explicit Body(const HullPoints& hull);

  /// It must not be inverted.
  explicit Body(const Bounds& bounds);

  /// Its vertices are as given. Its directions are turned.
  const Polytope& core() const { return core_; }

  const Point& position() const { return position_; }
  const Quat& rotation() const { return rotation_; }
  double radius() const { return radius_; }

  /// Its share of S (SHAPE-6).
  double scale() const { return scale_; }

  /// Whether an engine may give it a margin (JUDGE-14).
  bool has_corners() const { return has_corners_; }

  // The rest is in doubles, and good to `filter_bound` of the coordinates that go into it.

  /// Each vertex, turned and not yet moved.
  const std::vector<Point>& offsets() const { return offsets_; }

  /// No offset is longer.
  double reach() const { return reach_; }

  /// The greatest `direction`·offset.
  double farthest_offset(const Point& direction) const;

  /// The greatest `normal`·p over the shape, for a unit vector.
  double support(const Point& normal) const;

  struct Nearest {
    Point on_core;  ///< The point itself, if it is in the core.
    double height;  ///< The signed distance from the shape's surface; positive outside.
  };
  Nearest nearest(const Point& point) const;

  double height_of(const Point& point) const { return nearest(point).height; }

 private:
  Body(Polytope core, const Vec3& position, const Quat& rotation, float radius, double scale,
       bool has_corners);

  Polytope core_;
  Point position_;
  Quat rotation_;
  double radius_;
  double scale_;
  bool has_corners_;
  std::vector<Point> offsets_;
  double reach_ = 0;
};

inline bool is_identity(const Quat& q) { return q.x == 0 && q.y == 0 && q.z == 0; }

/// Where X, Y and Z go under v → q·v·q*, which is a rotation times |q|² (SHAPE-2).
template <class AnyVector, class Number>
std::array<AnyVector, 3> turned_axes(const Quat& q) {
  const Number x = q.x;
  const Number y = q.y;
  const Number z = q.z;
  const Number w = q.w;
  const Number xx = x * x;
  const Number yy = y * y;
  const Number zz = z * z;
  const Number ww = w * w;
  const auto twice = [](const Number& half) { return half + half; };
  return {{{ww + xx - yy - zz, twice(x * y + w * z), twice(x * z - w * y)},
           {twice(x * y - w * z), ww - xx + yy - zz, twice(y * z + w * x)},
           {twice(x * z + w * y), twice(y * z - w * x), ww - xx - yy + zz}}};
}

template <class Number>
Number squared_norm(const Quat& q) {
  return Number(q.x) * q.x + Number(q.y) * q.y + Number(q.z) * q.z + Number(q.w) * q.w;
}

}  // namespace plumbline::oracle::minkowski
