#pragma once

#include "plumbline/bounds.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// Moving the first shape by `depth` along the unit `normal` leaves the two touching. The depth of
/// a hit is zero only for shapes that exactly touch. A miss is all zeros.
struct Contact {
  bool hit = false;
  Vec3 normal;
  float depth = 0;

  friend constexpr bool operator==(const Contact&, const Contact&) noexcept = default;
};

/// Touching counts. The normal points from `b` toward `a`, or along +X if their centres are equal.
/// Runs on simd_path(). CONTACT-1 to CONTACT-4.
Contact sphere_vs_sphere(const Sphere& a, const Sphere& b) noexcept;

/// Touching counts, and an empty box misses. A centre inside or on the box leaves by the nearest
/// face: of several, the first of +X, -X, +Y, -Y, +Z, -Z. Runs on simd_path(). CONTACT-5 to
/// CONTACT-10.
Contact sphere_vs_box(const Sphere& sphere, const Bounds& box) noexcept;

/// The scalar references, which return the same bits. CONTACT-11.
Contact sphere_vs_sphere_scalar(const Sphere& a, const Sphere& b) noexcept;
Contact sphere_vs_box_scalar(const Sphere& sphere, const Bounds& box) noexcept;

}  // namespace plumbline
