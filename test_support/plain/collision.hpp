#pragma once

// Overlap, distance and penetration. Boxes and triangles use the separating-axis test where it
// applies. All else runs GJK and EPA on the cores, and adds the radii.

#include "test_support/plain/separating_axes.hpp"

namespace plumbline::plain::collision {

template <class R>
struct Separation {
  R distance = 0;
  std::optional<Vec<R>> point_a{};
  std::optional<Vec<R>> point_b{};
};

template <class R>
struct Penetration {
  bool hit = false;
  Vec<R> normal{};
  R depth = 0;
  Vec<R> point_a{};
  Vec<R> point_b{};
};

/// The widest gap that counts as touching.
template <class R>
R contact_gap(const Solid<R>& a, const Solid<R>& b, const Tuning& tuning) {
  return goal_for<R>(0, noise_of(a, b), tuning);
}

template <class R, class M>
R radius_sum(const Solid<R>& a, const Solid<R>& b) {
  if (b.radius > 0 && mutant<M, "the radius of b is forgotten">()) return a.radius;
  return a.radius + b.radius;
}

/// Whether two shapes meet, given what GJK found of their cores.
template <class R, class M>
bool meet(const Solid<R>& a, const Solid<R>& b, const Proximity<R>& cores, const Tuning& tuning) {
  if (cores.distance == 0 && cores.simplex.size < 4 &&
      mutant<M, "a degenerate simplex means no overlap">()) {
    return false;
  }
  const R radii = radius_sum<R, M>(a, b);
  const bool squares = radii > 0 && mutant<M, "a squared distance is compared with the radii">();
  return (squares ? square(cores.distance) : cores.distance) - radii <= contact_gap(a, b, tuning);
}

template <class R>
bool bounds_overlap(const Solid<R>& a, const Solid<R>& b) {
  for (std::size_t i = 0; i < 3; ++i) {
    const WayOut<R> way = way_out_along<R, Unmutated>(a, b, unit_axis<R>(i));
    if (way.depth + a.radius + b.radius < 0) return false;
  }
  return true;
}

/// Whether a ball around the middle of each shape shows them apart. The mutant's are too small.
template <class R>
bool first_corners_fall_short(const Solid<R>& a, const Solid<R>& b) {
  const auto radius = [](const Solid<R>& solid) {
    return length(solid.core[0] - solid.middle()) + solid.radius;
  };
  return length(a.middle() - b.middle()) > radius(a) + radius(b);
}

template <class R, class M = Unmutated>
bool overlap(const Solid<R>& a, const Solid<R>& b, const Tuning& tuning) {
  if (mutant<M, "the bounding boxes are trusted">()) return bounds_overlap(a, b);
  if (b.core.size() > 2 && (b.is_hull || is_triangle(b)) &&
      mutant<M, "a bounding sphere reaches only the first corner">() &&
      first_corners_fall_short(a, b)) {
    return false;
  }
  if (have_axes(a, b)) return separating_axes<R, M, false>(a, b).depth >= -noise_of(a, b);
  if (lacks_axes(a, b)) return meet<R, Unmutated>(a, b, gjk<R, Unmutated>(a, b, tuning), tuning);
  return meet<R, M>(a, b, gjk<R, M>(a, b, tuning, Apart::only_that), tuning);
}

template <class R, class M = Unmutated>
Separation<R> distance(const Solid<R>& a, const Solid<R>& b, const Tuning& tuning) {
  const Proximity<R> cores = gjk<R, M>(a, b, tuning);
  const R radii = radius_sum<R, M>(a, b);
  R gap = cores.distance - radii;
  if (gap <= contact_gap(a, b, tuning)) {
    return {radii > 0 && mutant<M, "the distance is negative in an overlap">() ? gap : 0};
  }
  if (mutant<M, "the distance is squared">()) gap = square(gap);
  if (radii > 0 && mutant<M, "the distance is that of the cores">()) gap = cores.distance;

  Vec<R> on_a = cores.on_a();
  Vec<R> on_b = cores.on_b();
  if (cores.simplex.size > 1 && mutant<M, "the closest points are the last supports">()) {
    on_a = cores.simplex.vertices[cores.simplex.size - 1].on_a;
    on_b = cores.simplex.vertices[cores.simplex.size - 1].on_b;
  }
  if (!(radii > 0 && mutant<M, "the closest points stay on the cores">())) {
    on_a = on_a - cores.normal * a.radius;
    on_b = on_b + cores.normal * b.radius;
  }
  if (mutant<M, "the closest points are swapped">()) return {gap, on_b, on_a};
  if (mutant<M, "the closest points are relative to a">()) {
    return {gap, on_a - a.middle(), on_b - a.middle()};
  }
  return {gap, on_a, on_b};
}

template <class R, class M>
std::optional<WayOut<R>> way_out_by_gjk(const Solid<R>& a, const Solid<R>& b,
                                        const Tuning& tuning) {
  const Proximity<R> cores = gjk<R, M>(a, b, tuning, Apart::only_that);
  if (!meet<R, M>(a, b, cores, tuning)) return {};
  // Cores that are too near for GJK to find a plane between them are left to EPA.
  if (cores.separation > 0) return WayOut<R>{cores.normal, -cores.distance};
  if (a.core.size() + b.core.size() == 2 && mutant<M, "concentric spheres have no normal">()) {
    return WayOut<R>{{}, 0};
  }
  WayOut<R> way = epa<R, M>(a, b, cores.simplex, tuning);
  if (a.radius > 0 && way.depth > noise_of(a, b) && mutant<M, "the depth is at most the radii">()) {
    way.depth = 0;
  }
  return way;
}

/// The shortest way out for the cores, or nothing if the shapes are apart.
template <class R, class M>
std::optional<WayOut<R>> way_out(const Solid<R>& a, const Solid<R>& b, const Tuning& tuning) {
  if (lacks_axes(a, b)) return way_out_by_gjk<R, Unmutated>(a, b, tuning);
  if (!have_axes(a, b)) return way_out_by_gjk<R, M>(a, b, tuning);
  const WayOut<R> way = separating_axes<R, M, true>(a, b);
  return way.depth >= -noise_of(a, b) ? std::optional(way) : std::nullopt;
}

template <class R, class M = Unmutated>
Penetration<R> penetration(const Solid<R>& a, const Solid<R>& b, const Tuning& tuning) {
  const std::optional<WayOut<R>> way = way_out<R, M>(a, b, tuning);
  if (!way) {
    if (!mutant<M, "a miss has its gap as a negative depth">()) return {};
    return {.depth = -distance<R>(a, b, tuning).distance};
  }
  // The deepest points are where the cores touch after the move. The nearest triangle of EPA need
  // not hold them, since it may be one of several in a plane.
  const Vec<R> move = way->normal * way->depth;
  const Proximity<R> touching = gjk<R, Unmutated>(a.moved(move), b);
  const R radii = radius_sum<R, M>(a, b);
  Penetration<R> found{true, way->normal, std::max<R>(way->depth + radii, 0),
                       touching.on_a() - move - way->normal * a.radius,
                       touching.on_b() + way->normal * b.radius};
  if (b.core.size() > 1 && mutant<M, "the deepest points are two supports">()) {
    found.point_a = support<R, M>(a, -found.normal) - found.normal * a.radius;
    found.point_b = support<R, M>(b, found.normal) + found.normal * b.radius;
  }
  if (b.core.size() > 1 && mutant<M, "the normal joins the middles">()) {
    found.normal = unit(a.middle() - b.middle());
  }
  if (mutant<M, "the penetration's normal runs from a to b">()) found.normal = -found.normal;
  if (mutant<M, "the normal is as long as the depth">()) found.normal = found.normal * found.depth;
  if (mutant<M, "each shape gets half of the depth">()) found.depth /= 2;
  if (mutant<M, "the penetration's depth is negative">()) found.depth = -found.depth;
  if (mutant<M, "the deepest points are swapped">()) std::swap(found.point_a, found.point_b);
  if (mutant<M, "both deepest points are their midpoint">()) {
    found.point_a = found.point_b = (found.point_a + found.point_b) / 2;
  }
  return found;
}

}  // namespace plumbline::plain::collision
