#include "conform/generators/vector.hpp"

#include <cmath>

#include "conform/generators/aim.hpp"
#include "conform/generators/edition_1.hpp"

namespace plumbline::conform::generate {
namespace {

/// `first`, and `cancelling` or something near it where the style asks for that.
std::tuple<Vec3, Vec3> pair_with(Draw& draw, const Point& first, const Point& cancelling) {
  Point second = draw.point();
  if (draw.wants_contact()) second = cancelling;
  if (draw.style() == Style::sliver) second = cancelling + second * draw.slight();
  if (draw.style() == Style::degenerate) second = draw.random.pick({Point{}, first, -first});
  if (draw.random.one_in(2)) return {rounded(second), rounded(first)};
  return {rounded(first), rounded(second)};
}

}  // namespace

Point at_floor(Draw& draw, double floor) {
  Point direction = draw.unit();
  if (draw.random.one_in(2)) {
    direction = {};
    const std::size_t axis = draw.random.index(3);
    direction[axis] = draw.random.sign();
  }
  return direction * std::sqrt(draw.around(floor));
}

std::tuple<Vec3, Vec3> vectors_to_dot(Draw& draw) {
  if (draw.style() == Style::general) return pair_with(draw, draw.point(), {});
  const Draw::Tripod tripod = draw.tripod();
  return pair_with(draw, tripod.legs[0],
                   tripod.legs[1] + tripod.legs[2] * draw.random.integer(-2, 2));
}

std::tuple<Vec3, Vec3> vectors_to_cross(Draw& draw) {
  const Point first = draw.point();
  const double sign = draw.random.sign();
  return pair_with(draw, first, first * (sign * draw.fraction()));
}

std::tuple<Vec3> one_vector(Draw& draw) {
  if (draw.style() == Style::cutoff) return rounded(at_floor(draw, edition_1::normalize_floor));
  if (draw.style() == Style::sliver && draw.random.one_in(4)) {
    // An engine may leave alone a vector that it takes to have unit length already.
    const Point direction = draw.unit();
    return rounded(direction * (1 + draw.slight()));
  }
  Point v = draw.point();
  for (std::size_t i = 0; i < 3; ++i) {
    if (draw.style() == Style::sliver && !draw.random.one_in(3)) v[i] *= draw.slight();
    if (draw.style() == Style::degenerate && draw.random.one_in(2)) v[i] = 0;
  }
  return rounded(v);
}

std::tuple<Vec3, Vec3, float> ends_and_parameter(Draw& draw) {
  Point a = draw.point();
  Point step = draw.family() == Family::mixed ? draw.point() - a : draw.offset();
  double t = draw.wants_contact() ? contact_parameter(draw, true) : general_parameter(draw);
  if (draw.family() == Family::mixed && draw.random.one_in(4)) t = draw.random.integer(0, 1);
  if (draw.style() == Style::degenerate) {
    // Equal ends, or a result that cancels to zero.
    if (draw.random.one_in(2)) {
      step = {};
    } else {
      a = step * -t;
    }
  } else if (draw.style() == Style::sliver) {
    const double slight = draw.slight();
    t = draw.random.pick({slight, 1 - slight, 1 / slight});
    if (t > 1) step = step * slight;
  }
  return {rounded(a), rounded(a + step), rounded(t)};
}

}  // namespace plumbline::conform::generate
