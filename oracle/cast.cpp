#include "oracle/cast.hpp"

#include <algorithm>
#include <cmath>

#include "oracle/accuracy.hpp"
#include "oracle/first_touch.hpp"
#include "oracle/residuals.hpp"
#include "oracle/separation.hpp"

namespace plumbline::oracle::cast {
namespace {

using minkowski::Body;
using minkowski::Difference;
using minkowski::Separation;
using minkowski::Sweep;

constexpr Clause time_of_impact = "CAST-1";
constexpr Clause where = "CAST-2";
constexpr Clause at_start = "CAST-3";
constexpr Clause no_impact = "CAST-4";

struct Flight {
  Flight(const Shape& moving, const Shape& fixed, const Vec3& move)
      : a(moving), b(fixed), motion(move) {
    require(is_finite(motion), "a number is not finite");
  }

  double scale() const { return scale_of(a.scale(), b.scale(), motion); }
  double depth_at(double t) const { return depth_of(a, b, Sweep::at(motion, t)); }

  /// The least movement that keeps the shapes apart until `t`; or minus their least gap.
  double depth_until(double t) const { return depth_of(a, b, {motion, 0, t}); }

  /// For shapes that meet at the start. The sweep adds to each extent that the motion points
  /// against, so it leaves the least as it is only if some shortest way out is not one of those.
  bool is_leaving(const Separation& start) const {
    const Difference swept(a, b, {motion, 0, 1});
    return Separation(swept).is_as_deep_as(start);
  }

