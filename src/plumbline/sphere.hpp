#pragma once

#include <optional>

#include "plumbline/hit.hpp"
#include "plumbline/tolerances.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// A solid ball. A negative radius is outside the domain of every query.
struct Sphere {
  Vec3 center;
  float radius = 0;

  friend constexpr bool operator==(const Sphere&, const Sphere&) noexcept = default;
};

/// Where the segment enters the sphere, with the outward unit normal. An end on the surface hits,
/// and so does a start on it heading in. A tangent, a start inside and a segment shorter than
/// `short_segment` miss. SPHERE-1 to SPHERE-8.
std::optional<Hit> segment_intersects_sphere(const Vec3& from, const Vec3& to,
                                             const Vec3& sphere_position, float sphere_radius,
                                             const Tolerances& tolerances = {}) noexcept;

}  // namespace plumbline
