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

/// From 0 to π, in radians. It is accurate however near it is to either, and the bits are the same
/// everywhere. The vectors may have any length, and a zero one gives 0. VECTOR-8, VECTOR-9.
float angle_between(const Vec3& a, const Vec3& b) noexcept;

/// The part of `v` along `onto`, which may have any length. A zero `onto` gives zero. VECTOR-10.
Vec3 projected(const Vec3& v, const Vec3& onto) noexcept;

/// `v` after a bounce off a wall with that normal, which may have any length. A zero normal gives
/// `v`. VECTOR-11.
Vec3 reflected(const Vec3& v, const Vec3& normal) noexcept;

}  // namespace plumbline
