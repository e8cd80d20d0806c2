#pragma once

// What the adapters share for the convex shapes of spec/shape.md. All arithmetic is in doubles.

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <type_traits>

#include "adapters/cpp/repack.hpp"

namespace plumbline::binding {

template <class Shape, class... Others>
inline constexpr bool is_any_of = (std::is_same_v<Shape, Others> || ...);

/// The query's name with those of its shapes, such as `cast.sphere_box`.
template <class First, class... Rest>
std::string operation_name(const std::string& query) {
  return ((query + "." + std::string(conform::Layout<First>::name)) + ... +
          ("_" + std::string(conform::Layout<Rest>::name)));
}

template <class... Shapes>
struct ShapeList {
  /// Calls a lambda of the form `[]<class Shape>() {}` for each shape.
  template <class Visit>
  static void each(Visit visit) {
    (visit.template operator()<Shapes>(), ...);
  }

  /// The same for `[]<class A, class B>() {}`, and each pair that has operations.
  template <class Visit>
  static void each_pair(Visit visit) {
    pairs<Visit, Shapes...>(visit);
  }

 private:
  template <class Visit, class First, class... Rest>
  static void pairs(Visit& visit) {
    visit.template operator()<First, First>();
    (visit.template operator()<First, Rest>(), ...);
    if constexpr (sizeof...(Rest) > 0) pairs<Visit, Rest...>(visit);
  }
};

using AllShapes = ShapeList<Sphere, Capsule, Box, Triangle, HullPoints>;

/// As x, y, z and w.
inline std::array<double, 4> unit_quaternion(const Quat& q) {
  const Point axis(q.x, q.y, q.z);
  const double size = std::hypot(length(axis), double{q.w});
  if (size == 0) throw Declined("a quaternion of zeros is no rotation");
  return {q.x / size, q.y / size, q.z / size, q.w / size};
}

/// A capsule as engines have it: about a centre, and along the Z of a basis.
struct CapsulePose {
  Point center;
  double length;
  std::array<Point, 3> columns{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

  /// The basis is the shortest turn from Z to the axis or its opposite, which serves as well. It is
  /// exact for a coordinate axis, as no unit quaternion is.
  explicit CapsulePose(const Capsule& capsule)
      : center((Point(capsule.a) + capsule.b) / 2),
        length(oracle::length(Point(capsule.b) - capsule.a)) {
    if (length == 0) return;
    const Point z = (Point(capsule.b) - capsule.a) / (capsule.b.z < capsule.a.z ? -length : length);
    const double k = 1 / (1 + z.z);
    columns = {
        {{1 - k * z.x * z.x, -k * z.x * z.y, -z.x}, {-k * z.x * z.y, 1 - k * z.y * z.y, -z.y}, z}};
  }
};

// A distance from a point that no part of a shape exceeds.

inline double farthest(const Point& from, const Sphere& sphere) {
  return length(from - sphere.center) + sphere.radius;
}

inline double farthest(const Point& from, const Capsule& capsule) {
  return std::max(length(from - capsule.a), length(from - capsule.b)) + capsule.radius;
}

inline double farthest(const Point& from, const Box& box) {
  return length(from - box.center) + length(Point(box.half_size));
}

inline double farthest(const Point& from, const Triangle& triangle) {
  return std::max(
      {length(from - triangle.a), length(from - triangle.b), length(from - triangle.c)});
}

inline double farthest(const Point& from, const HullPoints& hull) {
  double radius = 0;
  for (const Point point : hull.points) radius = std::max(radius, length(point));
  return length(from - hull.position) + radius;
}

inline double farthest(const Point& from, const Bounds& bounds) {
  return length(from - bounds.min) + length(Point(bounds.max) - bounds.min);
}

/// For engines that give only the point that a ray hits. It is a miss past the ray's end.
inline std::optional<Impact> impact_at(const Point& position, const Point& from, const Point& dir,
                                       double max_t) {
  const double t = dir == Point{} ? 0 : dot(position - from, dir) / dot(dir, dir);
  return hit_if(!(t > max_t), Impact{t, position});
}

/// A ray as a segment, for engines that cast only those. It ends at `max_t`, or at twice the
/// shape's farthest distance if that is sooner: a longer one would only cost the engine digits.
struct RaySegment {
  double last_t;
  Point to;

  template <class Shape>
  RaySegment(const Point& from, const Point& dir, const Shape& shape, double max_t)
      : last_t(dir == Point{} ? 0 : std::min(max_t, 2 * farthest(from, shape) / length(dir))),
        to(from + dir * last_t) {}
};

}  // namespace plumbline::binding
