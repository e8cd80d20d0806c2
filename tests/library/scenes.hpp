#pragma once

// Shapes that crowd the boundary of a query, at every exponent. They are laid out in doubles, so
// that rounding them leaves each a fraction of a step to one side, where a filter with too small a
// bound goes wrong.

#include <algorithm>
#include <array>
#include <vector>

#include "plumbline/detail/doubles.hpp"
#include "plumbline/plumbline.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test {

using Point = detail::Vector3<double>;
using detail::length_of;
using detail::widened;

/// The seed picks the scale, and in turn one of these ways to round.
class Scene {
 public:
  enum class Style { near, far, grid, mixed, broken };

  /// Without `subnormals`, it can be used under flush-to-zero.
  Scene(std::uint32_t seed, bool subnormals)
      : random_(seed), style_(styles[seed % styles.size()]), subnormals_(subnormals) {
    // Products of two and of three underflow and overflow within the middle range.
    const int range = random_.between(0, 3);
    exponent_ = range == 0 ? 0 : range == 1 ? between(-149, 126) : between(-78, 66);
    if (style_ == Style::far) origin_ = vector() * 64.0;
  }

  int between(int lo, int hi) { return random_.between(lo, hi); }
  double number() { return between(-(1 << 29), 1 << 29) * 0x1p-29; }
  double positive() { return 0.55 + 0.45 * number(); }
  Point vector() { return {number(), number(), number()}; }
  Point unit() { return unit(vector()); }
  static Point unit(const Point& v) { return v / length_of(v); }

  /// Mostly 1, and otherwise off by anything from a rounding to a half.
  double nearly_one() { return between(0, 2) > 0 ? 1 : 1 + std::ldexp(number(), -between(1, 24)); }

  float length(double value) {
    int exponent = exponent_;
    if (style_ == Style::grid) value = std::round(value * 2);
    if (style_ == Style::mixed && between(0, 7) == 0) exponent = between(-149, 126);
    if (style_ == Style::broken && between(0, 31) == 0) {
      const std::array bad{not_a_number, infinity, -infinity, greatest, -greatest, -1.0F, -0.0F};
      return bad.at(static_cast<std::size_t>(between(0, bad.size() - 1)));
    }
    const auto rounded =
        static_cast<float>(std::clamp<double>(std::ldexp(value, exponent), -greatest, greatest));
    return subnormals_ || std::isnormal(rounded) ? rounded : 0;
  }

  Vec3 direction(const Point& v) { return {length(v.x), length(v.y), length(v.z)}; }
  Vec3 position(const Point& p) { return direction(origin_ + p); }

  /// One that the line from + t·dir meets at an edge, at `start`, at 1, at the angle `sine`, or at
  /// the same t as others do.
  Triangle triangle(const Point& from, const Point& dir, const Tolerances& tolerances) {
    const std::array<double, 5> ts{tolerances.triangle_start, 1, 0.3, 0.3, 2 * number()};
    const Point at = from + dir * (ts.at(static_cast<std::size_t>(between(0, 4))) * nearly_one());
    Point e = vector();
    Point f = vector();
    if (between(0, 7) == 0) {
      const Point across = unit(cross(dir, e));
      const double sine = tolerances.ray_parallel * nearly_one();
      e = unit(dir) * std::sqrt(1 - sine * sine) + across * sine;
      f = unit(cross(dir, across));
    }
    const double inset = between(0, 1) == 0 ? nearly_one() - 1 : positive();
    std::array corners{position(at + e * positive() - f * inset),
                       position(at - e * positive() - f * inset), position(at + f)};
    std::rotate(corners.begin(), corners.begin() + between(0, 2), corners.end());
    return {corners[0], corners[1], corners[2]};
  }

  Sphere sphere_touching(const Point& center, double radius) {
    const double other = between(0, 7) == 0 ? 0 : positive();
    return {position(center + unit() * ((radius + other) * nearly_one())), length(other)};
  }

  /// A box whose corner farthest against `outward` is `corner`.
  Bounds box_beyond(const Point& corner, const Point& outward) {
    const Point far =
        corner + Point{std::copysign(positive(), outward.x), std::copysign(positive(), outward.y),
                       std::copysign(positive(), outward.z)};
    Bounds box{
        position({std::min(corner.x, far.x), std::min(corner.y, far.y), std::min(corner.z, far.z)}),
        position(
            {std::max(corner.x, far.x), std::max(corner.y, far.y), std::max(corner.z, far.z)})};
    if (between(0, 31) == 0) std::swap(box.min.y, box.max.y);
    return box;
  }

  /// One that touches the capsule along `axis` from the side or beyond an end; parallel at times.
  Capsule capsule_touching(const Point& start, const Point& axis, double radius) {
    const double other = positive();
    const bool at_end = between(0, 2) == 0;
    Point normal = at_end ? unit() : unit(cross(axis, vector()));
    if (at_end && dot(normal, axis) > 0) normal = -normal;
    const Point middle =
        start + axis * (at_end ? 0 : positive()) + normal * ((radius + other) * nearly_one());
    const Point dir = !at_end && between(0, 3) == 0 ? axis : cross(normal, vector());
    const double half_length = between(0, 15) == 0 ? 0 : positive();
    return {position(middle - dir * half_length), position(middle + dir * half_length),
            length(other)};
  }

  /// Each of its planes is 1 from the scene's origin, and has a normal of any length.
  Frustum frustum() {
    Frustum all;
    for (std::size_t k = 0; k < normals_.size(); ++k) {
      const Point normal = normals_.at(k) = unit();
      // The last brings the terms of a height to where they underflow.
      const std::array stretches{0, between(-60, 60), between(-149, -120) - exponent_};
      const int stretch = stretches.at(static_cast<std::size_t>(between(0, 2)));
      const double factor = std::ldexp(1, std::clamp(stretch, -90, 120 - std::max(exponent_, 0)));
      all.planes.at(k) = {detail::narrowed(normal * factor),
                          length((1 - dot(normal, origin_)) * factor)};
    }
    return all;
  }

  /// One that touches a plane of the last frustum from outside.
  Bounds box_by_frustum() {
    const Point outward = -normals_.at(static_cast<std::size_t>(between(0, 5)));
    const Point aside = cross(outward, vector());
    return box_beyond(outward * nearly_one() + aside, outward);
  }

  Sphere sphere_by_frustum() {
    const Point outward = -normals_.at(static_cast<std::size_t>(between(0, 5)));
    const double radius = between(0, 7) == 0 ? 0 : positive() * (between(0, 7) == 0 ? 99 : 1);
    return {position(outward * ((1 + radius) * nearly_one()) + cross(outward, vector())),
            length(radius)};
  }

 private:
  static constexpr std::array styles{Style::near, Style::near,  Style::near,  Style::far,
                                     Style::grid, Style::mixed, Style::broken};

  RandomFloats random_;
  Style style_;
  bool subnormals_;
  int exponent_ = 0;
  Point origin_{0, 0, 0};
  std::array<Point, 6> normals_{};
};

}  // namespace plumbline::test
