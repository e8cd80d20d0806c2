#pragma once

#include "plumbline/vec3.hpp"

namespace plumbline {

/// A rotation. It turns v into q·v·q* / |q|², so it need not have unit length, and one that has
/// drifted never scales a shape. Four zeros are outside the domain of every query. SHAPE-2.
struct Quat {
  float x = 0;
  float y = 0;
  float z = 0;
  float w = 1;

  /// The right-handed turn by `radians` about `axis`, which may have any length. A zero axis gives
  /// no turn. The bits are the same everywhere.
  static Quat from_axis_angle(const Vec3& axis, float radians) noexcept;

  /// `v`, turned. VECTOR-12.
  Vec3 rotate(const Vec3& v) const noexcept;

  /// From any type with the members x, y, z and w, in any order, such as glm::quat.
  template <class Other>
  static constexpr Quat from(const Other& q) noexcept {
    return {static_cast<float>(q.x), static_cast<float>(q.y), static_cast<float>(q.z),
            static_cast<float>(q.w)};
  }

  /// As any such type: `rotation.as<glm::quat>()`.
  template <class Other>
  constexpr Other as() const {
    Other q{};
    q.x = x;
    q.y = y;
    q.z = z;
    q.w = w;
    return q;
  }

  /// IEEE equality of the four numbers, so q and -q differ.
  friend constexpr bool operator==(const Quat&, const Quat&) noexcept = default;
};

}  // namespace plumbline
