#pragma once

// Mirtich's conservative advancement: move up to the plane that separates the shapes, and repeat.

#include "test_support/plain/collision.hpp"

namespace plumbline::plain {

template <class R>
struct Impact {
  R t = 0;
  Vec<R> position{};
  Vec<R> normal{};
};

/// The first time up to `end` at which `a` meets `b`. The normal is zero if they meet at the start.
template <class R, class M>
std::optional<Impact<R>> advance(const Solid<R>& a, const Solid<R>& b, Vec<R> motion, R end,
                                 const Tuning& tuning) {
  const R radii = collision::radius_sum<R, M>(a, b);
  // A step leaves the rounding of its own, on top of what GJK cannot resolve.
  const R contact = std::max(2 * noise_of(a, b), static_cast<R>(tuning.tolerance));
  Impact<R> impact;
  for (int step = 0; step < most_steps; ++step) {
    const Proximity<R> cores = gjk<R, M>(a.moved(motion * impact.t), b, tuning,
                                         radii > 0 ? Apart::how_far : Apart::a_plane);
    // Cores that touch have no normal of their own, so the plane of the last step stands for it.
    const bool is_clear = cores.separation > 2 * noise_of(a, b);
    impact.position = cores.on_b();
    if (b.radius > 0 && is_clear && !mutant<M, "a cast's position is on the core of b">()) {
      impact.position = impact.position + cores.normal * std::min(b.radius, cores.distance);
    }
    if (cores.distance - radii <= contact || cores.separation <= radii) {
      if (is_clear && step > 0 && dot(motion, cores.normal) < 0) impact.normal = cores.normal;
      break;
    }
    impact.normal = cores.normal;
    if (mutant<M, "advancement stops 0.01 short">() && cores.distance - radii <= R(0.01)) break;
    if (mutant<M, "advancement hits after one step">() && step == 1) break;
    if (mutant<M, "advancement misses after one step">() && step == 1) return {};

    const R closing = -dot(motion, cores.normal);
    if (mutant<M, "an absolute cutoff on the closing speed">() && closing < R(1e-3)) return {};
    if (!(closing > 0)) {
      if (mutant<M, "a shape that recedes is hit where it is nearest">() && step > 0) break;
      return {};
    }
    const R gap = cores.separation - radii;
    impact.t += gap / closing * (mutant<M, "advancement overshoots by 1%">() ? R(1.01) : 1);
    if (impact.t > end) {
      // The rounding of t must not lose a touch at the very end.
      if ((impact.t - end) * closing > contact) return {};
      impact.t = end;
    }
  }
  return impact;
}

/// As by a cast that looks only at some evenly spaced times.
template <class R>
bool meet_at_a_sample(const Solid<R>& a, const Solid<R>& b, Vec<R> motion, int samples) {
  for (int i = 0; i <= samples; ++i) {
    const R t = static_cast<R>(i) / static_cast<R>(samples);
    if (collision::overlap<R>(a.moved(motion * t), b, {})) return true;
  }
  return false;
}

template <class R, class M = Unmutated>
std::optional<Impact<R>> cast(const Solid<R>& a, const Solid<R>& b, Vec<R> motion,
                              const Tuning& tuning) {
  if (mutant<M, "the motion is that of b">()) motion = -motion;
  if (mutant<M, "the motion is taken for a target">()) motion = motion - a.middle();
  if (mutant<M, "a cast with no motion misses">() && square(motion) == 0) return {};
  const R end = mutant<M, "the end of the motion is ignored">() ? infinity<R> : 1;
  std::optional<Impact<R>> impact = advance<R, M>(a, b, motion, end, tuning);
  if (!impact) return {};
  if (impact->t == 0) {
    if (mutant<M, "a cast that starts inside misses">()) return {};
    const collision::Penetration<R> start = collision::penetration<R>(a, b, tuning);
    if (mutant<M, "a cast that starts inside and leaves misses">() &&
        dot(start.normal, motion) > 0) {
      return {};
    }
    return start.hit ? Impact<R>{0, start.point_b, start.normal} : *impact;
  }
  if (mutant<M, "only the end of the motion is tested">() && !meet_at_a_sample(a, b, motion, 1))
    return {};
  if (mutant<M, "a cast tunnels between 8 samples">() && !meet_at_a_sample(a, b, motion, 8))
    return {};
  if (mutant<M, "a cast's position is where a started">()) {
    impact->position = impact->position - motion * impact->t;
  }
  if (mutant<M, "a cast's position is the middle of a">()) {
    impact->position = a.middle() + motion * impact->t;
  }
  if (mutant<M, "a cast's normal runs from a to b">()) impact->normal = -impact->normal;
  if (mutant<M, "a cast's normal is against the motion">()) impact->normal = -unit(motion);
  if (mutant<M, "a cast's normal is that of the start">())
    impact->normal = gjk<R, Unmutated>(a, b).normal;
  if (mutant<M, "a cast's t is a distance">()) impact->t *= length(motion);
  if (mutant<M, "a cast's t is rounded up to 1/256">())
    impact->t = std::ceil(impact->t * 256) / 256;
  return impact;
}

}  // namespace plumbline::plain
