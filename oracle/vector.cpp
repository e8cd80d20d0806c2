#include "oracle/vector.hpp"

#include <algorithm>
#include <cmath>

#include "oracle/exact_vector.hpp"
#include "oracle/normal.hpp"

namespace plumbline::oracle::vector {
namespace {

constexpr Clause has_direction = "VECTOR-4";
constexpr Clause too_short = "VECTOR-5";

Point magnitudes(const Vec3& v) { return {std::abs(v.x), std::abs(v.y), std::abs(v.z)}; }

/// Whether `given` is how the engine says that a vector has no direction.
bool gives_up(const Point& given, ShortVector rule) {
  if (rule == ShortVector::not_finite) return !is_finite(given);
  return given == Point{rule == ShortVector::positive_x ? 1.0 : 0.0, 0, 0};
}

}  // namespace

Ruling<double> dot_product(const Vec3& a, const Vec3& b) {
  return {to_double(dot(Vector(a), Vector(b))), "VECTOR-1", dot(magnitudes(a), magnitudes(b))};
}

Ruling<Point> cross_product(const Vec3& a, const Vec3& b) {
  const Point p = magnitudes(a);
  const Point q = magnitudes(b);
  const Point terms{p.y * q.z + p.z * q.y, p.z * q.x + p.x * q.z, p.x * q.y + p.y * q.x};
  Ruling<Point> ruling{to_point(cross(Vector(a), Vector(b))), "VECTOR-2", magnitude(terms)};
  ruling.scales = {terms.x, terms.y, terms.z};
  return ruling;
}

Ruling<double> length_sq(const Vec3& v) {
  const double sum = to_double(squared(Vector(v)));
  return {sum, "VECTOR-3", sum};
}

Ruling<Point> normalize_safe(const Vec3& v, const Conventions& conventions) {
  const ShortVector rule = conventions.vector_short;
  const Vector exact(v);
  Ruling<Point> ruling{unit(exact), has_direction, 1};
  if (squared(exact) <= conventions.tolerances.normalize_floor) {
    if (rule == ShortVector::error) throw Refusal{too_short};
    ruling = {.clause = too_short, .scale = 1, .verbatim = true};
    if (rule == ShortVector::positive_x) ruling.answer.x = 1;
  }
  ruling.admits_non_finite = rule == ShortVector::not_finite;
  return ruling;
}

Ruling<Point> lerp(const Vec3& a, const Vec3& b, float t) {
  const Point point = to_point(Vector(a) * (Exact(1) - t) + Vector(b) * t);
  const bool at_an_end = t == 0 || t == 1;
  return {.answer = point,
          .clause = at_an_end ? "VECTOR-7" : "VECTOR-6",
          .scale = scale_of(a, b, point),
          .verbatim = at_an_end};
}

Deviations measure_normalize(const Vec3& v, const Claim<Point>& claim) {
  const Vector exact(v);
  const double size = length(exact);
  const double floor = std::sqrt(double{claim.conventions.tolerances.normalize_floor});
  const double to_floor = size == 0 ? unbounded : units(size - floor, size);
  const double error = normal_error(claim.given, unit(exact), 1, 1);
  const bool gave_up = gives_up(claim.given, claim.conventions.vector_short);
  if (claim.exact.clause == too_short) {
    if (gave_up) return {};
    return {wrong_decision(true, too_short, {std::max(to_floor, error)})};
  }
  // +X can be both a way to give up and the right direction.
  if (gave_up && (to_floor < error || claim.given.x != 1)) {
    return {wrong_decision(false, has_direction, {to_floor})};
  }
  return {off(has_direction, error)};
}

// Moving an end by one length moves the result by up to |t|, or |1 - t|.
Deviations measure_lerp(const Vec3& a, const Vec3& b, float t, const Claim<Point>& claim) {
  const double scale = scale_of(claim.exact.scale, t * scale_of(a, b));
  return {off(claim.exact.clause, units(magnitude(claim.given - claim.exact.answer), scale))};
}

}  // namespace plumbline::oracle::vector
