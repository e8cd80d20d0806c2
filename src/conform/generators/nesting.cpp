#include "conform/generators/nesting.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "conform/generators/arrangement.hpp"
#include "conform/generators/body_frusta.hpp"
#include "conform/generators/deciders.hpp"

namespace plumbline::conform::generate {
namespace {

/// As a share of a volume's size: a body that sticks out by less is inside, but for rounding.
constexpr double fits_within = 0x1p-20;

bool has_walls(const Body& body) { return body.points.size() == 8; }

/// `offset` is from the position of `outer` to that of `inner`.
bool fits_in(const Body& outer, const Body& inner, const Point& offset) {
  if (!has_walls(outer)) {
    return std::ranges::all_of(inner.corners(), [&](const Point& corner) {
      return length(offset + corner) + inner.radius <= outer.radius * (1 + fits_within);
    });
  }
  return std::ranges::all_of(outer.outward_normals(), [&](const Point& normal) {
    return dot(offset, normal) / dot(normal, normal) + inner.reach(normal) <=
           outer.reach(normal) + fits_within * outer.width(normal);
  });
}

/// A gap or a depth, in multiples of a normal whose length is about 1.
double clearance(ShapeDraw& draw) {
  Random& random = draw.random;
  const double share = draw.style() == Style::sliver         ? draw.draw.slight()
                       : draw.style() == Style::cutoff       ? random.spread(-20, -6)
                       : !draw.on_grid() && random.one_in(2) ? random.spread(-8, -3)
                                                             : draw.fraction();
  return share * draw.size();
}

/// The two places where a body touches a wall: from behind, and from in front.
struct WallContacts {
  Point behind;
  Point in_front;
};

/// `retreat` is a place behind the wall that is clear of it.
Point place_between(ShapeDraw& draw, const WallContacts& contacts, const Point& normal,
                    const Point& retreat) {
  Random& random = draw.random;
  const Style style = draw.style();
  const Point touching = random.pick({contacts.behind, contacts.behind, contacts.in_front});
  if (style == Style::contact || (style == Style::degenerate && random.one_in(2))) return touching;
  if (style == Style::cutoff || style == Style::sliver) {
    const double sign = random.sign();
    return touching + normal * (sign * clearance(draw));
  }
  const double share = draw.on_grid() || random.one_in(2) ? draw.fraction() : random.spread(-7, -3);
  const int choice = random.integer(1, 10);
  if (choice <= 5) return contacts.behind + (retreat - contacts.behind) * share;
  // A point cannot lie across a wall.
  const Point through = contacts.in_front - contacts.behind;
  if (choice <= 7 || through == Point{}) return contacts.in_front + normal * clearance(draw);
  return contacts.behind + through * (random.one_in(3) ? 1 - share : share);
}

/// `inner` is small enough to lie against one wall of `outer` from inside, so that wall alone
/// decides.
void put_at_wall(ShapeDraw& draw, Body& outer, Body& inner) {
  const Point normal = wall_normal(draw, outer, inner);
  const bool may_be_at_rim = inner.kind == ShapeKind::point && draw.style() != Style::general;
  const Point on_wall =
      may_be_at_rim ? extreme_point(draw, outer, normal) : central_point(draw, outer, normal);
  const Point foremost = extreme_point(draw, inner, normal);
  const Fit fit = make_room(draw, outer, inner, on_wall, foremost);
  const Point through = foremost * fit.inner_factor - extreme_point(draw, inner, -normal);
  inner.position = outer.position + place_between(draw, {fit.offset, fit.offset + through}, normal,
                                                  outer.middle() - inner.middle());
}

/// Off an edge or a corner of `walled`. A large body there reaches each of its planes, so that no
/// one of them rejects it.
void put_past_edge(ShapeDraw& draw, const Body& walled, Body& other) {
  Random& random = draw.random;
  const std::array<Point, 6> outward = walled.outward_normals();
  const std::size_t first = random.index(3);
  const std::size_t count = random.pick<std::size_t>({2, 2, 3});
  Point normal;
  for (std::size_t axis = first; axis < first + count; ++axis) {
    normal = normal + outward.at(2 * (axis % 3) + random.index(2));
  }
  other.scale(random.pick({1.0, 2.0, 4.0}));
  // The middle of a triangle is on no lattice.
  const auto point_of = draw.is_exact() ? extreme_point : central_point;
  const Point on_edge = point_of(draw, walled, normal);
  other.position = walled.position + on_edge - point_of(draw, other, -normal);
  if (draw.style() == Style::contact) return;
  const double gap = clearance(draw) / 4;
  other.position = other.position + normal * (random.one_in(4) ? -gap : gap);
}

/// A rod or a sheet through the middle of the volume, so that mostly neither holds a corner of the
/// other.
void put_through(ShapeDraw& draw, const Body& volume, Body& other) {
  if (has_walls(other)) {
    const std::size_t axis = draw.random.index(3);
    const bool is_sheet = draw.random.one_in(3);
    for (Point& point : other.points) {
      for (std::size_t i = 0; i < 3; ++i) point[i] *= (i == axis) != is_sheet ? 6 : 0.5;
    }
  } else {
    other.scale(4);
  }
  other.position = draw.snapped(volume.position + volume.middle() - other.middle());
}

/// Gives a sphere the radius at which it touches a box's nearest faces or all of its corners, or
/// one near that.
void fit_sphere_to_box(ShapeDraw& draw, Body& sphere, Body& box) {
  Random& random = draw.random;
  const bool is_around = random.one_in(2);
  if (is_around && draw.is_exact()) {
    const Point leg = draw.draw.tripod().legs.front() * box.turn.grain();
    box.points = cuboid_corners({std::abs(leg.x), std::abs(leg.y), std::abs(leg.z)});
  }
  const Point half = box.points.back();
  sphere.radius = is_around ? length(half) : std::min({half.x, half.y, half.z});
  if (draw.style() == Style::general) sphere.radius *= random.pick({0.875, 1.125});
}

void make_concentric(ShapeDraw& draw, Nesting& pair) {
  Body& volume = pair.volume;
  Body& other = pair.other;
  other.position = volume.position;
  const auto is_box = [](const Body& body) {
    return body.kind == ShapeKind::box || body.kind == ShapeKind::bounds;
  };
  if (volume.kind == other.kind && !draw.random.one_in(3)) {
    other = volume;
    pair.are_twins = draw.random.one_in(2);
    if (!pair.are_twins) other.scale(draw.random.pick({0.5, 2.0}));
  } else if (volume.kind == ShapeKind::sphere && is_box(other)) {
    fit_sphere_to_box(draw, volume, other);
  } else if (other.kind == ShapeKind::sphere && is_box(volume)) {
    fit_sphere_to_box(draw, other, volume);
  }
}

/// As the collision queries have them. A frustum is the lower body, whose sides give the bearings.
Nesting side_by_side(ShapeDraw& draw, ShapeKind volume, ShapeKind other) {
  if (other == ShapeKind::frustum) {
    Arrangement pair = arrange(draw, {volume}, {other}, Lean::apart);
    return {std::move(pair.a), std::move(pair.b)};
  }
  Arrangement pair = arrange(draw, {other}, {volume}, Lean::apart);
  return {std::move(pair.b), std::move(pair.a)};
}

enum class Placing {
  beside,
  concentric,
  swallowed,
  through,
  past_edge,
  corner_out,
  across_edges,
  at_wall
};

/// Whether two shapes can be placed so in the draw's style.
bool allows(ShapeDraw& draw, Placing placing, ShapeKind volume, ShapeKind other) {
  using enum ShapeKind;
  const bool is_solid = other != point && other != triangle;
  const bool has_corners = other != point && other != sphere;
  const bool can_turn = draw.style() == Style::general && (volume != bounds || other != bounds);
  switch (placing) {
    case Placing::concentric:
      return is_solid || draw.style() != Style::contact;
    case Placing::swallowed:
      return is_solid;
    case Placing::through:
      return other != point && draw.style() != Style::contact;
    case Placing::past_edge:
      return volume == sphere ? has_corners && other != triangle : other != point;
    case Placing::corner_out:
      return can_turn && has_corners;
    case Placing::across_edges:
      return can_turn && has_corners && volume != sphere;
    default:
      return true;
  }
}

Placing any_placing(ShapeDraw& draw, ShapeKind volume, ShapeKind other) {
  using enum Placing;
  const bool has_frustum = volume == ShapeKind::frustum || other == ShapeKind::frustum;
  const std::array<std::pair<Placing, int>, 8> weights{{{beside, 3},
                                                        {concentric, 2},
                                                        {swallowed, 1},
                                                        {through, 1},
                                                        {past_edge, has_frustum ? 3 : 1},
                                                        {corner_out, 6},
                                                        {across_edges, 5},
                                                        {at_wall, 12}}};
  std::vector<Placing> urn;
  for (const auto& [placing, weight] : weights) {
    if (allows(draw, placing, volume, other))
      urn.insert(urn.end(), static_cast<std::size_t>(weight), placing);
  }
  return urn[draw.random.index(urn.size())];
}

Nesting in_any_pose(ShapeDraw& draw, ShapeKind volume, ShapeKind other) {
  const Placing placing = any_placing(draw, volume, other);
  if (placing == Placing::beside) return side_by_side(draw, volume, other);
  Nesting pair{any_body(draw, {volume}, nullptr), any_body(draw, {other}, nullptr)};
  pair.volume.position = pair.other.position = draw.place();
  // JUDGE-15 goes by the planes of the volume if it is a frustum, and otherwise by the other's.
  const bool by_other = other == ShapeKind::frustum ? volume != other : !has_walls(pair.volume);
  switch (placing) {
    case Placing::concentric:
      make_concentric(draw, pair);
      break;
    case Placing::swallowed:
      put_at_wall(draw, pair.other, pair.volume);
      break;
    case Placing::through:
      put_through(draw, pair.volume, pair.other);
      break;
    case Placing::past_edge:
      put_past_edge(draw, by_other ? pair.other : pair.volume, by_other ? pair.volume : pair.other);
      break;
    case Placing::corner_out:
      put_corner_out(draw, pair.volume, pair.other);
      break;
    case Placing::across_edges:
      put_across_edges(draw, pair.volume, pair.other);
      break;
    default:
      put_at_wall(draw, pair.volume, pair.other);
  }
  return pair;
}

}  // namespace

Nesting any_nesting(ShapeDraw& draw, ShapeKind volume, ShapeKind other) {
  Nesting pair = in_any_pose(draw, volume, other);
  const Point origin = origin_for(draw, volume == ShapeKind::frustum ? pair.volume : pair.other);
  pair.volume.position = pair.volume.position - origin;
  pair.other.position = pair.other.position - origin;
  return pair;
}

Fit make_room(ShapeDraw& draw, Body& outer, Body& inner, Point on_outer, const Point& on_inner) {
  // A lattice stays exact for only so many halvings.
  const int most_steps = draw.style() == Style::degenerate ? 2 : draw.on_grid() ? 6 : 32;
  Fit fit{on_outer - on_inner};
  for (int step = 0; step < most_steps && !fits_in(outer, inner, fit.offset); ++step) {
    // Both give way, so that neither leaves the sizes of everyday input.
    if (step == 0 || step == 2) {
      outer.scale(2);
      on_outer = on_outer * 2;
    } else {
      inner.scale(0.5);
      fit.inner_factor /= 2;
    }
    fit.offset = on_outer - on_inner * fit.inner_factor;
  }
  return fit;
}

Point wall_normal(ShapeDraw& draw, Body& first, Body& second) {
  Point normal = has_walls(first) ? first.outward_normals().at(draw.random.index(6))
                 : draw.is_tidy() ? draw.vector()
                                  : draw.draw.tripod().legs.front();
  normal = normal * std::ldexp(1.0, -std::ilogb(length(normal)));
  // A sphere's foremost point is on the lattice if its radius is a multiple of the normal's length.
  if (const double size = length(normal); draw.is_exact() && rounded(size) == size) {
    first.radius *= size;
    second.radius *= size;
  }
  return normal;
}

Point place_at_wall(ShapeDraw& draw, const Body& body, const Point& on_wall, const Point& normal) {
  const WallContacts contacts{on_wall - extreme_point(draw, body, normal),
                              on_wall - extreme_point(draw, body, -normal)};
  return place_between(draw, contacts, normal, contacts.behind - normal * draw.size());
}

}  // namespace plumbline::conform::generate
