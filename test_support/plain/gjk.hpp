#pragma once

// Gilbert, Johnson and Keerthi's distance between two cores, with van den Bergen's test for when to
// stop: the simplex bounds the distance from above, and each support plane from below.

#include "test_support/plain/simplex.hpp"

namespace plumbline::plain {

/// More steps than a solver needs. Only a cycle that rounding causes gets this far.
inline constexpr int most_steps = 256;

template <class R>
struct Proximity {
  Simplex<R> simplex;
  R distance = 0;  ///< Zero where the cores meet.

  /// Where they are apart: a unit vector from b toward a, and the gap between them along it.
  Vec<R> normal{};
  R separation = -infinity<R>;

  Vec<R> on_a() const { return simplex.blend(&Vertex<R>::on_a); }
  Vec<R> on_b() const { return simplex.blend(&Vertex<R>::on_b); }
};

/// How far apart the bounds on `value` may be when a solver stops.
template <class R>
R goal_for(R value, R noise, const Tuning& tuning) {
  return std::max(
      {noise, static_cast<R>(tuning.tolerance), static_cast<R>(tuning.relative_tolerance) * value});
}

/// What a query needs to know of shapes that are apart.
enum class Apart {
  how_far,
  only_that,  ///< GJK stops as soon as it has a plane between them.
  a_plane,    ///< Any plane between the cores will do, and the widest gap only saves time.
};

template <class R, class M>
Proximity<R> gjk(const Solid<R>& a, const Solid<R>& b, const Tuning& tuning = {},
                 Apart wanted = Apart::how_far) {
  const R noise = noise_of(a, b);
  const R touching = a.radius + b.radius + goal_for<R>(0, noise, tuning);
  const bool has_hull = a.is_hull || b.is_hull;
  Proximity<R> found;
  Simplex<R>& simplex = found.simplex;
  simplex.add(support<R, M>(a, b, b.middle() - a.middle()));
  for (int step = 0; step < most_steps; ++step) {
    simplex = nearest_part<R, M>(simplex);
    found.distance = length(simplex.nearest);
    const R contact =
        mutant<M, "GJK takes a squared distance of 1e-4 for contact">() ? R(1e-2) : noise;
    if (simplex.size == 4 || found.distance <= contact) return {simplex};

    const Vec<R> normal = simplex.nearest / found.distance;
    const Vertex<R> next = support<R, M>(a, b, -normal);
    const R separation = dot(next.at, normal);
    const R doubt = found.distance - separation;
    // A tolerance is no reason to stop while the shapes may or may not meet.
    const bool is_decided = separation > touching || found.distance <= touching;
    const bool is_done = doubt <= (is_decided ? goal_for(found.distance, noise, tuning) : noise) ||
                         simplex.has(next.at) ||
                         (wanted == Apart::only_that && separation > touching);
    if (is_done || separation > found.separation) {
      found.normal = normal;
      found.separation = separation;
    }
    if (is_done || step + 1 == most_steps) break;
    if (separation > noise && wanted != Apart::a_plane) {
      if (mutant<M, "GJK stops at the first separating plane">()) break;
      if (mutant<M, "GJK stops within 5% of the distance">() && doubt <= found.distance / 20) break;
    }
    if (mutant<M, "GJK stops within 0.01">() && doubt <= R(0.01)) break;
    if (has_hull && mutant<M, "GJK stops after 4 steps">() && step == 3) break;
    if (simplex.size == 2 && mutant<M, "GJK keeps only two vertices">()) {
      simplex = simplex.without(0);
    }
    simplex.add(next);
  }
  return found;
}

}  // namespace plumbline::plain
