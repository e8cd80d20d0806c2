#include "conform/generators/capsule.hpp"

#include <array>
#include <utility>

#include "conform/generators/aim.hpp"
#include "conform/generators/edition_1.hpp"
#include "conform/generators/radii.hpp"

namespace plumbline::conform::generate {
namespace {

Capsule around(const Aim& core, float radius) {
  return {rounded(core.from), rounded(core.to()), radius};
}

/// A capsule's segment, and a point at a known distance from it.
struct Beside {
  Aim core;
  Point point;
  double distance;
};

Beside beside_a_core(Draw& draw) {
  const Point foot = draw.point();
  const Draw::Tripod tripod = draw.tripod();
  const Point& outward = tripod.legs[0];
  Point step = draw.on_lattice() ? tripod.legs[1] * draw.random.integer(1, 4)
                                 : normalized(tripod.legs[1]) * draw.length();
  double t = draw.wants_contact() ? contact_parameter(draw, true) : draw.fraction();
  if (draw.random.one_in(3)) {
    // Off a cap: the segment leads away from the point.
    step = draw.offset();
    t = dot(step, outward) < 0 ? 0 : 1;
  }
  double share = 1;
  if (draw.style() == Style::sliver) {
    const double slight = draw.slight();
    if (draw.random.one_in(4)) {
      step = step * slight;
    } else {
      share = slight;
    }
  } else if (draw.style() == Style::degenerate) {
    if (draw.random.one_in(2)) step = {};
    if (draw.random.one_in(3)) share = 0;
  }
  // A capsule has no cutoff, but an engine may take a very short one for a sphere.
  const double zoom = draw.style() == Style::cutoff ? draw.random.spread(-24, -16) : 1;
  // The slack would excuse that mistake for a point on the surface, so it is often well inside.
  const double depth = zoom < 1 && !draw.random.one_in(4) ? 0x1p-8 : 0;
  return {reaching(foot * zoom, step * zoom, t), (foot + outward * (share - depth)) * zoom,
          tripod.size * share * zoom};
}

}  // namespace

std::tuple<Capsule> one_capsule(Draw& draw) {
  const Beside beside = beside_a_core(draw);
  return around(beside.core, rounded(radius_sum_for(draw, beside.distance)));
}

std::tuple<Capsule, Vec3> capsule_and_point(Draw& draw) {
  const Beside beside = beside_a_core(draw);
  return {around(beside.core, rounded(radius_sum_for(draw, beside.distance))),
          rounded(beside.point)};
}

std::tuple<Capsule, Sphere> capsule_and_sphere(Draw& draw) {
  const Beside beside = beside_a_core(draw);
  const auto [first, second] = two_radii(draw, radius_sum_for(draw, beside.distance));
  return {around(beside.core, first), {rounded(beside.point), second}};
}

// The segments are placed by their closest pair, which lies along the tripod's last leg.
std::tuple<Capsule, Capsule> two_capsules(Draw& draw) {
  Random& random = draw.random;
  const Point nearest = draw.point();
  const Draw::Tripod tripod = draw.tripod();
  const auto& [ahead, aside, across] = tripod.legs;
  Point first = ahead * random.integer(1, 3);
  Point second = aside + ahead * random.integer(-2, 2);
  double s = draw.wants_contact() ? contact_parameter(draw, true) : draw.fraction();
  double t = draw.wants_contact() ? contact_parameter(draw, true) : draw.fraction();
  double share = draw.fraction();
  if (draw.style() == Style::sliver) {
    // Long and thin, crossing at a shallow angle: a closest pair that slips along them misses.
    const double angle = draw.slight();
    second = ahead * random.pick({1.0, -1.0, 2.0, 1.5}) + aside * angle;
    share = random.one_in(2) ? angle * random.spread(-6, 0) : draw.slight();
  } else if (draw.style() == Style::degenerate || (draw.wants_contact() && random.one_in(4))) {
    second = ahead * random.pick({1.0, -1.0, 2.0, -0.5, 0.0});
    if (random.one_in(5)) first = {};
    if (random.one_in(4)) share = 0;
  }
  // A segment that is nearest at an end may lean away from the other.
  if (draw.style() != Style::sliver && random.one_in(3)) {
    first = first - across * random.integer(1, 2);
    s = 0;
  }
  if (draw.style() != Style::sliver && random.one_in(3)) {
    second = second - across * random.integer(1, 2);
    t = 1;
  }
  const auto [radius, other_radius] = two_radii(draw, radius_sum_for(draw, tripod.size * share));
  std::array pair{around(reaching(nearest, first, s), radius),
                  around(reaching(nearest + across * share, second, t), other_radius)};
  for (Capsule& capsule : pair) {
    if (random.one_in(2)) std::swap(capsule.a, capsule.b);
  }
  random.shuffle(pair);
  return {pair[0], pair[1]};
}

std::tuple<Capsule, Capsule> two_similar_capsules(Draw& draw) {
  Random& random = draw.random;
  auto [capsule] = one_capsule(draw);
  const std::size_t which = random.index(7);
  const auto number_of = [which](Capsule& each) -> float& {
    return which == 6 ? each.radius : which < 3 ? each.a[which] : each.b[which - 3];
  };
  // Only from zero can binary32 hold a difference of exactly the tolerance.
  if (draw.wants_contact() && random.one_in(2)) number_of(capsule) = 0;
  Capsule other = capsule;
  if (draw.style() == Style::degenerate && random.one_in(3)) {
    std::swap(other.a, other.b);
  } else if (!random.one_in(4)) {
    const double allowed = edition_1::capsule_approx;
    double change = random.one_in(2) ? draw.length() : allowed * random.spread(-4, 8);
    if (draw.wants_contact()) change = draw.around(allowed);
    number_of(other) = rounded(number_of(other) + (which == 6 ? 1 : random.sign()) * change);
  }
  if (random.one_in(2)) return {other, capsule};
  return {capsule, other};
}

std::tuple<Vec3, Vec3, float, float> capsule_settings(Draw& draw) {
  Random& random = draw.random;
  const Point center = draw.point();
  Vec3 axis = draw.direction(draw.offset());
  double radius = draw.length();
  double core = random.one_in(6) ? -radius * draw.fraction() : draw.length();
  if (draw.wants_contact() && random.one_in(2)) core = 0;
  if (draw.style() == Style::sliver) (random.one_in(2) ? core : radius) *= draw.slight();
  if (draw.style() == Style::degenerate) {
    if (random.one_in(2)) axis = {};
    if (random.one_in(3)) radius = 0;
    core = random.pick({core, core, -2 * radius, -2 * radius - core});
  }
  return {rounded(center), axis, rounded(core + 2 * radius), rounded(radius)};
}

}  // namespace plumbline::conform::generate
