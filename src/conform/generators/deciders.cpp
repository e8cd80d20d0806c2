#include "conform/generators/deciders.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "conform/generators/arrangement.hpp"
#include "conform/generators/nesting.hpp"

namespace plumbline::conform::generate {
namespace {

/// By any angle about any axis, on a grid too.
Turn free_turn(ShapeDraw& draw) {
  const Point axis = draw.draw.unit();
  return Turn({axis.x, axis.y, axis.z, draw.random.real(-1, 1)});
}

/// One that takes the unit vector `from` to `to`.
Turn turn_taking(ShapeDraw& draw, const Point& from, const Point& to) {
  // A half turn about their bisector does, and so does any turn about `to` after it.
  Point bisector = from + to;
  if (length(bisector) < 0x1p-10) bisector = cross(from, draw.draw.offset_across(from));
  return Turn({to.x, to.y, to.z, draw.random.real(-2, 2)}) *
         Turn({bisector.x, bisector.y, bisector.z, 0});
}

/// The direction in which a corner is furthest ahead of its neighbours.
Point outward_at_corner(const Body& polytope, std::size_t index) {
  const std::vector<Point> corners = polytope.corners();
  const auto away_from = [&](std::size_t other) {
    return normalized(corners[index] - corners[other]);
  };
  if (corners.size() == 3)
    return normalized(away_from((index + 1) % 3) + away_from((index + 2) % 3));
  // It is at the same angle to each of the corner's three edges.
  const Point a = away_from(index ^ 1U);
  const Point across = cross(away_from(index ^ 2U) - a, away_from(index ^ 4U) - a);
  return normalized(dot(across, a) < 0 ? -across : across);
}

}  // namespace

Tip any_tip(ShapeDraw& draw, const Body& polytope) {
  const std::size_t index = draw.random.index(polytope.points.size());
  const Point outward = outward_at_corner(polytope, index);
  Body rest = polytope;
  rest.points.erase(rest.points.begin() + static_cast<std::ptrdiff_t>(index));
  return {index, outward, polytope.reach(outward) - rest.reach(outward)};
}

void put_corner_out(ShapeDraw& draw, Body& outer, Body& inner) {
  Random& random = draw.random;
  const Tip tip = any_tip(draw, inner);
  Point normal = tip.outward;
  if (outer.kind != ShapeKind::sphere) {
    const std::size_t wall = random.index(6);
    const auto wall_faces = [&] { return normalized(outer.outward_normals().at(wall)); };
    if (inner.kind == ShapeKind::bounds) {
      outer.turn = turn_taking(draw, wall_faces(), tip.outward) * outer.turn;
    } else {
      inner.turn = turn_taking(draw, tip.outward, wall_faces()) * inner.turn;
    }
    normal = wall_faces();
  }
  const double share = random.one_in(5) ? -random.real(0.05, 0.25) : random.real(0.25, 0.75);
  Body rest = inner;
  rest.points.erase(rest.points.begin() + static_cast<std::ptrdiff_t>(tip.index));
  const Point on_inner = inner.corners().at(tip.index) - normal * (share * tip.lead);
  const Fit fit = make_room(draw, outer, rest, central_point(draw, outer, normal), on_inner);
  inner.scale(fit.inner_factor);
  inner.position = outer.position + fit.offset;
}

void put_across_edges(ShapeDraw& draw, Body& volume, Body& other) {
  Random& random = draw.random;
  // A frustum or a triangle shows only some of its edges to a direction.
  constexpr int most_tries = 32;
  Point normal;
  for (int tries = 0; tries < most_tries; ++tries) {
    (other.kind == ShapeKind::bounds ? volume : other).turn = free_turn(draw);
    const Point edge = any_edge(draw, volume);
    const Point across = cross(edge, any_edge(draw, other));
    if (length(across) < Draw::least_sine && normal != Point{}) continue;
    normal = across == Point{} ? draw.draw.unit() : normalized(across) * random.sign();
    if (volume.feature(normal).size() == 2 && other.feature(-normal).size() == 2) break;
  }
  const double size = std::min(volume.width(normal), other.width(normal));
  const double gap = size * random.spread(-7, -4);
  const Point on_edge = central_point(draw, volume, normal);
  const Point contact = on_edge - central_point(draw, other, -normal);
  other.position = volume.position + contact + normal * (random.one_in(5) ? -gap : gap);
}

}  // namespace plumbline::conform::generate
