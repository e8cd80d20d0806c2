#pragma once

// How a query's arguments become numbers. `lift(convert, argument)` applies `convert` to each float
// in the argument, and keeps its shape. To pass another shape, overload it in this namespace.

#include <concepts>

#include "plumbline/detail/vector3.hpp"
#include "plumbline/plane.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline::detail {

/// Only a float: a double or an int would be rounded on the way in.
template <class Convert, std::same_as<float> Float>
inline auto lift(Convert convert, Float input) noexcept {
  return convert(input);
}

template <class Convert>
inline auto lift(Convert convert, const Vec3& v) noexcept {
  return Vector3{convert(v.x), convert(v.y), convert(v.z)};
}

template <class Number>
struct LiftedPlane {
  Vector3<Number> normal;
  Number d;
};

template <class Convert>
inline auto lift(Convert convert, const Plane& plane) noexcept {
  return LiftedPlane<decltype(convert(plane.d))>{lift(convert, plane.normal), convert(plane.d)};
}

/// A ray and a segment both lift to the points from + t·dir, so one formula serves both.
template <class From, class Dir>
struct LiftedLine {
  From from;
  Dir dir;

  template <class Parameter>
  auto at(const Parameter& t) const noexcept {
    return from + dir * t;
  }
};

template <class From, class Dir>
LiftedLine(From, Dir) -> LiftedLine<From, Dir>;

/// A view of a query's arguments, which must outlive it.
struct Ray {
  const Vec3& from;
  const Vec3& dir;
};

template <class Convert>
inline auto lift(Convert convert, const Ray& ray) noexcept {
  return LiftedLine{lift(convert, ray.from), lift(convert, ray.dir)};
}

/// A view like Ray. Its direction is to - from, which is not rounded to binary32.
struct Segment {
  const Vec3& from;
  const Vec3& to;
};

template <class Convert>
inline auto lift(Convert convert, const Segment& segment) noexcept {
  return LiftedLine{lift(convert, segment.from),
                    lift(convert, segment.to) - lift(convert, segment.from)};
}

}  // namespace plumbline::detail
