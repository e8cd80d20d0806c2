#pragma once

#include "test_support/plain/shapes.hpp"

namespace plumbline::plain::contact {

template <class R>
struct Contact {
  bool hit = false;
  Vec<R> normal;
  R depth = 0;
};

template <class R, class M = Unmutated>
Contact<R> sphere_vs_sphere(Sphere<R> a, Sphere<R> b) {
  const Vec<R> m =
      mutant<M, "the normal runs from a to b">() ? b.center - a.center : a.center - b.center;
  const R radius_sum = a.radius + b.radius;
  const R gap = length(m);
  if (mutant<M, "touching spheres are apart">() ? gap >= radius_sum : gap > radius_sum) return {};
  const R least = mutant<M, "centres within 1e-4 coincide">() ? R(1e-4) : 0;
  if (gap <= least && !mutant<M, "no guard against equal centres">())
    return {true, {1, 0, 0}, radius_sum};
  return {true, m / gap,
          mutant<M, "the depth is negative">() ? gap - radius_sum : radius_sum - gap};
}

/// Arvo's clamped distance, and from inside the nearest face.
template <class R, class M = Unmutated>
Contact<R> sphere_vs_box(Sphere<R> sphere, Bounds<R> box) {
  if (box.empty() && !mutant<M, "an empty box is hit">()) return {};
  const Vec<R> c = sphere.center;
  const Vec<R> m = c - lower(upper(c, box.min), box.max);
  const R squared_limit =
      mutant<M, "a squared distance against the radius">() ? sphere.radius : square(sphere.radius);
  if (mutant<M, "a touching box is apart">() ? square(m) >= squared_limit
                                             : square(m) > squared_limit)
    return {};
  if (square(m) > 0 || mutant<M, "no case for a centre inside">()) {
    return {true, unit(m), std::max<R>(sphere.radius - length(m), 0)};
  }
  Vec<R> normal;
  R nearest = infinity<R>;
  const auto consider = [&](R gap, Vec<R> outward) {
    if (mutant<M, "the last of tied faces wins", "CONTACT-8 allows any of them.">()
            ? gap > nearest
            : gap >= nearest)
      return;
    nearest = gap;
    normal = outward;
  };
  for (std::size_t i = 0; i < (mutant<M, "the Z faces are forgotten">() ? 2 : 3); ++i) {
    consider(box.max[i] - c[i], unit_axis<R>(i));
    consider(c[i] - box.min[i], unit_axis<R>(i) * (mutant<M, "lower faces point in">() ? 1 : -1));
  }
  return {true, normal,
          mutant<M, "the inner depth has no radius">() ? nearest : nearest + sphere.radius};
}

}  // namespace plumbline::plain::contact
