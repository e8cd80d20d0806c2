#include "conform/generators/cylinder.hpp"

#include "conform/generators/aim.hpp"
#include "conform/generators/edition_1.hpp"

namespace plumbline::conform::generate {
namespace {

/// A cylinder, by three offsets from its centre: to its side, a quarter turn on, and to a cap.
struct Drum {
  Point out;
  Point around;
  Point up;
  double radius;

  Point at(double outward, double upward) const { return out * outward + up * upward; }
  double size() const { return radius + magnitude(up); }

  void scale_radius(double factor) {
    out = out * factor;
    around = around * factor;
    radius *= factor;
  }
};

Drum drum(Draw& draw) {
  // The sides of right triangles, over powers of two.
  Point legs = draw.random.pick({Point{1, 0, 1}, Point{1, 0, 1}, Point{3, 4, 5} / 4,
                                 Point{5, 12, 13} / 16, Point{15, 8, 17} / 16});
  if (!draw.on_lattice()) {
    const Point direction = draw.unit();
    legs = normalized({direction.x, direction.y, 0}) + Point{0, 0, 1};
  }
  legs = legs * draw.length();
  Point out{legs.x, legs.y, 0};
  for (int turns = draw.random.integer(0, 3); turns > 0; --turns) out = {-out.y, out.x, 0};
  const double way = draw.random.sign();
  const double cap = draw.random.sign();
  return {out, Point{-out.y, out.x, 0} * way, {0, 0, cap * draw.length() / 2}, legs.z};
}

double signed_fraction(Draw& draw) {
  const double sign = draw.random.sign();
  return sign * draw.fraction();
}

/// Below 1 by `gap` more often than above it.
double either_side(Draw& draw, double gap) { return draw.random.one_in(4) ? 1 + gap : 1 - gap; }

Aim aim_in_general(Draw& draw, const Drum& target) {
  const double outward = either_side(draw, draw.fraction());
  const double upward = either_side(draw, draw.fraction());
  Point step = draw.offset_leaving(target.up);
  while (oracle::length(cross(normalized(step), {0, 0, 1})) < Draw::least_sine) {
    step = draw.offset_leaving(target.up);
  }
  step = draw.random.pick({step, step, step, step, -target.up, target.around - target.out});
  const double t = general_parameter(draw);
  return reaching(target.at(outward, upward), outgrowing(draw, step, 2 * target.size()), t);
}

Aim aim_at_contact(Draw& draw, const Drum& target) {
  const Point on_side = target.at(1, signed_fraction(draw));
  const Point on_cap = target.at(signed_fraction(draw), 1);
  const Point on_rim = target.at(1, 1);
  const auto passing = [&](const Point& place, const Point& step) {
    return reaching(place, step * 4, contact_parameter(draw, true));
  };
  switch (draw.random.integer(0, 6)) {
    case 0:
      return passing(on_side, target.around + target.up * draw.random.integer(-1, 1));
    case 1:
      return passing(draw.random.pick({on_side, on_rim}), target.up);
    case 2:
      return passing(on_cap, target.around + target.out * draw.random.integer(-1, 1));
    case 3:
      return passing(on_rim, target.up * draw.random.sign() - target.out);
    case 4:
      return passing(on_rim, draw.offset());
    default:
      const Point place = draw.random.pick({on_side, on_side, on_cap, on_rim});
      const Point step = draw.offset();
      return reaching(place, step, contact_parameter(draw, false));
  }
}

/// Crosses the side at a slight angle to the axis, from `run_up` times the cylinder's size away.
Aim aim_down_wall(Draw& draw, const Drum& target, double sine, double run_up) {
  const Point step = normalized(target.up) + normalized(target.out) * (draw.random.sign() * sine);
  const double span = run_up * target.size();
  const Point crossing = target.out + normalized(target.up) * (span * signed_fraction(draw) / 4);
  return reaching(crossing, step * span, 0.5);
}

Aim aim_at_cutoff(Draw& draw, Drum& target) {
  const double shortest = edition_1::short_segment;
  if (draw.random.one_in(3)) {
    const double sine = draw.around(shortest);
    return aim_down_wall(draw, target, sine, draw.random.spread(1, 13));
  }
  // The segment stays by the origin, where binary32 can hold one so short.
  const Point step = normalized(-target.up) * draw.around(shortest);
  if (draw.random.one_in(2)) return reaching({}, step, draw.fraction());
  target.up = -step / 2;
  return reaching(target.up, step, draw.fraction());
}

Aim aim_at_degenerate(Draw& draw, Drum& target) {
  const double outward = draw.random.pick({0.0, 0.0, 0.5, 1.0, 2.0});
  const Point place = target.at(outward, draw.random.pick({0.0, 0.5, 1.0, 2.0}));
  const Point step = draw.random.pick({Point{}, target.up, target.out, draw.offset()}) * 4;
  if (draw.random.one_in(3)) target.scale_radius(0);
  return reaching(place, step, contact_parameter(draw, true));
}

Aim aim_at_sliver(Draw& draw, Drum& target) {
  const double slight = draw.slight();
  switch (draw.random.integer(0, 4)) {
    case 0:
      return aim_down_wall(draw, target, slight, draw.random.spread(1, 13));
    case 1: {
      const double outward = either_side(draw, slight);
      const Point place = target.at(outward, signed_fraction(draw));
      return reaching(place, target.around * 4 + target.up, general_parameter(draw));
    }
    case 2: {
      const Point place = target.at(signed_fraction(draw), 1);
      const Point step = outgrowing(draw, grazing(draw, target.up, slight), 2 * target.size());
      return reaching(place, step, general_parameter(draw));
    }
    case 3:
      target.up = target.up * slight;
      return aim_in_general(draw, target);
    default:
      target.scale_radius(slight);
      return aim_in_general(draw, target);
  }
}

Aim aim_at(Draw& draw, Drum& target) {
  if (draw.style() == Style::contact) return aim_at_contact(draw, target);
  if (draw.style() == Style::cutoff) return aim_at_cutoff(draw, target);
  if (draw.style() == Style::degenerate) return aim_at_degenerate(draw, target);
  if (draw.style() == Style::sliver) return aim_at_sliver(draw, target);
  const Aim aim = aim_in_general(draw, target);
  if (draw.family() != Family::far) return aim;
  // The cylinder cannot leave the origin, so the segment starts far away.
  const Point run_up = normalized(aim.step) * oracle::length(draw.point());
  return {aim.from - run_up, aim.step + run_up};
}

}  // namespace

std::tuple<Vec3, Vec3, float, float> segment_at_cylinder(Draw& draw) {
  Drum target = drum(draw);
  const Aim aim = aim_at(draw, target);
  return {rounded(aim.from), rounded(aim.to()), rounded(2 * magnitude(target.up)),
          rounded(target.radius)};
}

}  // namespace plumbline::conform::generate
