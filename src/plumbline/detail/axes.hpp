#pragma once

// Rules that apply to each axis of a box separately.

#include <algorithm>
#include <array>

#include "plumbline/vec3.hpp"

namespace plumbline::detail {

template <class OnAxis>
Vec3 per_axis(OnAxis on_axis) {
  return {on_axis(Axis::x), on_axis(Axis::y), on_axis(Axis::z)};
}

template <class Test>
bool on_every_axis(Test test) {
  return test(Axis::x) && test(Axis::y) && test(Axis::z);
}

template <class Test>
bool on_any_axis(Test test) {
  return test(Axis::x) || test(Axis::y) || test(Axis::z);
}

inline Vec3 lower(const Vec3& a, const Vec3& b) {
  return per_axis([&](Axis i) { return std::min(a[i], b[i]); });
}

inline Vec3 upper(const Vec3& a, const Vec3& b) {
  return per_axis([&](Axis i) { return std::max(a[i], b[i]); });
}

/// The corner of the box from `min` to `max` that is farthest along `normal`.
inline Vec3 p_vertex(const Vec3& min, const Vec3& max, const Vec3& normal) {
  return per_axis([&](Axis i) { return normal[i] > 0 ? max[i] : min[i]; });
}

inline Vec3 row_of(const std::array<Vec3, 3>& columns, Axis i) {
  return {columns[0][i], columns[1][i], columns[2][i]};
}

/// Whether a <= b on every axis. NaN fails.
inline bool is_at_most(const Vec3& a, const Vec3& b) {
  return on_every_axis([&](Axis i) { return a[i] <= b[i]; });
}

}  // namespace plumbline::detail
