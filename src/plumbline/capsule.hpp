#pragma once

#include <cstddef>
#include <string>

#include "plumbline/bounds.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/tolerances.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// The points within `radius` of the segment from `a` to `b`, which may be equal. A negative radius
/// is outside the domain of every query. CAPSULE-18.
struct Capsule {
  Vec3 a;
  Vec3 b;
  float radius = 0;

  /// A capsule about `center`, whose `height` includes both caps. `axis` may have any length, and
  /// zero means up. A height of at most 2·radius gives a sphere. CAPSULE-11 to CAPSULE-13.
  static Capsule from_axis_aligned(const Vec3& center, const Vec3& axis, float height,
                                   float radius) noexcept;

  /// The unit vector from `a` toward `b`; up if they are equal. CAPSULE-1, CAPSULE-2.
  Vec3 axis() const noexcept;

  /// The middle of the segment. CAPSULE-3.
  Vec3 center() const noexcept;

  /// The segment's length plus both caps. CAPSULE-4.
  float height() const noexcept;

  /// CAPSULE-5.
  float volume() const noexcept;

  /// The surface counts. CAPSULE-6.
  bool contains(const Vec3& point) const noexcept;

  /// `point` itself if it is contained, otherwise the nearest point of the surface. That is
  /// rounded, so it can lie just outside, where contains() is false. CAPSULE-7, CAPSULE-8.
  Vec3 closest_point(const Vec3& point) const noexcept;

  /// The distance to the solid: zero exactly when `point` is contained. CAPSULE-9.
  float distance(const Vec3& point) const noexcept;

  /// Touching counts, however long, thin or nearly parallel the two are. CAPSULE-14.
  bool intersects_capsule(const Capsule& other) const noexcept;

  /// Touching counts. CAPSULE-15.
  bool intersects_sphere(const Sphere& sphere) const noexcept;

  /// The smallest box that encloses the capsule: its sides are rounded outward. CAPSULE-16.
  Bounds to_bounds() const noexcept;

  /// `Capsule3D[A=(x,y,z), B=(x,y,z), Radius=r]`, in any locale. CAPSULE-17.
  std::string to_string() const;

  /// Whether each of the seven numbers is within `capsule_approx` of its counterpart. It is not
  /// transitive, and a reversed capsule is not equal. CAPSULE-10.
  bool equals(const Capsule& other, const Tolerances& tolerances = {}) const noexcept;

  /// Approximate: see `equals`. CAPSULE-18.
  friend bool operator==(const Capsule& x, const Capsule& y) noexcept { return x.equals(y); }

  /// No hash can agree with `==`, so there is no std::hash. A container takes this pair instead:
  /// `std::unordered_set<Capsule, Capsule::ExactHash, Capsule::ExactEqual>`. CAPSULE-19.
  struct ExactHash {
    /// +0 and -0 hash alike. The value may change between releases.
    std::size_t operator()(const Capsule& capsule) const noexcept;
  };

  struct ExactEqual {
    /// IEEE equality of the seven numbers.
    bool operator()(const Capsule& x, const Capsule& y) const noexcept;
  };
};

}  // namespace plumbline
