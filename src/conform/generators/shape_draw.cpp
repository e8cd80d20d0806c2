#include "conform/generators/shape_draw.hpp"

#include <cmath>

namespace plumbline::conform::generate {
namespace {

/// A length.
constexpr double tidy_step = 0.25;

bool has_quaternion(Recipe recipe) {
  return recipe.kind == ShapeKind::box || recipe.kind == ShapeKind::hull;
}

}  // namespace

ShapeDraw::ShapeDraw(Draw& source, Recipe a, Recipe b, bool has_motion)
    : draw(source), random(source.random) {
  if (draw.style() == Style::degenerate) {
    const int flaw = random.integer(0, 5);
    if (flaw == 0 && has_motion) flaw_ = Flaw::zero_motion;
    if (flaw >= 4 && (has_quaternion(a) || has_quaternion(b))) flaw_ = Flaw::scaled_quaternions;
  }
  const Family family = draw.family();
  const bool has_tidy =
      family == Family::ordinary || family == Family::tiny || family == Family::far;
  if (a.points + b.points > 0 || !has_tidy || random.one_in(2)) return;
  step_ = tidy_step;
  // Most of all centimetres, which games have and the solvers' absolute tolerances do not suit.
  if (family == Family::tiny) step_ = std::ldexp(step_, random.pick({-6, random.integer(-15, -6)}));
}

Point ShapeDraw::place() {
  if (!is_tidy()) return draw.point();
  if (draw.family() == Family::far) return snapped(draw.point());
  return random.one_in(2) ? Point{} : vector() * 2;
}

double ShapeDraw::size() {
  if (is_tidy()) return step_ * random.integer(1, 4);
  return draw.on_lattice() ? draw.length() : draw.length() / 2;
}

double ShapeDraw::coordinate() {
  if (on_grid() && random.one_in(3)) return 0;
  const double sign = random.sign();
  return sign * size();
}

Point ShapeDraw::vector() {
  if (!on_grid()) return draw.offset() / 2;
  Point v;
  while (v == Point{}) v = Point{coordinate(), coordinate(), coordinate()};
  return v;
}

double ShapeDraw::fraction() { return is_tidy() ? 0.5 : draw.fraction(); }

Point ShapeDraw::snapped(const Point& point) const {
  if (!is_tidy()) return point;
  Point steps = point / step_;
  for (std::size_t i = 0; i < 3; ++i) steps[i] = std::round(steps[i]);
  return steps * step_;
}

Turn ShapeDraw::turn() {
  if (!on_grid()) {
    // The points of a ball are uniform in direction, which in four dimensions is a uniform
    // rotation.
    for (;;) {
      const Point u{random.real(-1, 1), random.real(-1, 1), random.real(-1, 1)};
      const double w = random.real(-1, 1);
      const double square = dot(u, u) + w * w;
      if (square > 0.125 && square <= 1) return Turn({u.x, u.y, u.z, w});
    }
  }
  if (!has_scaled_quaternions() && random.one_in(2)) return {};
  if (random.one_in(8)) {
    Turn::Numbers half_turn{};
    half_turn.at(random.index(3)) = 1;
    return Turn(half_turn);
  }
  if (!is_exact() || random.one_in(3)) return turn_about(random.index(3));
  const auto number = [this] { return random.pick({0.0, 1.0, -1.0, 1.0, -1.0, 2.0, -2.0, 4.0}); };
  Turn::Numbers q{};
  while (q == Turn::Numbers{}) q = {number(), number(), number(), number()};
  return Turn(q);
}

Turn ShapeDraw::turn_about(std::size_t axis) {
  const double sign = random.sign();
  if (is_exact()) return Turn::about(axis, sign * random.pick({0.5, 0.5, 2.0, 1.0}));
  if (!on_grid()) return Turn::about(axis, sign * random.real(0.05, 1));
  return Turn::about(axis, sign * round_half_tangents.at(random.index(round_half_tangents.size())));
}

Turn ShapeDraw::slight_turn() {
  const std::size_t axis = random.index(3);
  const double half_angle = draw.slight();
  if (random.one_in(2)) return Turn::about(axis, random.sign() * half_angle);
  const Point u = draw.unit() * half_angle;
  return Turn({u.x, u.y, u.z, 1});
}

Quat ShapeDraw::quat_of(const Turn& turn) {
  double factor = 1;
  if (draw.family() == Family::extreme && random.one_in(2)) {
    factor = std::ldexp(1.0, random.integer(-149, 127));
  } else if (has_scaled_quaternions()) {
    factor = random.pick({2.0, 0.5, 1.02});
  } else if (style() == Style::degenerate && random.one_in(6)) {
    factor = random.pick({2.0, -3.0, 0.5, 1.01, 0x1p-10, 1000.0});
  }
  const Quat q = turn.quat();
  return {rounded(q.x * factor), rounded(q.y * factor), rounded(q.z * factor),
          rounded(q.w * factor)};
}

}  // namespace plumbline::conform::generate
