#pragma once

// A ray against each closed shape. An `entry` is where the ray first meets one, however far off.

#include "test_support/plain/cast.hpp"
#include "test_support/plain/closest.hpp"
#include "test_support/plain/frustum.hpp"

namespace plumbline::plain::ray {

template <class R>
struct Entry {
  R t = 0;
  Vec<R> normal{};  ///< Of any length, and zero for a start inside.
};

/// Cyrus and Beck's clipping: the part of a ray that is behind each plane so far.
template <class R, class M>
class Span {
 public:
  explicit Span(Vec<R> dir) : dir_(dir) {}

  /// The ray starts at `height` over a plane that faces out.
  void clip(Vec<R> normal, R height) {
    const R slope = dot(normal, dir_);
    if (slope == 0 ||
        (mutant<M, "an absolute cutoff for a parallel ray">() && std::abs(slope) < R(1e-4))) {
      if (height > 0 && !mutant<M, "a plane that is parallel to the ray is skipped">()) exit_ = -1;
      return;
    }
    const R t = -height / slope;
    if (slope > 0) {
      exit_ = std::min(exit_, t);
    } else if (t > entry_.t) {
      const bool keeps =
          entry_.t > 0 && mutant<M, "the normal is that of the first plane entered">();
      entry_ = {t, keeps ? entry_.normal : normal};
    }
  }

  std::optional<Entry<R>> entry() const {
    if (exit_ >= 0 && mutant<M, "the exit is not compared with the entry">()) return entry_;
    return entry_.t <= exit_ ? std::optional(entry_) : std::nullopt;
  }

