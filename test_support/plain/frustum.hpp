#pragma once

#include "test_support/plain/polygon.hpp"
#include "test_support/plain/shapes.hpp"

namespace plumbline::plain::frustum {

template <class R>
struct HalfSpace {
  R x = 0;
  R y = 0;
  R z = 0;
  R w = 0;
};

template <class R>
using Frustum = std::array<HalfSpace<R>, 6>;

template <class R>
struct Vec2 {
  R x = 0;
  R y = 0;
};

template <class R>
Plane<R> facing_out(const HalfSpace<R>& side) {
  return {{-side.x, -side.y, -side.z}, side.w};
}

template <class R>
std::optional<Vec<R>> corner_of(const Plane<R>& a, const Plane<R>& b, const Plane<R>& c) {
  const R triple = triple_product(a.normal, b.normal, c.normal);
  if (triple == 0) return {};
  return common_point(a, b, c, triple);
}

/// Turns each plane toward the corners of its opposite face, which come from Cramer's rule.
template <class R, class M = Unmutated>
Frustum<R> from_camera(const std::array<Plane<R>, 6>& planes) {
  constexpr std::array<std::array<std::size_t, 2>, 3> pairs{{{0, 1}, {2, 4}, {3, 5}}};
  Frustum<R> frustum;
  for (std::size_t n = 0; n < 6; ++n) {
    const std::size_t index = pairs[n / 2][n % 2];
    const Plane<R>& plane = planes[index];
    int votes = 0;
    for (const std::size_t j : pairs[(n / 2 + 1) % 3]) {
      for (const std::size_t k : pairs[(n / 2 + 2) % 3]) {
        const auto corner = corner_of(planes[pairs[n / 2][1 - n % 2]], planes[j], planes[k]);
        if (!corner) throw std::invalid_argument("a corner is missing");
        votes += (plane.height(*corner) > 0) - (plane.height(*corner) < 0);
      }
    }
    require(std::abs(votes) == 4 || mutant<M, "no check for a clear inside">(), "no clear inside");
    const R sign = votes < 0 || mutant<M, "the planes are taken to face out">() ? -1 : 1;
    const R scale = sign / length(plane.normal);
    const Vec<R> normal = plane.normal * scale;
    frustum[index] = {normal.x, normal.y, normal.z,
                      -plane.d * (mutant<M, "w is not scaled">() ? sign : scale)};
  }
  return frustum;
}

template <class R, class M = Unmutated>
Frustum<R> from_camera_2d(Vec2<R> center, Vec2<R> zoom, Vec2<R> viewport) {
  const R least = tolerances.zoom_floor * (mutant<M, "zoom_floor times ten">() ? 10 : 1);
  const auto half = [&](R extent, R factor) {
    const R size = mutant<M, "the zoom keeps its sign">() ? factor : std::abs(factor);
    return extent / (2 * (size < least && !mutant<M, "no guard against a zero zoom">() ? 1 : size));
  };
  const R x = half(viewport.x, zoom.x);
  const R y = half(viewport.y, mutant<M, "one zoom for both axes">() ? zoom.x : zoom.y);
  const R depth = mutant<M, "the depth is 1024">() ? 1024 : 1000;
  return {{{1, 0, 0, x - center.x},
           {-1, 0, 0, x + center.x},
           {0, 1, 0, y - center.y},
           {0, -1, 0, y + center.y},
           {0, 0, 1, depth},
           {0, 0, -1, depth}}};
}

/// Greene's p-vertex test.
template <class R, class M = Unmutated>
bool intersects(const Frustum<R>& frustum, Bounds<R> box) {
  if (box.empty() && !mutant<M, "an empty box is seen">()) return false;
  for (std::size_t n = 0; n < (mutant<M, "the last plane is forgotten">() ? 5 : 6); ++n) {
    const auto [x, y, z, w] = frustum[n];
    const Vec<R> p{x > 0 ? box.max.x : box.min.x, y > 0 ? box.max.y : box.min.y,
                   (mutant<M, "y chooses the p-vertex's z">() ? y : z) > 0 ? box.max.z : box.min.z};
    const R height = dot({x, y, z}, p) + (mutant<M, "w is subtracted">() ? -w : w);
    if (mutant<M, "a touching box is culled">() ? height <= 0 : height < 0) return false;
  }
  return true;
}

/// Whether clipping by the planes leaves something of the box's face across `axis` at `level`.
template <class R>
bool face_survives(const Frustum<R>& frustum, Bounds<R> box, std::size_t axis, R level) {
  box.min[axis] = box.max[axis] = level;
  std::vector<Vec<R>> face{box.min, box.min, box.max, box.max};
  std::swap(face[1][(axis + 1) % 3], face[3][(axis + 1) % 3]);
  for (const auto& side : frustum) {
    face = polygon::clip_thick<R>(face, facing_out(side), 0);
  }
  return !face.empty();
}

template <class R>
bool has_corner_in(const Frustum<R>& frustum, Bounds<R> box) {
  for (std::size_t i = 0; i < 6; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      for (std::size_t k = 0; k < j; ++k) {
        const auto p =
            corner_of(facing_out(frustum[i]), facing_out(frustum[j]), facing_out(frustum[k]));
        bool inside = p && all_at_most(box.min, *p) && all_at_most(*p, box.max);
        for (std::size_t n = 0; p && n < 6; ++n) {
          if (n != i && n != j && n != k && facing_out(frustum[n]).height(*p) > 0) inside = false;
        }
        if (inside) return true;
      }
    }
  }
  return false;
}

/// Either the region reaches a face of the box, which Sutherland and Hodgman's clipping finds, or
/// it lies within the box, and so do its corners.
template <class R, class M = Unmutated>
bool overlaps(const Frustum<R>& frustum, Bounds<R> box) {
  if (box.empty() && !mutant<M, "an empty box overlaps the frustum">()) return false;
  if (mutant<M, "the p-vertex test is trusted">()) return intersects(frustum, box);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (face_survives(frustum, box, axis, box.min[axis])) return true;
    if (!mutant<M, "only the lower faces are clipped">() &&
        face_survives(frustum, box, axis, box.max[axis]))
      return true;
  }
  return !mutant<M, "a frustum within the box is missed">() && has_corner_in(frustum, box);
}

}  // namespace plumbline::plain::frustum
