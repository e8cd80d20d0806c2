#pragma once

#include <numbers>

#include "test_support/plain/solids.hpp"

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

/// The arc tangent of the sine and the cosine, which is accurate at every angle.
template <class R, class M = Unmutated>
R angle(Vec<R> a, Vec<R> b) {
  constexpr R pi = std::numbers::pi_v<R>;
  const R lengths = length(a) * length(b);
  const R cosine = dot(a, b) / lengths;
  if (mutant<M, "acos has no clamp">() && std::abs(cosine) > 1) return std::acos(cosine);
  if (mutant<M, "an angle below 0.01 is taken for none">() && cosine > std::cos(R(0.01))) return 0;
  if (mutant<M, "an angle within 0.01 of a half turn is taken for one">() &&
      cosine < -std::cos(R(0.01)))
    return pi;
  if (mutant<M, "the angle takes the vectors to be unit">())
    return std::acos(std::clamp<R>(dot(a, b), -1, 1));
  if (mutant<M, "short vectors have no angle">() && lengths < R(1e-6)) return 0;
  const R sine = length(cross(a, b));
  if (mutant<M, "opposite vectors have no angle">() && sine == 0) return 0;
  if (mutant<M, "the arguments of atan2 are swapped">()) return std::atan2(dot(a, b), sine);
  const R turn = std::atan2(sine, dot(a, b));
  if (mutant<M, "the angle is in degrees">()) return turn * 180 / pi;
  if (mutant<M, "the angle is signed about Z">() && cross(a, b).z < 0) return -turn;
  return mutant<M, "an obtuse angle is folded">() ? std::min(turn, pi - turn) : turn;
}

template <class R, class M>
Vec<R> part_along(Vec<R> v, Vec<R> onto) {
  const R least = mutant<M, "a short direction is taken for zero">() ? R(1e-6) : 0;
  if (square(onto) <= least && !mutant<M, "no guard against a zero direction">()) return {};
  R share = dot(v, onto);
  if (mutant<M, "the part along a direction has no sign">()) share = std::abs(share);
  if (mutant<M, "the direction is taken to be unit">()) return onto * share;
  if (mutant<M, "the direction's length is not squared">()) return onto * (share / length(onto));
  return onto * (share / square(onto));
}

template <class R, class M = Unmutated>
Vec<R> project(Vec<R> v, Vec<R> onto) {
  if (mutant<M, "the direction is projected onto the vector">()) std::swap(v, onto);
  if (mutant<M, "a zero direction leaves the vector">() && square(onto) == 0) return v;
  const Vec<R> part = part_along<R, M>(v, onto);
  return mutant<M, "the projection is onto the plane">() ? v - part : part;
}

template <class R, class M = Unmutated>
Vec<R> reflect(Vec<R> v, Vec<R> normal) {
  const Vec<R> part = part_along<R, M>(v, normal);
  if (mutant<M, "a vector that leaves the wall is not reflected">() && dot(v, normal) > 0) return v;
  if (mutant<M, "the reflection is about the normal">()) return part * 2 - v;
  if (mutant<M, "the reflection adds the part">()) return v + part * 2;
  return v - part * (mutant<M, "the reflection slides along the wall">() ? 1 : 2);
}

template <class R, class M = Unmutated>
Vec<R> rotate(Quat<R> q, Vec<R> v) {
  if (mutant<M, "a negative w is dropped">()) q.w = std::abs(q.w);
  const R norm = q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w;
  if (mutant<M, "a small turn is taken for none">() && square(q.w) > norm * R(1 - 1e-6)) return v;
  const Rotation<R> turn = rotation_of<R, M>(q);
  if (mutant<M, "the vector is turned twice">()) return turn(turn(v));
  if (mutant<M, "the turned vector is normalized">()) return unit(turn(v));
  return mutant<M, "the quaternion's length scales the vector">() ? turn(v) * norm : turn(v);
}

}  // namespace plumbline::plain::vector
