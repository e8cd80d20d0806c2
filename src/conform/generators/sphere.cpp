#include "conform/generators/sphere.hpp"

#include "conform/generators/aim.hpp"
#include "conform/generators/edition_1.hpp"

namespace plumbline::conform::generate {
namespace {

// Each path is about the origin, with the sphere's radius as the length of the tripod's legs.

/// Passes at `share` of the radius from the centre, reaching that nearest point at `t`.
Aim passing(Draw& draw, const Draw::Tripod& tripod, double share, double t) {
  const Point& heading = tripod.legs[1];
  const Point step = draw.on_lattice() ? heading * draw.random.integer(1, 4)
                                       : heading * (2 + 2 * draw.length() / tripod.size);
  return reaching(tripod.legs[0] * share, step, t);
}

Aim touching(Draw& draw, const Draw::Tripod& tripod) {
  const Point& on_surface = tripod.legs[0];
  if (draw.random.one_in(3)) return passing(draw, tripod, 1, contact_parameter(draw, true));
  // A chord has both ends on the surface.
  const Point step = draw.random.one_in(4) ? tripod.legs[1] - on_surface : draw.offset();
  return reaching(on_surface, step, contact_parameter(draw, false));
}

}  // namespace

std::tuple<Vec3, Vec3, Vec3, float> segment_at_sphere(Draw& draw) {
  const Point center = draw.point();
  const Draw::Tripod tripod = draw.tripod();
  double radius = tripod.size;
  Aim aim;
  if (draw.style() == Style::contact) {
    aim = touching(draw, tripod);
  } else if (draw.style() == Style::cutoff) {
    const Point step = normalized(-tripod.legs[0]) * draw.around(edition_1::short_segment);
    // The surface is put through the origin, where binary32 can hold so short a segment.
    aim = reaching({}, step, draw.fraction());
    return {rounded(aim.from), rounded(aim.to()), rounded(-tripod.legs[0]), rounded(radius)};
  } else if (draw.style() == Style::degenerate) {
    const double share = draw.random.pick({0.0, 0.5, 1.0, 2.0});
    aim = passing(draw, tripod, share, contact_parameter(draw, true));
    if (draw.random.one_in(2)) radius = 0;
    if (radius != 0) aim = {tripod.legs[0] * share, aim.step * draw.random.integer(0, 1)};
  } else {
    const double gap = draw.style() == Style::sliver ? draw.slight() : draw.fraction();
    const double share = draw.random.one_in(4) ? 1 + gap : 1 - gap;
    aim = passing(draw, tripod, share, general_parameter(draw));
  }
  return {rounded(center + aim.from), rounded(center + aim.to()), rounded(center), rounded(radius)};
}

}  // namespace plumbline::conform::generate