 private:
  Vec<R> dir_;
  Entry<R> entry_;
  R exit_ = infinity<R>;
};

/// Hearn and Baker's form of the quadratic, for a start outside. `m` is from the centre to it.
template <class R, class M>
std::optional<Entry<R>> ball_entry(Vec<R> m, Vec<R> dir, R radius) {
  const R speed = mutant<M, "the quadratic assumes a unit dir">() ? 1 : square(dir);
  const R middle = -dot(m, dir) / speed;
  if (!(middle > 0) && !mutant<M, "a ball behind the ray is hit">()) return {};
  const Vec<R> nearest = m + dir * middle;
  const R discriminant = square(radius) - square(nearest);
  if (mutant<M, "a tangent ray misses">() ? !(discriminant > 0) : !(discriminant >= 0)) return {};
  const R half =
      std::sqrt(discriminant / speed) * (mutant<M, "a ray gets the far root">() ? -1 : 1);
  const Vec<R> outward = nearest - dir * half;
  return Entry<R>{std::max<R>(middle - half, 0), square(outward) > 0 ? outward : -dir};
}

template <class R, class M>
std::optional<Entry<R>> entry(Vec<R> from, Vec<R> dir, const Sphere<R>& sphere) {
  if (square(from - sphere.center) <= square(sphere.radius)) return Entry<R>{};
  return ball_entry<R, M>(from - sphere.center, dir, sphere.radius);
}

/// The first of the two balls and the side, which is a ball when seen along the axis.
template <class R, class M>
std::optional<Entry<R>> entry(Vec<R> from, Vec<R> dir, const Capsule<R>& capsule) {
  const auto [a, b, radius] = capsule;
  if (square(from - closest::on_segment<R, Unmutated>(from, a, b)) <= square(radius))
    return Entry<R>{};
  std::optional<Entry<R>> first = ball_entry<R, M>(from - a, dir, radius);
  const auto consider = [&](const std::optional<Entry<R>>& other) {
    if (other && (!first || other->t < first->t)) first = other;
  };
  if (first && mutant<M, "the first part of a capsule that is hit wins">()) return first;
  if (!mutant<M, "a capsule's second cap is forgotten">())
    consider(ball_entry<R, M>(from - b, dir, radius));
  const Vec<R> axis = b - a;
  if (square(axis) == 0) return first;
  const auto flattened = [&](Vec<R> v) { return cross(axis, across(axis, v)) / -square(axis); };
  const Vec<R> m = flattened(from - a);
  std::optional<Entry<R>> side = ball_entry<R, M>(m, flattened(dir), radius);
  if (!side) return first;
  const R level = segment::along(from - a + dir * side->t, axis);
  if (mutant<M, "a capsule's side has its normal from the middle">()) {
    side->normal = from + dir * side->t - (a + b) / 2;
  }
  if ((level >= 0 && level <= 1) || mutant<M, "a capsule's side has no ends">()) consider(side);
  return first;
}

/// Kay and Kajiya's slabs.
template <class R, class M>
std::optional<Entry<R>> slab_entry(Vec<R> from, Vec<R> dir, const Bounds<R>& box) {
  Span<R, M> span(dir);
  for (std::size_t i = 0; i < (mutant<M, "the Z slab is forgotten">() ? 2 : 3); ++i) {
    span.clip(unit_axis<R>(i), from[i] - box.max[i]);
    span.clip(-unit_axis<R>(i), box.min[i] - from[i]);
  }
  return span.entry();
}

template <class R, class M>
std::optional<Entry<R>> entry(Vec<R> from, Vec<R> dir, Bounds<R> box) {
  if (mutant<M, "a ray hits an empty bounds">())
    box = {lower(box.min, box.max), upper(box.min, box.max)};
  if (box.empty()) return {};
  return slab_entry<R, M>(from, dir, box);
}

template <class R, class M>
std::optional<Entry<R>> entry(Vec<R> from, Vec<R> dir, const Box<R>& box) {
  const auto [center, half, turn] = placed<R, M>(box);
  std::optional<Entry<R>> found = slab_entry<R, M>(
      turn.undo(from - center),
      mutant<M, "dir is not turned into the box's frame">() ? dir : turn.undo(dir), {-half, half});
  if (found && !mutant<M, "the normal stays in the box's frame">())
    found->normal = turn(found->normal);
  return found;
}

template <class R, class M>
std::optional<Entry<R>> entry(Vec<R> from, Vec<R> dir, const frustum::Frustum<R>& sides) {
  Span<R, M> span(dir);
  for (std::size_t i = 0; i < (mutant<M, "a ray forgets the last plane">() ? 5 : 6); ++i) {
    Plane<R> plane = frustum::facing_out(sides[i]);
    if (mutant<M, "a ray subtracts w">()) plane.d = -plane.d;
    const R height = plane.height(from);
    if (height > 0 && mutant<M, "a ray that starts outside a frustum misses it">()) return {};
    span.clip(plane.normal, height);
  }
  return span.entry();
}

/// A point that is cast at the shape.
template <class R, class M>
std::optional<Entry<R>> entry(Vec<R> from, Vec<R> dir, const Solid<R>& solid) {
  const std::optional<Impact<R>> impact = advance<R, M>({{from}}, solid, dir, infinity<R>, {});
  if (!impact) return {};
  return Entry<R>{impact->t, impact->normal};
}

template <class R, class M>
std::optional<Entry<R>> entry(Vec<R> from, Vec<R> dir, const Hull<R>& hull) {
  return entry<R, M>(from, dir, solid_of<R, M>(hull));
}

/// The plane, and then each edge. A ray in the plane, and a triangle with none, are left to GJK.
template <class R, class M>
std::optional<Entry<R>> entry(Vec<R> from, Vec<R> dir, const Triangle<R>& triangle) {
  const Solid<R> solid = solid_of<R, M>(triangle);
  const Vec<R> normal = normal_of(triangle);
  const R slope = dot(normal, dir);
  const R height = dot(normal, from - triangle.a);
  const R noise = noise_of(solid, {{from}});
  if (square(normal) == 0 && mutant<M, "a ray misses a triangle with no area">()) return {};
  if (std::abs(slope) <= rounding<R> * length(dir) || std::abs(height) <= noise) {
    if (slope == 0 && mutant<M, "a ray in a triangle's plane misses">()) return {};
    return entry<R, Unmutated>(from, dir, solid);
  }
  if (mutant<M, "a ray passes through a triangle's back">() && slope > 0) return {};
  const R t = -height / slope;
  if (t < 0 && !mutant<M, "a triangle behind the ray is hit">()) return {};
  for (std::size_t i = 0; i < (mutant<M, "a ray forgets a triangle's third edge">() ? 2 : 3); ++i) {
    const R inside = triple_product(normal, unit(solid.edges[i]), from - solid.core[i] + dir * t);
    if (inside < -noise / 2) return {};
  }
  return Entry<R>{
      t, slope < 0 || mutant<M, "a triangle's normal is always its front">() ? normal : -normal};
}

template <class R, class M, class Shape>
std::optional<Impact<R>> first_hit(Vec<R> from, Vec<R> dir, const Shape& shape, R max_t) {
  if (mutant<M, "dir is taken for the ray's end">()) dir = dir - from;
  if (mutant<M, "a ray with no dir misses">() && square(dir) == 0) return {};
  const std::optional<Entry<R>> found = entry<R, M>(from, dir, shape);
  if (!found) return {};
  const R t = found->t;
  if (mutant<M, "max_t is taken for a length">()) max_t /= length(dir);
  if (mutant<M, "a ray ends at t = 1">()) max_t = std::min<R>(max_t, 1);
  if (t > max_t && !mutant<M, "max_t is ignored">()) return {};
  if (square(found->normal) == 0) {
    if (mutant<M, "a ray that starts inside misses">()) return {};
    return Impact<R>{0, from};
  }
  const Vec<R> normal = unit(found->normal);
  return Impact<R>{
      mutant<M, "a ray's t is a distance">() ? t * length(dir) : t,
      mutant<M, "a ray's position is relative to its start">() ? dir * t : from + dir * t,
      mutant<M, "a ray's normal points in">() ? -normal : normal};
}

}  // namespace plumbline::plain::ray
