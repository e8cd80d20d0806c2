#include <algorithm>

#include "oracle/distance.hpp"
#include "oracle/triangle.hpp"

namespace plumbline::oracle::triangle {
namespace {

Vector longest_edge(const ExactTriangle& corners) {
  const auto& [a, b, c] = corners;
  return std::max({b - a, c - b, a - c},
                  [](const Vector& u, const Vector& v) { return squared(u) < squared(v); });
}

}  // namespace

// Least squares: the point's offset from its projection is at right angles to both edges.
Ruling<Point> weights(const Vec3& point, const Vec3& a, const Vec3& b, const Vec3& c) {
  const Vector u = Vector(b) - Vector(a);
  const Vector v = Vector(c) - Vector(a);
  const Vector w = Vector(point) - Vector(a);
  const Exact whole = squared(u) * squared(v) - squared(dot(u, v));
  if (whole.sign() == 0) return {.clause = "TRIANGLE-13", .scale = 1, .verbatim = true};
  const Exact of_b = squared(v) * dot(u, w) - dot(u, v) * dot(v, w);
  const Exact of_c = squared(u) * dot(v, w) - dot(u, v) * dot(u, w);
  const Point result = to_point({whole - of_b - of_c, of_b, of_c}, whole);
  return {result, "TRIANGLE-12", scale_of(1.0, result)};
}

Deviations measure_weights(const Vec3& point, const Vec3& a, const Vec3& b, const Vec3& c,
                           const Claim<Point>& claim) {
  const ExactTriangle corners{Vector(a), Vector(b), Vector(c)};
  const double scale = scale_of(point, a, b, c);
  const Vector normal = normal_of(corners);
  const Vector base = longest_edge(corners);
  const double base_length = length(base);
  const double height = normal.is_zero() ? 0 : root({squared(normal), squared(base)});
  const Point& given = claim.given;
  if (given == Point{}) {
    if (normal.is_zero()) return {};
    return {wrong_decision(false, "TRIANGLE-12", {units(height / 2, scale)})};
  }

  // The weights' point should differ from `point` along the normal alone. Moving the corners moves
  // it by the weights' sum, and tilts the normal by the inverse of the triangle's extent.
  const Vector target(point);
  const Vector gap = (corners[0] - target) * given.x + (corners[1] - target) * given.y +
                     (corners[2] - target) * given.z;
  const double gain = 1 + std::abs(given.x) + std::abs(given.y) + std::abs(given.z);
  const auto to_close = [&](const Vector& direction, double extent) {
    if (direction.is_zero()) return 0.0;
    return units(per_length(dot(gap, direction), direction) / (gain + 2 * length(gap) / extent),
                 scale);
  };
  const double sum_error =
      units(to_double(Exact(given.x) + Exact(given.y) + Exact(given.z) - 1), scale_of(1.0, given));
  const double error = is_sizable(given) ? std::max({sum_error, to_close(base, base_length),
                                                     to_close(cross(normal, base), height)})
                                         : unbounded;
  return {normal.is_zero() ? wrong_decision(true, "TRIANGLE-13", {error})
                           : off("TRIANGLE-12", error)};
}

}  // namespace plumbline::oracle::triangle