  Body a;
  Body b;
  Point motion;
};

/// The least movement that makes a miss right.
double distance_to_miss(const Flight& flight, CastStart rule) {
  const double depth = flight.depth_until(1);
  if (rule == CastStart::start) return depth;
  const double at_first = flight.depth_at(0);
  return rule == CastStart::miss ? std::min(depth, -at_first) : depth - std::max(at_first, 0.0);
}

/// The same for a hit, which is a miss because the shapes stay apart or because of the conventions.
double distance_to_hit(const Flight& flight, const Claim<Answer>& claim) {
  if (claim.exact.clause != at_start) return -flight.depth_until(1);
  const double depth = flight.depth_at(0);
  if (claim.conventions.cast_inside_start == CastStart::miss) return depth;
  // Another way out may be as short, or nearly, and face the motion. A sweep backward adds to the
  // extent of every way but those.
  const double backward = depth_of(flight.a, flight.b, {-flight.motion, 0, 1});
  return std::min(depth, backward - depth);
}

/// CAST-2, for the time `t`, at which the least extent is `depth`.
double error_of_contact(const Flight& flight, const Impact& given, double t, double depth,
                        const minkowski::Ruler& ruler, const Conventions& conventions) {
  const Point shift = flight.motion * t;
  double error = 0;
  if (given.position) {
    error = ruler.size(
        std::max(outside(flight.b, *given.position), outside(flight.a, *given.position - shift)));
  }
  if (!given.normal) return error;
  error = std::max(error, minkowski::length_error(*given.normal));
  const auto normal = minkowski::direction_of(minkowski::as_declared(*given.normal, conventions));
  if (!normal) return error;
  return std::max(
      {error, ruler.size(dot(*normal, flight.motion)),
       ruler.size(shortfall(flight.a, flight.b, shift, *normal, depth, ruler.scale()))});
}

}  // namespace

Ruling<Answer> first_impact(const Shape& a, const Shape& b, const Vec3& motion,
                            const Conventions& conventions) {
  const Flight flight(a, b, motion);
  const double scale = flight.scale();
  const Difference difference(flight.a, flight.b);
  const auto [meets_at_start, touch] = follow(difference, motion, 0, 1);
  const bool misses = (!meets_at_start && !touch) ||
                      (conventions.cast_touching == Outcome::miss && flight.depth_until(1) == 0);
  if (misses) return {std::nullopt, no_impact, scale};
  if (touch) {
    const Point position = difference.point_of_b(touch->place) + touch->normal * flight.b.radius();
    return {Impact{touch->time.rounded_down(), position,
                   minkowski::as_declared(touch->normal, conventions)},
            time_of_impact, scale};
  }

  const Separation start(difference);
  const CastStart rule = conventions.cast_inside_start;
  if (rule == CastStart::miss || (rule == CastStart::miss_if_leaving && flight.is_leaving(start))) {
    return {std::nullopt, at_start, scale};
  }
  const Point normal = start.normal();
  return {Impact{0, start.point_b(normal), minkowski::as_declared(normal, conventions)}, at_start,
          scale};
}

Deviations measure(const Shape& a, const Shape& b, const Vec3& motion, const Claim<Answer>& claim) {
  const Answer& right = claim.exact.answer;
  if (!claim.given && !right) return {};
  const Flight flight(a, b, motion);
  const minkowski::Ruler ruler(claim.exact.scale, claim.conventions,
                               with_corners(flight.a, flight.b));
  const Clause clause = claim.exact.clause;
  if (!claim.given) {
    return {
        ruler.wrong(false, clause, distance_to_miss(flight, claim.conventions.cast_inside_start))};
  }

  Deviations deviations;
  if (!right) deviations.push_back(ruler.wrong(true, clause, distance_to_hit(flight, claim)));
  const Impact& given = *claim.given;
  const double t = std::clamp(given.t.value, 0.0, 1.0);
  const double speed = minkowski::speed_of(motion, claim.exact.scale);
  const double depth = flight.depth_at(t);
  // A late time is right if the shapes stay apart until then, or if it is the exact one.
  // Shapes that meet at the start do so even where a convention calls that a miss.
  const double first = right ? right->t.value : clause == at_start ? 0 : t;
  const double delay = (t - first) * speed;
  const double lateness = delay > 0 ? std::min(delay, flight.depth_until(t)) : 0;
  deviations.push_back(
      off(clause == at_start ? at_start : time_of_impact,
          ruler.size(std::max({std::abs(given.t.value - t) * speed, -depth, lateness}))));
  deviations.push_back(ruler.late(deviations.back().clause, delay, lateness));

  if (t == 0 && depth >= 0) return deviations;
  double error = error_of_contact(flight, given, t, depth, ruler, claim.conventions);
  // Shapes that meet at the start may have any position and normal.
  if (const double until_hit = ruler.size(t * speed); until_hit < error) {
    error = std::min(error, std::max(until_hit, ruler.size(-flight.depth_at(0))));
  }
  deviations.push_back(off(where, error));
  return deviations;
}

Deviations measure_delay(const Shape& a, const Shape& b, const Vec3& motion,
                         const Claim<Answer>& claim) {
  const Flight flight(a, b, motion);
  const minkowski::Ruler ruler(claim.exact.scale, claim.conventions,
                               with_corners(flight.a, flight.b));
  const double t = std::clamp(claim.given->t.value, 0.0, 1.0);
  const double delay =
      (t - claim.exact.answer->t.value) * minkowski::speed_of(motion, claim.exact.scale);
  if (delay <= 0) return {};
  double lateness = std::min(delay, flight.depth_until(t));
  // An engine that ignores what it starts in may have taken `b` for that.
  if (const CastStart rule = claim.conventions.cast_inside_start; rule != CastStart::start) {
    lateness = std::min(lateness, distance_to_miss(flight, rule));
  }
  const Clause clause = claim.exact.clause;
  return {off(clause, ruler.size(lateness)), ruler.late(clause, delay, lateness)};
}

double promise(const Shape& a, const Shape& b, const Vec3& motion, const Claim<Answer>& claim) {
  const Answer& right = claim.exact.answer;
  if (!claim.given || !right) return share_if(!claim.given && !right);
  const Impact& given = *claim.given;
  // The exact time was rounded down, so this is an exact comparison with it.
  const double t = given.t.value;
  if (!(t >= 0 && t <= right->t.value) || !given.position || !given.normal) return unbounded;
  const auto normal =
      minkowski::direction_of(minkowski::as_declared(*given.normal, claim.conventions));
  if (!normal) return unbounded;

  const Flight flight(a, b, motion);
  const bool starts_inside = claim.exact.clause == at_start;
  const double depth = starts_inside ? flight.depth_at(0) : 0;
  const Point shift = flight.motion * t;
  double excess =
      std::max(std::abs(extent_of(flight.a, flight.b, shift, *normal) - depth),
               outside_either(flight.a, flight.b, *given.position, shift + *normal * depth));
  double earliness = 0;
  if (!starts_inside) {
    excess = std::max(excess, dot(*normal, flight.motion));
    earliness = (right->t.value - t) / (2 * step_at(right->t.value) +
                                        share_of_scale * claim.exact.scale / length(flight.motion));
  }
  return std::max({earliness, minkowski::length_error(*given.normal) / minkowski::promised_units,
                   minkowski::share_of_condition(excess, scale_of(claim.exact.scale, depth))});
}

// A plane that parts `b` from all that `a` will ever pass through cannot face the motion.
bool stays_out(const Shape& a, const Shape& b, const Vec3& motion) {
  const Flight flight(a, b, motion);
  return flight.depth_until(time_to_pass(flight.a, flight.b, motion)) <= 0;
}

}  // namespace plumbline::oracle::cast
