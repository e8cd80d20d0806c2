#include "conform/generators/arrangement.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace plumbline::conform::generate {
namespace {

enum class Pose {
  touching,
  stacked,    ///< Touching, and then lifted or sunk.
  glancing,   ///< Each turned in its own way, and just apart or just sunk: see glancing_bearings().
  scattered,  ///< Near each other, in any direction.
  pierced,    ///< Their cores share a point, as where a capsule's axis goes through a triangle.
  concentric,
};

Pose any_pose(ShapeDraw& draw, bool is_sunk, ShapeKind b) {
  using enum Pose;
  Random& random = draw.random;
  if (!draw.on_grid() && draw.style() != Style::degenerate && random.one_in(3)) {
    return glancing;
  }
  if (draw.style() == Style::contact) return touching;
  if (draw.style() == Style::cutoff || draw.style() == Style::sliver) return stacked;
  if (draw.style() == Style::degenerate && random.one_in(3)) return touching;
  if (!is_sunk) return random.pick({stacked, scattered, scattered});
  // Two spheres whose cores share a point are concentric.
  const Pose deep = b == ShapeKind::sphere ? scattered : pierced;
  return random.pick({stacked, stacked, scattered, scattered, scattered, deep, deep,
                      draw.on_grid() ? concentric : random.pick({deep, deep, concentric})});
}

bool can_be_flat(ShapeKind kind) {
  return kind == ShapeKind::point || kind == ShapeKind::sphere || kind == ShapeKind::capsule ||
         kind == ShapeKind::triangle;
}

Point unit_along(std::size_t axis) {
  Point unit;
  unit[axis] = 1;
  return unit;
}

/// Nothing where each body may be turned in its own way.
std::optional<Facing> any_facing(ShapeDraw& draw, Pose pose, ShapeKind a, ShapeKind b) {
  Random& random = draw.random;
  if (pose == Pose::glancing) return std::nullopt;
  Facing facing{{}, random.pick<std::size_t>({0, 1, 1, 2})};
  // Off a grid, a plane is only flat to within rounding, which is no ordinary input.
  const bool is_general = draw.style() == Style::general;
  facing.is_flat =
      can_be_flat(a) && can_be_flat(b) && (draw.on_grid() || !is_general) && random.one_in(4);
  if (facing.is_flat && is_general) return facing;
  if (!facing.is_flat && pose != Pose::touching && pose != Pose::stacked) return std::nullopt;
  // Most stacks stand upright.
  if (!is_general || random.one_in(3)) facing.turn = draw.turn();
  return facing;
}

Bearings turned(const Bearings& bearings, const Turn& turn) {
  const double grain = turn.grain();
  return {turn(bearings.normal * grain), turn(bearings.across * grain),
          turn(bearings.aside * grain)};
}

Bearings bearings_of(const Facing& facing) {
  return turned({unit_along(facing.up), unit_along(facing.across()),
                 facing.is_flat ? Point{} : unit_along(facing.flat_axis())},
                facing.turn);
}

Bearings bearings_about(const Point& normal) {
  std::size_t longest = 0;
  while (std::abs(normal[longest]) < magnitude(normal)) ++longest;
  return {normal, cross(normal, unit_along((longest + 1) % 3)),
          cross(normal, unit_along((longest + 2) % 3))};
}

/// A frustum's sides have normals of their own. A blend of two or three is an edge's or a corner's.
Bearings bearings_off_frustum(Random& random, const Body& frustum) {
  const std::array<Point, 6> inward = frustum.inward_normals();
  const std::size_t first = random.index(3);
  const std::size_t count = 1 + random.index(3);
  Point outward;
  for (std::size_t axis = first; axis < first + count; ++axis) {
    outward = outward - inward.at(2 * (axis % 3) + random.index(2));
  }
  return turned(bearings_about(outward), frustum.turn);
}

/// Any direction, in the plane of a flat case.
Bearings any_bearings(ShapeDraw& draw, const Facing& facing) {
  const auto small = [&] { return draw.random.pick({0.0, 0.0, 0.5, -0.5, 1.0, -1.0}); };
  Point normal;
  while (normal == Point{}) {
    normal = draw.on_grid() ? Point{small(), small(), small()} : draw.draw.unit();
    if (facing.is_flat) normal[facing.flat_axis()] = 0;
  }
  if (!facing.is_flat) return bearings_about(normal);
  return turned({normal, cross(normal, unit_along(facing.flat_axis())), {}}, facing.turn);
}

/// Across an edge of each body, or a face of one. A small gap that way is seen along no other
/// separating axis, and a solver has to iterate to the end to find it.
Bearings glancing_bearings(ShapeDraw& draw, const Body& a, const Body& b) {
  // Enough to come by an edge of each of two small hulls. Otherwise a corner will do.
  constexpr int most_tries = 32;
  // How many of the two edges are those of `a`.
  const auto from_a = draw.random.pick<std::size_t>({0, 1, 1, 1, 1, 2});
  const auto shows = [](const Body& body, const Point& direction, std::size_t edges) {
    return body.feature(direction).size() > std::min(edges, body.points.size() - 1);
  };
  for (int tries = 0; tries < most_tries; ++tries) {
    const Point first = any_edge(draw, from_a > 0 ? a : b);
    const Point across = cross(first, any_edge(draw, from_a > 1 ? a : b));
    if (length(across) < Draw::least_sine) continue;
    const Point normal = normalized(across) * draw.random.sign();
    if (shows(a, -normal, from_a) && shows(b, normal, 2 - from_a)) return bearings_about(normal);
  }
  return bearings_about(draw.draw.unit());
}

/// A point of the corners' convex hull. On a grid it is often one of them, or between two.
Point blend_of(ShapeDraw& draw, std::vector<Point> corners) {
  draw.random.shuffle(corners);
  const std::size_t wanted = draw.on_grid() ? draw.random.pick<std::size_t>({1, 2, 3, 3}) : 4;
  Point point = corners.front();
  for (std::size_t i = 1; i < std::min(wanted, corners.size()); ++i) {
    point = point + (corners[i] - point) * draw.fraction();
  }
  return point;
}

/// How far a stack's upper body is lifted, in multiples of the normal. It is negative if sunk.
double lift_for(ShapeDraw& draw, Pose pose, const Arrangement& pair) {
  Random& random = draw.random;
  const double sign = pair.is_sunk ? -1 : 1;
  if (draw.style() == Style::contact) return 0;
  if (draw.style() == Style::sliver || draw.style() == Style::cutoff) {
    // Solvers stop, and pad their shapes, at 1e-6 to 1e-2 of a size.
    const double share =
        draw.style() == Style::sliver ? draw.draw.slight() : random.spread(-20, -6);
    return sign * share * draw.size();
  }
  if (pose == Pose::glancing) {
    const double share = random.spread(-8, -3);
    return sign * share * draw.size();
  }
  // Bodies at rest are a little apart, or a little into each other.
  const double share =
      !draw.on_grid() && random.one_in(3) ? random.spread(-10, -4) : draw.fraction();
  const Point& normal = pair.bearings.normal;
  if (!pair.is_sunk || draw.on_grid()) return sign * (draw.on_grid() ? 1 : share) * draw.size();
  return -share * (pair.a.width(normal) + pair.b.width(normal)) / 2;
}

/// From the position of `b` to that of `a`.
Point offset_for(ShapeDraw& draw, Pose pose, const Arrangement& pair) {
  const Point& normal = pair.bearings.normal;
  if (pose == Pose::concentric) return {};
  if (pose == Pose::pierced) {
    const Point in_b = blend_of(draw, pair.b.corners());
    return in_b - blend_of(draw, pair.a.corners());
  }
  if (pose == Pose::scattered) {
    const double clear = pair.b.reach(normal) + pair.a.reach(-normal);
    const double share = pair.is_sunk ? draw.random.real(0.1, 0.8) : draw.random.real(0.9, 1.6);
    const double steps = draw.draw.on_lattice() ? draw.size() : 0;
    const double distance = clear * share;
    return draw.snapped(normal * (steps > 0 ? std::round(distance / steps) * steps : distance));
  }
  if (pose == Pose::glancing) {
    const Point on_b = central_point(draw, pair.b, normal);
    const Point contact = on_b - central_point(draw, pair.a, -normal);
    return contact + normal * lift_for(draw, pose, pair);
  }
  const Point on_b = extreme_point(draw, pair.b, normal);
  const Point contact = on_b - extreme_point(draw, pair.a, -normal);
  return pose == Pose::touching ? contact
                                : draw.snapped(contact + normal * lift_for(draw, pose, pair));
}

/// One of the two is a spiked ball. The other meets the spike alone, or is nearest to its tip.
Arrangement at_spike(ShapeDraw& draw, Recipe a, Recipe b, bool is_sunk) {
  Facing facing{draw.turn(), draw.random.index(3), -1};
  Arrangement pair{any_body(draw, a, &facing), {}, bearings_of(facing), is_sunk};
  facing.side = 1;
  pair.b = any_body(draw, b, &facing);
  pair.b.position = draw.place();
  const double spike_length = length((a.points > 0 ? pair.a : pair.b).points.back()) / 2;
  const double lift = spike_length * draw.random.real(0.125, 0.75) * (is_sunk ? -1 : 1);
  pair.a.position =
      pair.b.position + offset_for(draw, Pose::touching, pair) + pair.bearings.normal * lift;
  return pair;
}

Arrangement in_pose(ShapeDraw& draw, Recipe a, Recipe b, Pose pose, bool is_sunk) {
  Random& random = draw.random;
  Arrangement pair;
  pair.is_sunk = is_sunk;
  const std::optional<Facing> lower = any_facing(draw, pose, a.kind, b.kind);
  Facing upper = lower.value_or(Facing{});
  upper.side = -1;
  pair.a = any_body(draw, a, lower ? &upper : nullptr);
  pair.b = any_body(draw, b, lower ? &*lower : nullptr);

  const bool may_tilt = pose == Pose::stacked && !upper.is_flat && !draw.is_exact();
  if (may_tilt && random.one_in(draw.style() == Style::sliver ? 2 : 4)) {
    Body& tilted = b.kind == ShapeKind::bounds || random.one_in(2) ? pair.a : pair.b;
    if (tilted.kind != ShapeKind::bounds) tilted.turn = draw.slight_turn() * tilted.turn;
  }

  if (pose == Pose::scattered) {
    pair.bearings = any_bearings(draw, upper);
  } else if (pose == Pose::glancing) {
    pair.bearings = glancing_bearings(draw, pair.a, pair.b);
  } else {
    pair.bearings =
        b.kind == ShapeKind::frustum ? bearings_off_frustum(random, pair.b) : bearings_of(upper);
  }
  if (pose == Pose::touching) pair.is_sunk = false;
  pair.b.position = draw.place();
  pair.a.position = pair.b.position + offset_for(draw, pose, pair);
  return pair;
}

}  // namespace

