#include "oracle/enclosure.hpp"

#include <algorithm>
#include <cmath>

#include "oracle/accuracy.hpp"
#include "oracle/clearance.hpp"
#include "oracle/ellipsoid.hpp"
#include "oracle/looseness.hpp"
#include "oracle/smallest_ball.hpp"

namespace plumbline::oracle::enclosure {
namespace {

double size_of_sphere(const SphereAnswer& sphere) { return scale_of(sphere.center, sphere.radius); }

/// How far `inner` sticks out of `outer`. Its sign is exact.
double overhang(const SphereAnswer& outer, const Sphere& inner) {
  const Vector offset = Vector(outer.center) - Vector(inner.center);
  const Exact spare = Exact(outer.radius) - inner.radius;
  if (spare.sign() < 0) return length(offset) - to_double(spare);
  return Clearance({squared(offset)}, spare).gap();
}

double overhang(const SphereAnswer& outer, const Sphere& a, const Sphere& b) {
  return std::max(overhang(outer, a), overhang(outer, b));
}

double overhang(const SphereAnswer& outer, const std::vector<Vec3>& points) {
  return overhang(outer, Sphere{farthest_from(outer.center, points), 0});
}

// A sphere is right if it encloses and has the least radius. Its centre is not compared, since a
// move that adds only ε to the radius can be as long as √ε.
template <class Overhang>
Deviations measure_sphere(const Claim<SphereAnswer>& claim, const Overhang& overhang_of) {
  // LAW-1, as a share of S: the rounding of a few dozen steps in doubles.
  constexpr double rounding_of_doubles = 0x1p-46;
  const SphereAnswer& given = claim.given;
  if (!is_sizable(given.center) || !is_sizable({given.radius, 0, 0})) {
    return {off(claim.exact.clause, unbounded)};
  }
  const double right = claim.exact.answer.radius;
  const double scale = claim.exact.scale;
  const double shortfall = overhang_of(given);
  const double error = std::max({0.0, shortfall, given.radius - right});
  return measure_fit(
      {error, shortfall, shortfall - rounding_of_doubles * scale, given.radius, right},
      claim.conventions.sphere_rounding, claim);
}

/// ENCLOSURE-8. `encloses` is asked only of a finite sphere that is about the right one.
template <class Encloses>
double share_of_sphere(const Claim<SphereAnswer>& claim, const Encloses& encloses) {
  const SphereAnswer& given = claim.given;
  const SphereAnswer& right = claim.exact.answer;
  if (claim.exact.verbatim) {
    return share_if(given.center == right.center && given.radius == right.radius);
  }
  const double scale = claim.exact.scale;
  double share = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    share = std::max(share, share_of_bound(given.center[i], right.center[i], scale));
  }
  const bool is_endless = given.radius == unbounded;
  if (!is_finite(given.center)) return std::max(share, share_if(is_endless));
  if (!is_endless && !std::isfinite(given.radius)) return unbounded;

  const double enough = right.radius + length(given.center - right.center) + share_of_scale * scale;
  if (given.radius > enough) share = std::max(share, share_of_bound(given.radius, enough, 0));
  return share > 1 || is_endless || encloses(given) ? share : unbounded;
}

}  // namespace

Ruling<SphereAnswer> merge(const Sphere& a, const Sphere& b) {
  require_radius(a.radius);
  require_radius(b.radius);
  const double size = std::max(size_of_sphere(a), size_of_sphere(b));
  for (const Sphere& each : {a, b}) {
    if (overhang(each, a, b) > 0) continue;
    return {.answer = each, .clause = "ENCLOSURE-1", .scale = size, .verbatim = true};
  }
  const Vector between = Vector(b.center) - Vector(a.center);
  const Point middle = to_point(Vector(a.center) + Vector(b.center), 2);
  const SphereAnswer around{middle + unit(between) * ((double{b.radius} - a.radius) / 2),
                            (length(between) + a.radius + b.radius) / 2};
  return {around, "ENCLOSURE-2", std::max(size, size_of_sphere(around))};
}

Ruling<SphereAnswer> sphere_from_points(const std::vector<Vec3>& points) {
  if (points.empty()) throw Refusal{"ENCLOSURE-9", false, "there are no points"};
  double size = 0;
  for (const Vec3& point : points) {
    require(is_finite(Point(point)), "a number is not finite");
    size = scale_of(size, Point(point));
  }
  const SphereAnswer ball = smallest_ball(points);
  return {.answer = ball,
          .clause = "ENCLOSURE-3",
          .scale = std::max(size, size_of_sphere(ball)),
          .verbatim = ball.radius == 0};
}

Ruling<SphereAnswer> sphere_transformed(const Sphere& sphere, const Transform& transform) {
  require_radius(sphere.radius);
  const Ellipsoid image(sphere, transform);
  const SphereAnswer around{image.center(), image.radius()};
  Point reach;
  for (std::size_t i = 0; i < 3; ++i) reach[i] = scale_of(sphere.center[i], sphere.radius);
  return {around, "ENCLOSURE-4",
          std::max({size_of_sphere(sphere), size_of(transform, reach), size_of_sphere(around)})};
}

Deviations measure_merge(const Sphere& a, const Sphere& b, const Claim<SphereAnswer>& claim) {
  return measure_sphere(claim, [&](const SphereAnswer& given) { return overhang(given, a, b); });
}

Deviations measure_sphere_from_points(const std::vector<Vec3>& points,
                                      const Claim<SphereAnswer>& claim) {
  return measure_sphere(claim, [&](const SphereAnswer& given) { return overhang(given, points); });
}

Deviations measure_sphere_transformed(const Sphere& sphere, const Transform& transform,
                                      const Claim<SphereAnswer>& claim) {
  return measure_sphere(claim, [&](const SphereAnswer& given) {
    return Ellipsoid(sphere, transform).reach_from(given.center) - given.radius;
  });
}

double merge_promise(const Sphere& a, const Sphere& b, const Claim<SphereAnswer>& claim) {
  return share_of_sphere(claim,
                         [&](const SphereAnswer& given) { return overhang(given, a, b) <= 0; });
}

double sphere_from_points_promise(const std::vector<Vec3>& points,
                                  const Claim<SphereAnswer>& claim) {
  return share_of_sphere(claim,
                         [&](const SphereAnswer& given) { return overhang(given, points) <= 0; });
}

double sphere_transformed_promise(const Sphere& sphere, const Transform& transform,
                                  const Claim<SphereAnswer>& claim) {
  return share_of_sphere(claim, [&](const SphereAnswer& given) {
    return Ellipsoid(sphere, transform).is_inside(given.center, given.radius);
  });
}

}  // namespace plumbline::oracle::enclosure
