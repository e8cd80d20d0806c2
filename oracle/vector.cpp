#include "oracle/vector.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "oracle/accuracy.hpp"
#include "oracle/body.hpp"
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

/// `kept` times `v`, plus `added` times its projection onto `onto`.
Ruling<Point> with_projection(double kept, double added, const Vec3& v, const Vec3& onto,
                              Clause clause, ShortVector rule) {
  Vector along(onto);
  const bool has_none = along.is_zero();
  if (has_none && rule == ShortVector::error) throw Refusal{clause};
  if (has_none && rule != ShortVector::positive_x) {
    return {.answer = Point(v) * kept,
            .clause = clause,
            .scale = magnitude(Point(v)),
            .verbatim = true,
            .admits_non_finite = rule == ShortVector::not_finite};
  }
  if (has_none) along.x = 1;
  const Exact norm = squared(along);
  const Point result =
      to_point(Vector(v) * (norm * kept) + along * (dot(Vector(v), along) * added), norm);
  return {result, clause, scale_of(v, result)};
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

// The exact sine and cosine are each rounded by a share of themselves, and so is the angle.
Ruling<double> angle(const Vec3& a, const Vec3& b) {
  const Vector first(a);
  const Vector second(b);
  require(!first.is_zero() && !second.is_zero(), "a vector is zero");
  return {std::atan2(length(cross(first, second)), to_double(dot(first, second))), "VECTOR-8", 1};
}

Ruling<Point> project(const Vec3& v, const Vec3& onto, const Conventions& conventions) {
  return with_projection(0, 1, v, onto, "VECTOR-10", conventions.vector_short);
}

Ruling<Point> reflect(const Vec3& v, const Vec3& normal, const Conventions& conventions) {
  return with_projection(1, -2, v, normal, "VECTOR-11", conventions.vector_short);
}

Ruling<Point> rotate(const Quat& q, const Vec3& v) {
  const auto norm = minkowski::squared_norm<Exact>(q);
  require(norm.sign() > 0, "a quaternion is zero");
  const auto [x, y, z] = minkowski::turned_axes<Vector, Exact>(q);
  const Point turned = to_point(x * v.x + y * v.y + z * v.z, norm);
  return {turned, "VECTOR-12", scale_of(v, turned)};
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

// The usual method goes by the cosine, which near 0 and π changes only by the square of the angle's
// error. The rules of JUDGE-9 allow for that, so such an answer is a convention.
Deviations measure_angle(const Claim<double>& claim) {
  const double right = claim.exact.answer;
  const double allowed = claim.conventions.approximate_angle;
  const double given = claim.given + std::clamp(right - claim.given, -allowed, allowed);
  if (claim.conventions != without_cutoffs(claim.conventions)) {
    return {off(claim.exact.clause, units(given - right, 1))};
  }
  const double in_range = std::clamp(given, 0.0, std::numbers::pi);
  const double error = scale_of(given - in_range, std::cos(in_range) - std::cos(right));
  return {off(claim.exact.clause, units(error, 1))};
}

Deviations measure_projection(const Claim<Point>& claim) {
  const Ruling<Point>& exact = claim.exact;
  if (exact.admits_non_finite) return {off(exact.clause, share_if(!is_finite(claim.given)))};
  return {off(exact.clause, units(magnitude(claim.given - exact.answer), exact.scale))};
}

double angle_promise(const Claim<double>& claim) {
  const double right = claim.exact.answer;
  return std::max(share_of_bound(claim.given, right, 0),
                  share_if((claim.given <=> 0) == (right <=> 0)));
}

}  // namespace plumbline::oracle::vector
