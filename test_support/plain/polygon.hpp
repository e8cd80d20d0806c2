#pragma once

#include "test_support/plain/shapes.hpp"

namespace plumbline::plain::polygon {

/// Sutherland and Hodgman's clipping, with a plane of thickness 2·`band`.
template <class R, class M = Unmutated>
std::vector<Vec<R>> clip_thick(const std::vector<Vec<R>>& points, Plane<R> plane, R band) {
  std::vector<Vec<R>> kept;
  if (points.empty()) return kept;
  Vec<R> p = mutant<M, "the closing edge is forgotten">() ? points.front() : points.back();
  for (const Vec<R> q : points) {
    const R before = plane.height(p);
    const R here = plane.height(q);
    const R inside = mutant<M, "a vertex on the plane adds a crossing">() ? band : -band;
    const bool leaves = before < inside && here > band;
    const bool enters = here < inside && before > band && !mutant<M, "entering adds no crossing">();
    if (leaves || enters) {
      const R t = (mutant<M, "t runs from the wrong end">() ? -here : before) / (before - here);
      kept.push_back(p + (q - p) * t);
    }
    if (mutant<M, "a vertex on the plane is dropped">() ? here < -band : here <= band)
      kept.push_back(q);
    p = q;
  }
  if (mutant<M, "fewer than three vertices are dropped">() && kept.size() < 3) kept.clear();
  return kept;
}

template <class R, class M = Unmutated>
std::vector<Vec<R>> clip(const std::vector<Vec<R>>& points, Plane<R> plane) {
  if (mutant<M, "the wrong side is kept">()) plane = {-plane.normal, -plane.d};
  const R band = tolerances.clip_band * (mutant<M, "clip_band times ten">() ? 10 : 1);
  return clip_thick<R, M>(points, plane, mutant<M, "no clip_band">() ? 0 : band);
}

}  // namespace plumbline::plain::polygon
