#pragma once

// The separating-axis test, for boxes and triangles.

#include "test_support/plain/epa.hpp"

namespace plumbline::plain {

template <class R>
bool have_axes(const Solid<R>& a, const Solid<R>& b) {
  return !a.edges.empty() && !b.edges.empty() && a.radius + b.radius == 0;
}

/// Whether the test is for this pair, but a triangle has no area. GJK then stands in for it, and
/// its mutants are left to the pairs that it is for.
template <class R>
bool lacks_axes(const Solid<R>& a, const Solid<R>& b) {
  return !have_axes(a, b) && a.radius + b.radius == 0 && a.core.size() > 2 && !b.is_hull;
}

template <class R>
bool is_triangle(const Solid<R>& solid) {
  return solid.face_normals.size() == 1;
}

/// The least and the greatest height of a core along an axis.
template <class R>
std::pair<R, R> shadow_of(const Solid<R>& solid, Vec<R> axis) {
  std::pair<R, R> shadow{infinity<R>, -infinity<R>};
  for (const Vec<R>& point : solid.core) {
    shadow = {std::min(shadow.first, dot(point, axis)), std::max(shadow.second, dot(point, axis))};
  }
  return shadow;
}

/// The shorter of the two ways out along an axis.
template <class R, class M>
WayOut<R> way_out_along(const Solid<R>& a, const Solid<R>& b, Vec<R> axis) {
  const auto [a_low, a_high] = shadow_of(a, axis);
  const auto [b_low, b_high] = shadow_of(b, axis);
  if (b_high - a_low <= a_high - b_low || mutant<M, "an axis is tried one way only">()) {
    return {axis, b_high - a_low};
  }
  return {-axis, a_high - b_low};
}

template <class R, class M>
std::vector<Vec<R>> face_axes(const Solid<R>& a, const Solid<R>& b) {
  std::vector<Vec<R>> axes = a.face_normals;
  if (mutant<M, "the last face axis of a is missed">()) axes.pop_back();
  if (mutant<M, "the face axes of b are missed">()) return axes;
  axes.insert(axes.end(), b.face_normals.begin(), b.face_normals.end());
  return axes;
}

template <class R, class M>
std::vector<Vec<R>> edge_axes(const Solid<R>& a, const Solid<R>& b) {
  std::vector<Vec<R>> axes;
  if (mutant<M, "there are no edge axes">()) return axes;
  for (const Vec<R>& u : a.edges) {
    for (const Vec<R>& v : b.edges) axes.push_back(across(u, v));
  }
  if (mutant<M, "the last edge axis is missed">()) axes.pop_back();
  if (mutant<M, "the first edge axis is missed">()) axes.erase(axes.begin());
  // The edges of triangles in one plane all cross along its normal.
  if (is_triangle(a) && is_triangle(b) && !mutant<M, "no axes in the plane of two triangles">()) {
    for (const Solid<R>* each : {&a, &b}) {
      for (const Vec<R>& edge : each->edges) axes.push_back(cross(each->face_normals[0], edge));
    }
  }
  return axes;
}

/// The shortest way out along any axis, or a gap. `for_depth` says that more than its sign is used.
template <class R, class M, bool for_depth>
WayOut<R> separating_axes(const Solid<R>& a, const Solid<R>& b) {
  const WayOut<R> apart{{}, -infinity<R>};
  if (is_triangle(a) && is_triangle(b) && mutant<M, "coplanar triangles are missed">() &&
      length(cross(a.face_normals[0], b.face_normals[0])) <= rounding<R>) {
    return apart;
  }
  WayOut<R> best;
  for (const Vec<R>& axis : face_axes<R, M>(a, b)) {
    const WayOut<R> way = way_out_along<R, M>(a, b, axis);
    if (way.depth < best.depth) best = way;
  }
  for (const Vec<R>& axis : edge_axes<R, M>(a, b)) {
    if (square(axis) == 0 && mutant<M, "the zero axis of parallel edges separates">()) return apart;
    const bool has_cutoff = is_triangle(b) && mutant<M, "an absolute cutoff for parallel edges">();
    if (!(square(axis) > (has_cutoff ? R(1e-6) : std::numeric_limits<R>::min()))) continue;
    WayOut<R> way = way_out_along<R, M>(a, b, unit(axis));
    R bias = 1;
    if constexpr (for_depth) {
      if (mutant<M, "an edge axis is not normalized">()) way.depth *= length(axis);
      if (mutant<M, "an edge axis must win by 5%">()) bias = R(1.05);
    }
    if (way.depth * bias < best.depth) best = way;
  }
  if constexpr (for_depth) {
    if (is_triangle(b) && mutant<M, "the axis is turned away from b's middle">() &&
        dot(best.normal, a.middle() - b.middle()) < 0) {
      best.normal = -best.normal;
    }
    if (mutant<M, "the depth is the length that the shadows share">() && best.depth > 0) {
      const auto [a_low, a_high] = shadow_of(a, best.normal);
      const auto [b_low, b_high] = shadow_of(b, best.normal);
      best.depth = std::min(a_high, b_high) - std::max(a_low, b_low);
    }
  }
  return best;
}

}  // namespace plumbline::plain
