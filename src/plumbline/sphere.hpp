#pragma once

#include <optional>
#include <span>

#include "plumbline/hit.hpp"
#include "plumbline/tolerances.hpp"
#include "plumbline/transform.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// A solid ball. A negative radius is outside the domain of every query.
struct Sphere {
  Vec3 center;
  float radius = 0;

  // Each of these builders gives the smallest sphere, with its radius rounded outward, so that
  // it holds all of its input exactly. ENCLOSURE-8.

  /// The sphere around the points, in expected linear time. Throws std::invalid_argument if there
  /// are none, or one is not finite; the try_ form then gives nothing. ENCLOSURE-3, ENCLOSURE-9.
  static Sphere from_points(std::span<const Vec3> points);
  static std::optional<Sphere> try_from_points(std::span<const Vec3> points) noexcept;

  /// The sphere around both. If one holds the other, it is that one. ENCLOSURE-1, ENCLOSURE-2.
  Sphere merge(const Sphere& other) const noexcept;

  /// The sphere around this one's image, under any scale, shear or mirror. ENCLOSURE-4.
  Sphere transformed(const Transform& transform) const noexcept;

  friend constexpr bool operator==(const Sphere&, const Sphere&) noexcept = default;
};

/// Where the segment enters the sphere, with the outward unit normal. An end on the surface hits,
/// and so does a start on it heading in. A tangent, a start inside and a segment shorter than
/// `short_segment` miss. SPHERE-1 to SPHERE-8.
std::optional<Hit> segment_intersects_sphere(const Vec3& from, const Vec3& to,
                                             const Vec3& sphere_position, float sphere_radius,
                                             const Tolerances& tolerances = {}) noexcept;

}  // namespace plumbline
