#include "conform/generators/plane.hpp"

#include "conform/generators/aim.hpp"
#include "conform/generators/edition_1.hpp"

namespace plumbline::conform::generate {
namespace {

/// A plane, with a point of it and two directions in it.
struct Sheet {
  Plane plane;
  Point point;
  Draw::Tripod tripod;

  const Point& normal() const { return tripod.legs[0]; }

  /// An offset that stays in the plane.
  Point along(Draw& draw) const {
    const Point first = tripod.legs[1] * draw.random.integer(1, 2);
    return first + tripod.legs[2] * draw.random.integer(-2, 2);
  }
};

Sheet sheet(Draw& draw) {
  // At the origin the slack is least beside the tolerance.
  const Point point = draw.style() == Style::cutoff ? Point{} : draw.point();
  const Draw::Tripod tripod = draw.tripod();
  Plane plane = draw.plane(tripod.legs[0], point);
  if (draw.style() == Style::degenerate && draw.random.one_in(4)) plane.normal = {};
  return {plane, point, tripod};
}

Aim aim_at(Draw& draw, const Sheet& target) {
  Point step = draw.offset_leaving(target.normal());
  Point place = target.point;
  double t = general_parameter(draw);
  if (draw.style() == Style::contact) {
    t = contact_parameter(draw, false);
  } else if (draw.style() == Style::cutoff) {
    // The tolerance is an angle, so a short path is no nearer to it.
    step = draw.random.one_in(4)
               ? step * draw.random.spread(-24, -20)
               : grazing(draw, target.normal(), draw.around(edition_1::plane_parallel));
    t = 0.5;
  } else if (draw.style() == Style::sliver) {
    step = grazing(draw, target.normal(), draw.slight());
  } else if (draw.style() == Style::degenerate && target.plane.normal != Vec3{}) {
    if (draw.random.one_in(2)) place = place + step;
    step = draw.random.one_in(3) ? Point{} : target.along(draw);
  }
  return reaching(place, step, t);
}

}  // namespace

std::tuple<Vec3, Vec3, Vec3> three_points(Draw& draw) {
  auto corners = draw.triangle();
  auto& [a, b, c] = corners;
  if (draw.style() == Style::degenerate) {
    c = draw.random.one_in(2) ? a : b;
    if (draw.random.one_in(3)) a = b = c;
  }
  if ((draw.style() == Style::degenerate || draw.wants_contact()) && draw.random.one_in(2)) {
    c = a + (b - a) * general_parameter(draw);
  }
  draw.random.shuffle(corners);
  return {rounded(a), rounded(b), rounded(c)};
}

std::tuple<Plane> one_plane(Draw& draw) {
  const Point point = draw.point();
  Point normal = draw.offset();
  if (draw.style() == Style::sliver) normal[draw.random.index(3)] *= 0x1p-12;
  if (draw.family() == Family::extreme || draw.random.one_in(4)) return draw.plane(normal, point);
  const double d =
      draw.style() == Style::degenerate && draw.random.one_in(3) ? 0 : dot(normal, point);
  if (draw.style() == Style::degenerate && draw.random.one_in(2)) normal = {};
  return Plane{rounded(normal), rounded(d)};
}

std::tuple<Plane, Vec3> plane_and_point(Draw& draw) {
  const Sheet target = sheet(draw);
  Point away = draw.offset();
  if (draw.style() == Style::sliver) {
    away = grazing(draw, target.normal(), draw.slight());
  } else if (draw.wants_contact()) {
    away = target.along(draw);
  }
  return {target.plane, rounded(target.point + away)};
}

std::tuple<Plane, Vec3, Vec3> ray_at_plane(Draw& draw) {
  const Sheet target = sheet(draw);
  const Aim aim = aim_at(draw, target);
  return {target.plane, rounded(aim.from), draw.direction(aim.step)};
}

std::tuple<Plane, Vec3, Vec3> segment_at_plane(Draw& draw) {
  const Sheet target = sheet(draw);
  const Aim aim = aim_at(draw, target);
  return {target.plane, rounded(aim.from), rounded(aim.to())};
}

}  // namespace plumbline::conform::generate