Point any_edge(ShapeDraw& draw, const Body& body) {
  if (body.points.size() == 1) return draw.draw.unit();
  const std::size_t from = draw.random.index(body.points.size());
  const bool is_cuboid = body.kind == ShapeKind::box || body.kind >= ShapeKind::bounds;
  const std::size_t to =
      is_cuboid ? from ^ (std::size_t{1} << draw.random.index(3))
                : (from + 1 + draw.random.index(body.points.size() - 1)) % body.points.size();
  return normalized(body.turn(body.points[to] - body.points[from]));
}

Point extreme_point(ShapeDraw& draw, const Body& body, const Point& direction) {
  return blend_of(draw, body.feature(direction)) + direction * (body.radius / length(direction));
}

Point central_point(ShapeDraw& draw, const Body& body, const Point& direction) {
  const std::vector<Point> corners = body.feature(direction);
  Point sum;
  for (const Point& corner : corners) sum = sum + corner;
  const Point middle = sum / static_cast<double>(corners.size());
  return (middle + blend_of(draw, corners)) / 2 + direction * (body.radius / length(direction));
}

Arrangement arrange(ShapeDraw& draw, Recipe a, Recipe b, Lean lean) {
  if (a.points > 0 || b.points > 0) return at_spike(draw, a, b, lean != Lean::apart);
  const int sunk_in_ten = lean == Lean::apart ? 4 : lean == Lean::even ? 5 : 6;
  const bool is_sunk = draw.random.integer(1, 10) <= sunk_in_ten;
  return in_pose(draw, a, b, any_pose(draw, is_sunk, b.kind), is_sunk);
}

Arrangement in_contact(ShapeDraw& draw, Recipe a, Recipe b) {
  return in_pose(draw, a, b, Pose::touching, false);
}

}  // namespace plumbline::conform::generate
