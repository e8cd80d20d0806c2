#pragma once

#include "plumbline/tolerances.hpp"
#include "plumbline/vec3.hpp"

// Unlike Vec3's operators, these round once, at the end: nothing before that can overflow.

namespace plumbline {

/// VECTOR-1.
float dot(const Vec3& a, const Vec3& b) noexcept;

/// Right-handed: right × up is back. VECTOR-2.
Vec3 cross(const Vec3& a, const Vec3& b) noexcept;

/// The squared length. VECTOR-3.
float length_sq(const Vec3& v) noexcept;

/// The unit vector along `v`, however long it is; zero if its squared length is at most
/// `normalize_floor`. VECTOR-4, VECTOR-5.
Vec3 normalize_safe(const Vec3& v, const Tolerances& tolerances = {}) noexcept;

/// a + t·(b - a), for any t. It is `a` itself at 0, and `b` itself at 1. VECTOR-6, VECTOR-7.
Vec3 lerp(const Vec3& a, const Vec3& b, float t) noexcept;

}  // namespace plumbline
