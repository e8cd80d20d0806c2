#pragma once

// What the adapters of C and C++ engines share. All arithmetic here is in doubles.

#include <cmath>
#include <optional>

#include "conform/binding/binding.hpp"

namespace plumbline::binding {

/// From anything that is indexed by axis.
template <class Vector>
Point point_of(const Vector& v) {
  return {v[0], v[1], v[2]};
}

/// From the images of the three axes, and the origin.
template <class Vector>
Transform transform_of(const Vector& x, const Vector& y, const Vector& z, const Vector& origin) {
  const auto vec = [](const Vector& v) { return Vec3{v[0], v[1], v[2]}; };
  return {{{vec(x), vec(y), vec(z)}}, vec(origin)};
}

/// For engines whose boxes are min and max.
inline Bounds corners(const Aabb& box) {
  if (box.size.x < 0 || box.size.y < 0 || box.size.z < 0) {
    throw Declined("a box of negative size has no min/max form");
  }
  return {box.position, box.end()};
}

/// For engines to which a box that is inside out is not an empty one.
inline Point half_size_of(const CenteredBox& box) {
  if (box.half_size.x < 0 || box.half_size.y < 0 || box.half_size.z < 0) {
    throw Declined("a box cannot have a side of negative length");
  }
  return box.half_size;
}

/// Twice what rounding a unit vector to binary32 can do to its squared length.
inline constexpr double unit_tolerance = 0x1p-22;

/// Declines any other normal. Scaling it would change what a plane's distances mean.
inline void require_unit(const Vec3& normal) {
  if (!(std::abs(dot(Point(normal), Point(normal)) - 1) <= unit_tolerance)) {
    throw Declined("needs a unit normal");
  }
}

/// A ray's direction or a segment's span, for engines that take only unit directions.
struct Heading {
  double length;
  Point direction;

  explicit Heading(const Point& span) : length(oracle::length(span)), direction(span / length) {
    if (length == 0) throw Declined("needs a unit direction, which a zero vector does not have");
  }

  Heading(const Point& from, const Point& to) : Heading(to - from) {}

  /// A ray's hit at this distance.
  Along on_ray(double distance) const { return {distance / length}; }

  /// The same, unless it lies past the ray's end.
  std::optional<Along> on_ray(double distance, double max_t) const {
    if (distance / length > max_t) return std::nullopt;
    return on_ray(distance);
  }

  /// A segment's, unless it lies past the end. NaN is kept, so that the judge sees it.
  std::optional<Along> on_segment(double distance) const {
    if (distance > length) return std::nullopt;
    return on_ray(distance);
  }
};

template <class T>
std::optional<T> hit_if(bool hit, const T& where) {
  return hit ? std::optional(where) : std::nullopt;
}

}  // namespace plumbline::binding
