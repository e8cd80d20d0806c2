#pragma once

// The point of each convex shape that is nearest to a given one.

#include "test_support/plain/gjk.hpp"

namespace plumbline::plain::closest {

template <class R, class M>
Vec<R> on_segment(Vec<R> point, Vec<R> a, Vec<R> b) {
  if (a == b && !mutant<M, "no guard against a capsule with equal ends">()) return a;
  const R t = segment::along(point - a, b - a);
  return a + (b - a) * (mutant<M, "a capsule's axis has no ends">() ? t : std::clamp<R>(t, 0, 1));
}

template <class R, class M>
Vec<R> in_shape(Vec<R> point, const Sphere<R>& sphere) {
  const Vec<R> m = point - sphere.center;
  const R limit =
      mutant<M, "a squared offset against the radius">() ? sphere.radius : square(sphere.radius);
  if (square(m) <= limit && !mutant<M, "a point inside goes to the surface">()) return point;
  const Vec<R> offset = unit(m) * sphere.radius;
  return mutant<M, "the closest point is relative to the centre">() ? offset
                                                                    : sphere.center + offset;
}

template <class R, class M>
Vec<R> in_shape(Vec<R> point, const Capsule<R>& capsule) {
  return in_shape<R, M>(point,
                        Sphere<R>{on_segment<R, M>(point, capsule.a, capsule.b), capsule.radius});
}

template <class R, class M>
Vec<R> in_shape(Vec<R> point, const Box<R>& box) {
  const auto [center, half, turn] = placed<R, M>(box);
  const Vec<R> local = turn.undo(point - center);
  const Vec<R> clamped =
      lower(mutant<M, "no clamp at a box's lower faces">() ? local : upper(local, -half), half);
  if (clamped == local) return point;
  return center +
         (mutant<M, "the closest point stays in the box's frame">() ? clamped : turn(clamped));
}

/// Ericson's walk through the Voronoi regions: the corners, the edges, and then the face.
template <class R, class M>
Vec<R> in_shape(Vec<R> point, const Triangle<R>& triangle) {
  const Vec<R> normal = normal_of(triangle);
  if (square(normal) == 0) {
    if (mutant<M, "a triangle with no area is its first corner">()) return triangle.a;
    return gjk<R, Unmutated>({{point}}, solid_of<R, M>(triangle)).on_b();
  }
  const std::array corners{triangle.a, triangle.b, triangle.c};
  const auto is_past = [&](std::size_t i, std::size_t other) {
    return dot(point - corners[i], corners[other % 3] - corners[i]) <= 0;
  };
  for (std::size_t i = 0; i < (mutant<M, "the region of corner c is missing">() ? 2 : 3); ++i) {
    if (is_past(i, i + 1) && is_past(i, i + 2)) return corners[i];
  }
  for (std::size_t i = 0; i < (mutant<M, "the region of edge ca is missing">() ? 2 : 3); ++i) {
    const std::size_t next = (i + 1) % 3;
    if (triple_product(normal, corners[next] - corners[i], point - corners[i]) > 0) continue;
    if (mutant<M, "the first edge that faces the point wins">() ||
        (!is_past(i, next) && !is_past(next, i))) {
      return on_segment<R, Unmutated>(point, corners[i], corners[next]);
    }
  }
  const R height = dot(point - triangle.a, normal);
  return point - normal * (mutant<M, "the height over a triangle has no sign">() ? std::abs(height)
                                                                                 : height);
}

template <class R, class M>
Vec<R> in_shape(Vec<R> point, const Hull<R>& hull) {
  const Proximity<R> found = gjk<R, M>({{point}}, solid_of<R, M>(hull));
  if (found.distance == 0) return point;
  if (mutant<M, "a hull's closest point is a corner">()) return found.simplex.vertices[0].on_b;
  return found.on_b();
}

}  // namespace plumbline::plain::closest
