#include "conform/generators/segment.hpp"

#include <cmath>

#include "conform/generators/aim.hpp"
#include "conform/generators/edition_1.hpp"

namespace plumbline::conform::generate {

std::tuple<Vec3, Vec3, Vec3> point_and_segment(Draw& draw) {
  Point start = draw.point();
  const Draw::Tripod tripod = draw.tripod();
  Point step = tripod.legs[0];
  Point aside = draw.on_lattice() ? tripod.legs[1] : normalized(tripod.legs[1]) * draw.length();
  double t = general_parameter(draw);
  if (draw.style() == Style::contact) {
    t = contact_parameter(draw, true);
    if (draw.random.one_in(3)) aside = {};
  } else if (draw.style() == Style::cutoff) {
    // Only at the origin can binary32 hold so short a segment.
    start = {};
    aside = draw.offset();
    if (draw.random.one_in(2)) aside = aside * std::sqrt(double{edition_1::point_segment});
    step = normalized(step) * std::sqrt(draw.around(edition_1::point_segment));
  } else if (draw.style() == Style::degenerate) {
    if (!draw.random.one_in(4)) step = {};
    if (step != Point{} || draw.random.one_in(4)) aside = {};
  } else if (draw.style() == Style::sliver) {
    const double slight = draw.slight();
    if (draw.random.one_in(2)) {
      aside = aside * slight;
    } else {
      step = step * slight;
      if (draw.random.one_in(2)) t /= slight;
    }
  }
  return {rounded(start + step * t + aside), rounded(start), rounded(start + step)};
}

// Each segment is placed by where its line comes nearest to the other's.
std::tuple<Vec3, Vec3, Vec3, Vec3> two_segments(Draw& draw) {
  const Point nearest = draw.point();
  Point first = draw.offset();
  Point second = draw.offset_across(first);
  Point gap = draw.on_lattice() ? draw.offset() : normalized(cross(first, second)) * draw.length();
  if (draw.random.one_in(4)) gap = {};
  double s = general_parameter(draw);
  double t = general_parameter(draw);
  if (draw.wants_contact()) {
    s = contact_parameter(draw, true);
    t = contact_parameter(draw, true);
    const Draw::Tripod tripod = draw.tripod();
    first = tripod.legs[0];
    second = first * draw.random.integer(-1, 1) + tripod.legs[1];
    gap = tripod.legs[2] * draw.random.integer(0, 1);
  } else if (draw.style() == Style::degenerate) {
    // Parallel, or one or both of no length.
    second = first * draw.random.pick({1.0, -1.0, 2.0, -0.5, 0.5, 0.0});
    if (draw.random.one_in(5)) first = {};
  } else if (draw.style() == Style::sliver) {
    second = second * draw.slight();
    second = second + first * draw.random.pick({1.0, -1.0, 0.5, 1.5});
    if (draw.random.one_in(2)) gap = gap * draw.slight();
  }
  const Aim p = reaching(nearest, first, s);
  const Aim q = reaching(nearest + gap, second, t);
  return {rounded(p.from), rounded(p.to()), rounded(q.from), rounded(q.to())};
}

}  // namespace plumbline::conform::generate
