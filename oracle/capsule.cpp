#include "oracle/capsule.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "oracle/binary32.hpp"
#include "oracle/clearance.hpp"
#include "oracle/conditions.hpp"
#include "oracle/corners.hpp"
#include "oracle/decimal.hpp"
#include "oracle/distance.hpp"
#include "oracle/normal.hpp"

namespace plumbline::oracle::capsule {
namespace {

/// The capsule's share of S. Every operation asks for it, so the domain is checked here too.
double size_of(const Capsule& capsule) {
  require_radius(capsule.radius);
  return scale_of(capsule.a, capsule.b, capsule.radius);
}

Segment core_of(const Capsule& capsule) { return Segment::between(capsule.a, capsule.b); }

Clearance clearance(const Capsule& capsule, const Point& point) {
  return {squared_distance(Vector(point), core_of(capsule)), capsule.radius};
}

std::array<float, 7> numbers_of(const Capsule& capsule) {
  const auto& [a, b, radius] = capsule;
  return {a.x, a.y, a.z, b.x, b.y, b.z, radius};
}

}  // namespace

Ruling<Point> axis(const Capsule& capsule) {
  require_radius(capsule.radius);
  const Vector step = core_of(capsule).step;
  if (step.is_zero()) return {{0, 1, 0}, "CAPSULE-2", 1};
  return {unit(step), "CAPSULE-1", 1};
}

Ruling<Point> center(const Capsule& capsule) {
  return {to_point(core_of(capsule).at(0.5)), "CAPSULE-3", size_of(capsule)};
}

Ruling<double> height(const Capsule& capsule) {
  const double whole = length(core_of(capsule).step) + 2.0 * capsule.radius;
  return {whole, "CAPSULE-4", scale_of(size_of(capsule), whole)};
}

// A ball fills two thirds of the cylinder around it. No term is negative, so doubles lose nothing.
Ruling<double> volume(const Capsule& capsule) {
  require_radius(capsule.radius);
  const double radius = capsule.radius;
  const double section = std::numbers::pi * radius * radius;
  const double whole = section * (length(core_of(capsule).step) + 2 * radius * 2 / 3);
  return {whole, "CAPSULE-5", whole};
}

Ruling<bool> contains(const Capsule& capsule, const Vec3& point, const Conventions& conventions) {
  const double scale = scale_of(size_of(capsule), point);
  return clearance(capsule, point).ruling("CAPSULE-6", scale, conventions.capsule_surface);
}

Ruling<Point> closest_point(const Capsule& capsule, const Vec3& point) {
  const double scale = scale_of(size_of(capsule), point);
  if (clearance(capsule, point).meets()) {
    return {.answer = point, .clause = "CAPSULE-7", .scale = scale, .verbatim = true};
  }
  const Segment core = core_of(capsule);
  const Vector start(point);
  const Fraction t = segment_parameter(start, core);
  const Point outward = unit((start - core.from) * t.denominator - core.step * t.numerator);
  const Point nearest = core.point_at(t) + outward * capsule.radius;
  return {nearest, "CAPSULE-8", scale_of(scale, nearest)};
}

Ruling<Distance> distance(const Capsule& capsule, const Vec3& point) {
  const double scale = scale_of(size_of(capsule), point);
  const double gap = std::max(0.0, clearance(capsule, point).gap());
  return {gap, "CAPSULE-9", scale_of(scale, gap)};
}

Ruling<bool> equals(const Capsule& capsule, const Capsule& other, const Conventions& conventions) {
  const double scale = scale_of(size_of(capsule), size_of(other));
  AllOf conditions;
  bool steps_are_exact = true;
  for (std::size_t i = 0; i < 7; ++i) {
    const float a = numbers_of(capsule).at(i);
    const float b = numbers_of(other).at(i);
    const Exact spare = Exact(conventions.tolerances.capsule_approx) - abs(Exact(a) - b);
    conditions.add(spare.sign() >= 0, to_double(spare));
    steps_are_exact = steps_are_exact && sum_is_exact(a, -b);
  }
  return conditions.ruling("CAPSULE-10", scale, steps_are_exact);
}

Ruling<Answer> from_axis_aligned(const Vec3& center, const Vec3& axis, float height, float radius) {
  require_radius(radius);
  const double input_scale = scale_of(center, height, radius);
  const Exact half_core = Exact(height).scaled(-1) - radius;
  if (half_core.sign() <= 0) {
    return {.answer = {center, center, radius},
            .clause = "CAPSULE-13",
            .scale = input_scale,
            .verbatim = true};
  }
  const Vector direction(axis);
  const Point to_end =
      (direction.is_zero() ? Point{0, 1, 0} : unit(direction)) * to_double(half_core);
  const Answer answer{Point(center) - to_end, Point(center) + to_end, radius};
  const double scale = scale_of(input_scale, answer.a, answer.b);
  Ruling<Answer> ruling{answer, direction.is_zero() ? "CAPSULE-12" : "CAPSULE-11", scale};
  ruling.scales = {scale, scale, scale, scale, scale, scale, copied};
  return ruling;
}

Ruling<bool> intersects_capsule(const Capsule& capsule, const Capsule& other,
                                const Conventions& conventions) {
  const double scale = scale_of(size_of(capsule), size_of(other));
  const Clearance between(closest_approach(core_of(capsule), core_of(other)).squared_distance,
                          Exact(capsule.radius) + other.radius);
  return between.ruling("CAPSULE-14", scale, conventions.capsule_touching);
}

Ruling<bool> intersects_sphere(const Capsule& capsule, const Sphere& sphere,
                               const Conventions& conventions) {
  require_radius(sphere.radius);
  const double scale = scale_of(size_of(capsule), sphere.center, sphere.radius);
  const Clearance between(squared_distance(Vector(sphere.center), core_of(capsule)),
                          Exact(capsule.radius) + sphere.radius);
  return between.ruling("CAPSULE-15", scale, conventions.capsule_touching);
}

Ruling<CornerBox> to_bounds(const Capsule& capsule) {
  const double scale = size_of(capsule);
  const Vec3 low = least(capsule.a, capsule.b);
  const Vec3 high = greatest(capsule.a, capsule.b);
  const Exact radius = capsule.radius;
  const CornerBox box{on_each_axis([&](std::size_t i) { return -rounded_up(radius - low[i]); }),
                      on_each_axis([&](std::size_t i) { return rounded_up(radius + high[i]); })};
  return {box, "CAPSULE-16", scale_of(scale, box.min, box.max)};
}

Ruling<std::string> to_string(const Capsule& capsule) {
  require_radius(capsule.radius);
  const auto text = [](const Vec3& v) {
    return "(" + to_text(v.x) + "," + to_text(v.y) + "," + to_text(v.z) + ")";
  };
  return {"Capsule3D[A=" + text(capsule.a) + ", B=" + text(capsule.b) +
              ", Radius=" + to_text(capsule.radius) + "]",
          "CAPSULE-17"};
}

Deviations measure_axis(const Capsule& capsule, const Claim<Point>& claim) {
  const double lever = length(core_of(capsule).step);
  const Point& right = claim.exact.answer;
  const double error = normal_error(claim.given, right, lever, size_of(capsule));
  // The least movement gives a sphere any axis, so only a strict case shows that it is not up.
  if (lever == 0 && claim.given != right) return {wrong_choice(claim.exact.clause, {error})};
  return {off(claim.exact.clause, error)};
}

Deviations measure_closest_point(const Capsule& capsule, const Vec3& point,
                                 const Claim<Point>& claim) {
  const Clause clause = claim.exact.clause;
  const double scale = claim.exact.scale;
  const Point error = claim.given - claim.exact.answer;
  const double direct = units(length(error), scale);
  const Segment core = core_of(capsule);
  const Fraction t = line_parameter(Vector(point), core);
  if (claim.exact.verbatim || t <= Fraction{0} || t >= Fraction{1}) return {off(clause, direct)};

  // Moving an end turns the side, which slides the foot of a distant point by this many times more.
  const Clearance outside = clearance(capsule, point);
  const double leverage = 1 + outside.gap() / length(core.step);
  const Point along = unit(core.step);
  const double slid = dot(error, along);
  // The foot stops at an end, and the surface point goes only a share of the way with it.
  const double room = (slid > 0 ? 1 - to_double(t) : to_double(t)) * length(core.step);
  const double overshoot = std::abs(slid) - room * outside.gap() / outside.distance();
  const double residual = std::max({units(std::max(std::abs(slid) / leverage, overshoot), scale),
                                    units(length(error - along * slid), scale),
                                    units(clearance(capsule, claim.given).gap(), scale)});
  return {off(clause, std::min(direct, residual))};
}

Deviations measure_distance(const Capsule& capsule, const Vec3& point,
                            const Claim<Distance>& claim) {
  const double given = claim.given.value;
  const double right = claim.exact.answer.value;
  // To be at a distance, a point inside must first come out.
  const double target = given > 0 ? clearance(capsule, point).gap() : right;
  const double error = units(given - target, claim.exact.scale);
  if ((given <=> 0) != (right <=> 0)) return {wrong_choice("CAPSULE-9", {error})};
  return {off("CAPSULE-9", error)};
}

// The capsule's own extent is no binary32 value, so to round a claimed corner to the nearest would
// hide a breach or make one. Rounding outward leaves a binary32 corner as it is, and forgives an
// engine in doubles its last digit.
Deviations measure_bounds(const Capsule& capsule, const Claim<CornerBox>& claim) {
  const Point padding{capsule.radius, capsule.radius, capsule.radius};
  const CornerBox extent{Point(least(capsule.a, capsule.b)) - padding,
                         Point(greatest(capsule.a, capsule.b)) + padding};
  const double scale = claim.exact.scale;
  Deviations deviations{
      off("CAPSULE-16", std::min(corner_error(claim.given, extent, scale),
                                 corner_error(claim.given, claim.exact.answer, scale)))};
  add_enclosure(deviations, rounded_outward(claim.given), less_doubles_rounding(extent, scale),
                scale, claim.conventions);
  return deviations;
}

}  // namespace plumbline::oracle::capsule
