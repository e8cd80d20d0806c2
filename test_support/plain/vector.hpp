#pragma once

#include "test_support/plain/shapes.hpp"

namespace plumbline::plain::vector {

template <class R, class M = Unmutated>
R dot_product(Vec<R> a, Vec<R> b) {
  return a.x * b.x + a.y * b.y + a.z * (mutant<M, "y is typed for z">() ? b.y : b.z);
}

template <class R, class M = Unmutated>
Vec<R> cross_product(Vec<R> a, Vec<R> b) {
  return mutant<M, "left-handed">() ? cross(b, a) : cross(a, b);
}

template <class R, class M = Unmutated>
R length_sq(Vec<R> v) {
  return mutant<M, "the root is taken">() ? length(v) : square(v);
}

template <class R, class M = Unmutated>
Vec<R> normalize_safe(Vec<R> v) {
  const R least = tolerances.normalize_floor * (mutant<M, "normalize_floor times ten">() ? 10 : 1);
  const R size =
      mutant<M, "normalize_floor is taken for a length", more_right>() ? length(v) : square(v);
  if (size <= least && !mutant<M, "no guard against a zero vector">()) return {};
  if (mutant<M, "nearly unit is left alone">() && std::abs(size - 1) < R(1e-3)) return v;
  return unit(v);
}

template <class R, class M = Unmutated>
Vec<R> lerp(Vec<R> a, Vec<R> b, R t) {
  if (mutant<M, "t is clamped">()) t = std::clamp<R>(t, 0, 1);
  return t == 1 ? b : a + (b - a) * t;
}

}  // namespace plumbline::plain::vector
