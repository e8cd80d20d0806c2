#include "conform/generators/shape.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "conform/generators/arrangement.hpp"
#include "conform/generators/body_frusta.hpp"

namespace plumbline::conform::generate {
namespace {

/// How `a` moves, as seen from `b`.
enum class Heading { into, along, away };

/// A way for `a` to come to its place in an arrangement.
struct Approach {
  Heading heading;
  double t;  ///< When it is there.
};

Approach any_approach(ShapeDraw& draw, const Arrangement& pair) {
  using enum Heading;
  Random& random = draw.random;
  const double midway = draw.on_grid() ? random.pick({0.5, 0.5, 0.75}) : random.real(0.4, 0.95);
  if (draw.style() != Style::general) {
    return random.pick<Approach>({{into, 1},
                                  {into, 1},
                                  {into, midway},
                                  {into, midway},
                                  {into, 0},
                                  {along, midway},
                                  {along, midway},
                                  {along, midway},
                                  {along, 0},
                                  {along, 1},
                                  {away, 0}});
  }
  if (!pair.is_sunk) {
    return random.pick<Approach>(
        {{into, 1}, {into, midway}, {along, midway}, {along, midway}, {along, midway}, {away, 0}});
  }
  if (random.one_in(10)) return {random.pick({into, along, away}), 0};
  return {random.pick({into, into, into, along}), random.pick({midway, midway, 1.0})};
}

/// Long enough, mostly, for `a` to start clear of `b` and to pass it.
Point motion_for(ShapeDraw& draw, const Arrangement& pair, Heading heading) {
  const auto& [normal, across, aside] = pair.bearings;
  Point motion;
  // Things often fall straight down.
  while (motion == Point{} && (heading == Heading::along || !draw.random.one_in(4))) {
    motion = across * draw.coordinate();
    motion = motion + aside * draw.coordinate();
  }
  if (heading != Heading::along) {
    motion = motion + normal * (heading == Heading::into ? -draw.size() : draw.size());
  } else if (draw.style() == Style::sliver && !draw.random.one_in(4)) {
    const double slope = draw.draw.slight() * length(motion) / length(normal);
    motion = motion + normal * (draw.random.sign() * slope);
  }
  if (draw.draw.family() == Family::mixed && draw.random.one_in(2)) return motion;
  const double widths = pair.a.width(motion) + pair.b.width(motion);
  const double wanted = widths * draw.random.real(0.75, 1.75);
  return draw.snapped(motion * std::max(1.0, draw.on_grid() ? std::ceil(wanted) : wanted));
}

struct Sweep {
  Arrangement pair;  ///< With `a` at its start.
  Point motion;
  double t;  ///< When `a` comes to the place that it was arranged at.
};

Sweep any_sweep(ShapeDraw& draw, Recipe a, Recipe b) {
  if (draw.has_zero_motion()) return {arrange(draw, a, b, Lean::meeting), {}, 0};
  Sweep sweep{arrange(draw, a, b, Lean::even), {}, 0};
  if (draw.style() == Style::degenerate && draw.random.one_in(8)) return sweep;
  const bool has_spike = a.points > 0 || b.points > 0;
  const Approach approach = has_spike ? Approach{Heading::into, draw.random.real(0.5, 1)}
                                      : any_approach(draw, sweep.pair);
  sweep.motion = motion_for(draw, sweep.pair, approach.heading);
  sweep.t = approach.t;
  sweep.pair.a.position = sweep.pair.a.position - sweep.motion * sweep.t;
  return sweep;
}

/// Off a grid, mostly of unit length. On one it keeps its exact direction, at a length from 1/2
/// to 8.
Vec3 dir_along(ShapeDraw& draw, const Point& motion) {
  // A ray from one point to another is as short as they are near.
  if (draw.draw.family() == Family::tiny && draw.random.one_in(2)) return rounded(motion + Point{});
  const bool keeps_ratios = draw.is_tidy()
                                ? draw.random.one_in(2)
                                : draw.is_exact() && draw.draw.family() != Family::extreme;
  if (motion == Point{} || !keeps_ratios) return draw.draw.direction(motion + Point{});
  const int exponent = std::ilogb(length(motion));
  return rounded(motion * std::ldexp(1.0, std::clamp(exponent, -1, 2) - exponent) + Point{});
}

float max_t_for(ShapeDraw& draw, const Sweep& sweep, const Vec3& dir) {
  Random& random = draw.random;
  const bool is_general = draw.style() == Style::general;
  if (sweep.t == 0 && !is_general && random.one_in(4)) return 0;
  const bool ends_there = sweep.t == 1 && !random.one_in(4);
  if (!ends_there && random.one_in(2)) return std::numeric_limits<float>::infinity();
  return rounded(dir == Vec3{} ? draw.size() : magnitude(sweep.motion) / magnitude(Point(dir)));
}

/// Whether a ray is nearly parallel to a triangle, but not exactly. That is for `sliver` to draw.
bool grazes(const Vec3& dir, const Target& target) {
  const auto* triangle = std::get_if<Triangle>(&target);
  if (triangle == nullptr) return false;
  const Point a = triangle->a;
  const Point normal = cross(Point(triangle->b) - a, Point(triangle->c) - a);
  const double height = std::abs(dot(Point(dir), normal));
  return height > 0 && height < Draw::least_sine * length(Point(dir)) * length(normal);
}

Vec3 point_of(ShapeDraw& draw, const Body& body) {
  return std::get<Sphere>(shape_of(draw, body)).center;
}

bool is_rotation(const Quat& q) { return q != Quat{0, 0, 0, 0}; }

struct InDomain {
  bool operator()(const Sphere& sphere) const { return sphere.radius >= 0; }
  bool operator()(const Capsule& capsule) const { return capsule.radius >= 0; }
  bool operator()(const Box& box) const {
    const Vec3& half = box.half_size;
    return half.x >= 0 && half.y >= 0 && half.z >= 0 && is_rotation(box.rotation);
  }
  bool operator()(const oracle::HullPoints& hull) const {
    return !hull.points.empty() && is_rotation(hull.rotation);
  }
  bool operator()(const Triangle& /*triangle*/) const { return true; }
  bool operator()(const Bounds& /*box*/) const { return true; }
  bool operator()(const Frustum& /*frustum*/) const { return true; }
};

}  // namespace

std::tuple<Vec3, Shape> point_and_shape(Draw& draw, Recipe recipe) {
  ShapeDraw shapes(draw, {ShapeKind::point}, recipe, false);
  Arrangement pair = arrange(shapes, {ShapeKind::point}, recipe, Lean::apart);
  // Straight above a point of the surface is often where two features are equally near.
  if (draw.wants_contact() && draw.random.one_in(2)) {
    pair.a.position = pair.a.position + pair.bearings.normal * shapes.size();
  }
  return {point_of(shapes, pair.a), shape_of(shapes, pair.b)};
}

std::tuple<Shape, Shape> two_shapes(Draw& draw, Recipe a, Recipe b, Lean lean) {
  ShapeDraw shapes(draw, a, b, false);
  const Arrangement pair = arrange(shapes, a, b, lean);
  return {shape_of(shapes, pair.a), shape_of(shapes, pair.b)};
}

std::tuple<Shape, Shape, Vec3> moving_shapes(Draw& draw, Recipe a, Recipe b) {
  ShapeDraw shapes(draw, a, b, true);
  const Sweep sweep = any_sweep(shapes, a, b);
  return {shape_of(shapes, sweep.pair.a), shape_of(shapes, sweep.pair.b),
          rounded(sweep.motion + Point{})};
}

WithMatrices<Vec3, Vec3, Target, float> ray_at_shape(Draw& draw, Recipe recipe) {
  ShapeDraw shapes(draw, {ShapeKind::point}, recipe, true);
  for (;;) {
    Sweep sweep = any_sweep(shapes, {ShapeKind::point}, recipe);
    const Point origin = origin_for(shapes, sweep.pair.b);
    for (Body* body : {&sweep.pair.a, &sweep.pair.b}) body->position = body->position - origin;
    const Vec3 dir = dir_along(shapes, sweep.motion);
    const Target target = target_of(shapes, sweep.pair.b);
    if (draw.family() == Family::ordinary && grazes(dir, target)) continue;
    return {{point_of(shapes, sweep.pair.a), dir, target, max_t_for(shapes, sweep, dir)},
            shapes.matrices};
  }
}

bool is_in_domain(const Shape& shape) { return std::visit(InDomain{}, shape); }
bool is_in_domain(const Target& shape) { return std::visit(InDomain{}, shape); }

}  // namespace plumbline::conform::generate
