#pragma once

#include <array>
#include <optional>

#include "plumbline/tolerances.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// A 3 × 3 matrix, which may scale, shear and mirror as well as rotate. The default is the
/// identity.
struct Basis {
  /// The images of X, Y and Z.
  std::array<Vec3, 3> columns{Vec3::right, Vec3::up, Vec3::back};

  /// IEEE equality of the nine numbers.
  friend constexpr bool operator==(const Basis&, const Basis&) noexcept = default;
};

/// The map from a local point p to the global point basis·p + origin. The default is the identity.
struct Transform {
  Basis basis;
  Vec3 origin;

  /// The largest magnitude of an Euler angle in the domain of from_trs, in radians.
  static constexpr float max_angle = 0x1p20F;

  /// Scales, then turns about Z, X and Y in that order, by `rotation` in radians, and then moves to
  /// `position`. TRANSFORM-1, TRANSFORM-2.
  static Transform from_trs(const Vec3& position, const Vec3& rotation, const Vec3& scale) noexcept;

  /// basis·point + origin. TRANSFORM-3.
  Vec3 to_global(const Vec3& point) const noexcept;

  /// The inverse of to_global. Nothing if the basis is exactly singular. TRANSFORM-4, TRANSFORM-5.
  std::optional<Vec3> to_local(const Vec3& point) const noexcept;

  /// IEEE equality of the twelve numbers.
  friend constexpr bool operator==(const Transform&, const Transform&) noexcept = default;
};

/// The matrix product: `child` acts first. Each column is as accurate as a result of to_global.
Basis operator*(const Basis& parent, const Basis& child) noexcept;

/// The global transform of a `child` that is given relative to `parent`, to the same accuracy.
Transform operator*(const Transform& parent, const Transform& child) noexcept;

/// The unit normal of a surface after `basis` has acted on it, by the inverse transpose. Nothing
/// for input that is not finite, for a transformed normal too large for binary32, or where
/// `normal_floor` finds the normal or the basis collapsed. TRANSFORM-6 to TRANSFORM-11.
///
/// At the default floor, a uniform scale of 0.01 already counts as collapsed, and one above 1,000
/// collapses a unit normal. Pass `{.normal_floor = 0}` to take any scale.
std::optional<Vec3> try_transform_normal(const Basis& basis, const Vec3& normal,
                                         const Tolerances& tolerances = {}) noexcept;

}  // namespace plumbline
