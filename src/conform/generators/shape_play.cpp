#include "conform/generators/shape_play.hpp"

#include <limits>

#include "conform/generators/arrangement.hpp"

namespace plumbline::conform::generate {
namespace {

constexpr Recipe a_point{ShapeKind::point};

/// A length far beyond the shapes' size, which keeps a case within everyday input's 100.
double long_way(Random& random) { return random.real(16, 72); }

/// A model's origin is often outside it, as a door's hinge or a part of a building's is. The shape
/// itself stays where it is.
void move_pivot(ShapeDraw& draw, Body& body) {
  if (body.kind != ShapeKind::hull || draw.random.one_in(2)) return;
  const Point shift = draw.vector() * 2;
  for (Point& point : body.points) point = point + shift;
  body.position = body.position - body.turn(shift);
}

/// About a slanted axis, since a box is the same after one about its own. Its w is zero.
void half_turn(ShapeDraw& draw, Body& body) {
  if (body.kind != ShapeKind::box && body.kind != ShapeKind::hull) return;
  const Point axis = draw.vector();
  body.turn = Turn({axis.x, axis.y, axis.z, 0});
}

Arrangement still_pair(ShapeDraw& draw, Recipe a, Recipe b) {
  Random& random = draw.random;
  Arrangement pair = arrange(draw, a, b, Lean::even);
  if (random.one_in(2)) {
    const Point away = normalized(pair.bearings.normal) * long_way(random);
    pair.a.position = pair.a.position + draw.snapped(away);
  } else if (a.kind == b.kind && random.one_in(4)) {
    pair.a = pair.b;  // Two things were spawned at one place.
    return pair;
  } else {
    half_turn(draw, pair.a);
    half_turn(draw, pair.b);
  }
  move_pivot(draw, pair.a);
  move_pivot(draw, pair.b);
  return pair;
}

struct Move {
  Arrangement pair;  ///< With `a` at its start.
  Point motion;
};

Move any_move(ShapeDraw& draw, Recipe a, Recipe b) {
  enum class Kind {
    step,     ///< One frame of a walk, which ends at the other shape or short of it.
    prompt,   ///< It meets the other shape almost at once.
    shot,     ///< It comes from far away, at the other shape or past it.
    shallow,  ///< It comes down on the other shape at a few degrees or less.
  };
  using enum Kind;
  Random& random = draw.random;
  const Kind kind = random.pick({step, step, prompt, shot, shot, shallow, shallow});
  Arrangement pair = kind == shot ? arrange(draw, a, b, Lean::even) : in_contact(draw, a, b);

  const auto& [normal, across, aside] = pair.bearings;
  Point along = normalized(across) * random.sign();
  along = normalized(along + aside * draw.coordinate());
  const double slope = kind == shallow ? random.spread(-7, -3) : random.spread(-2, 3);
  const double distance = kind == step   ? random.spread(-7, -3)
                          : kind == shot ? long_way(random)
                                         : random.real(2, 16);
  const Point motion = normalized(along - normalized(normal) * slope) * distance;
  const double t =
      kind == prompt ? random.spread(-14, -8) : random.real(0.25, kind == step ? 1.5 : 0.95);
  pair.a.position = pair.a.position - motion * t;
  move_pivot(draw, pair.a);
  move_pivot(draw, pair.b);
  return {pair, motion};
}

}  // namespace

std::tuple<Vec3, Shape> point_in_play(Draw& draw, Recipe recipe) {
  ShapeDraw shapes(draw, a_point, recipe, false);
  const Arrangement pair = still_pair(shapes, a_point, recipe);
  return {rounded(pair.a.position + Point{}), shape_of(shapes, pair.b)};
}

std::tuple<Shape, Shape> pair_in_play(Draw& draw, Recipe a, Recipe b) {
  ShapeDraw shapes(draw, a, b, false);
  const Arrangement pair = still_pair(shapes, a, b);
  return {shape_of(shapes, pair.a), shape_of(shapes, pair.b)};
}

std::tuple<Shape, Shape, Vec3> cast_in_play(Draw& draw, Recipe a, Recipe b) {
  ShapeDraw shapes(draw, a, b, true);
  const Move move = any_move(shapes, a, b);
  return {shape_of(shapes, move.pair.a), shape_of(shapes, move.pair.b),
          rounded(move.motion + Point{})};
}

WithMatrices<Vec3, Vec3, Target, float> ray_in_play(Draw& draw, Recipe recipe) {
  ShapeDraw shapes(draw, a_point, recipe, true);
  const Move move = any_move(shapes, a_point, recipe);
  constexpr float endless = std::numeric_limits<float>::infinity();
  const float to_end = rounded(length(move.motion));
  // A limit of zero must not be taken for none.
  const float max_t = draw.random.pick({endless, endless, endless, to_end, to_end, to_end, 0.0F});
  return {{in_floats(move.pair.a.position), in_floats(normalized(move.motion)),
           target_of(shapes, move.pair.b), max_t},
          shapes.matrices};
}

}  // namespace plumbline::conform::generate
