#pragma once

// Plain doubles, for a value that needs no filter: one whose terms cannot cancel, or are no larger
// than its scale S. Up to degree 6, a few roundings then leave it within 2^-48·S.

#include <cmath>

#include "plumbline/detail/vector3.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline::detail {

inline Vector3<double> widened(const Vec3& v) noexcept { return {v.x, v.y, v.z}; }

inline Vec3 narrowed(const Vector3<double>& v) noexcept {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

inline double length_of(const Vector3<double>& v) noexcept { return std::sqrt(dot(v, v)); }

}  // namespace plumbline::detail
