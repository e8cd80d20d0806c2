#include "conform/generators/directions.hpp"

#include <array>

#include "conform/generators/body.hpp"

namespace plumbline::conform::generate {
namespace {

/// Two vectors that are not zero. They are parallel, opposite or at a right angle on a boundary,
/// and nearly so in a sliver. Ordinary ones are so now and then, as when a thing faces its target.
std::array<Point, 2> two_directions(Draw& draw) {
  Random& random = draw.random;
  const bool is_general = draw.style() == Style::general;
  if (is_general && !random.one_in(6)) {
    // Only a position is far from the origin, so only that makes a long vector.
    const Point first = draw.family() == Family::far ? draw.point() : draw.offset();
    return {first, draw.offset()};
  }
  const auto [along, across, aside] = draw.tripod().legs;
  const double factor = random.pick({1.0, 1.0, 2.0, 0.5, 1.5});
  Point second = random.pick({along, along, -along, -along, across}) * factor;
  if (draw.style() == Style::sliver || draw.style() == Style::cutoff) {
    second = second + aside * draw.slight();
  }
  return {along, second};
}

std::tuple<Vec3, Vec3> vector_along(Draw& draw, bool is_unit) {
  Random& random = draw.random;
  auto [v, direction] = two_directions(draw);
  if (is_unit) {
    direction = normalized(direction);
  } else if (draw.family() == Family::mixed) {
    direction = direction * random.spread(-14, 0);
  }
  if (draw.style() == Style::degenerate && random.one_in(2))
    (random.one_in(3) ? v : direction) = {};
  return {in_floats(v), in_floats(direction)};
}

}  // namespace

std::tuple<Vec3, Vec3> vectors_at_an_angle(Draw& draw) {
  for (;; draw.reject()) {
    std::array<Point, 2> pair = two_directions(draw);
    if (draw.style() == Style::general && draw.random.one_in(3)) {
      for (Point& each : pair) each = normalized(each);
    }
    draw.random.shuffle(pair);
    const Vec3 a = in_floats(pair[0]);
    const Vec3 b = in_floats(pair[1]);
    // Among the subnormals, a vector can round to zero.
    if (a != Vec3{} && b != Vec3{}) return {a, b};
  }
}

std::tuple<Vec3, Vec3> vector_and_direction(Draw& draw) {
  return vector_along(draw, !draw.on_lattice() && draw.random.one_in(2));
}

std::tuple<Vec3, Vec3> vector_and_normal(Draw& draw) {
  const Family family = draw.family();
  const bool has_any_length = family == Family::mixed || family == Family::tiny ||
                              family == Family::extreme || family == Family::degenerate;
  return vector_along(draw, !has_any_length || draw.random.one_in(2));
}

std::tuple<Quat, Vec3> rotation_and_vector(Draw& draw) {
  Random& random = draw.random;
  ShapeDraw shapes(draw, {ShapeKind::box}, {ShapeKind::point}, false);
  Turn turn = shapes.turn();
  // The identity shows little, and a half turn about a slanted axis has a w of zero.
  if (turn.quat() == Quat{} && !random.one_in(4)) turn = shapes.turn_about(random.index(3));
  if (random.one_in(10)) {
    const Point axis = shapes.vector();
    turn = Turn({axis.x, axis.y, axis.z, 0});
  }
  if (draw.style() == Style::sliver)
    turn = random.one_in(2) ? shapes.slight_turn() : shapes.slight_turn() * Turn({0, 1, 0, 0});
  Quat q = shapes.quat_of(turn);
  if (random.one_in(4)) q = {0 - q.x, 0 - q.y, 0 - q.z, 0 - q.w};
  Point v = draw.family() == Family::far ? draw.point() : shapes.vector() * 2;
  if (shapes.style() == Style::degenerate && random.one_in(2)) {
    v = random.pick({Point{}, Point{q.x, q.y, q.z}});
  }
  return {q, in_floats(v)};
}

}  // namespace plumbline::conform::generate
