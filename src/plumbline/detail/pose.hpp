#pragma once

// Where a triangle is, as the first argument of a formula (see evaluate.hpp). One formula then
// serves a triangle whose corners are given in the world, and one of a mesh that has a pose.
//
// A turned corner is a fraction with the denominator |q|². So a formula works in the mesh's own
// frame, enlarged by |q|², where all is polynomial. Signs, weights and a ray's t are the same
// there.

#include "plumbline/detail/turn.hpp"

namespace plumbline::detail {

struct NoPose {};

/// Turns by `rotation`, and then moves to `position` (SHAPE-2).
struct Pose {
  Vec3 position;
  Quat rotation;
};

/// Each function is that of LiftedPose, and changes nothing.
struct LiftedNoPose {
  static const auto& local(const auto& world) noexcept { return world; }
  static const auto& corner(const auto& given) noexcept { return given; }
  static const auto& turned(const auto& v) noexcept { return v; }
  static const auto& placed(const auto& given) noexcept { return given; }
  static const auto& shrunk(const auto& length) noexcept { return length; }
};

template <class Convert>
inline LiftedNoPose lift(Convert, NoPose) noexcept {
  return {};
}

/// A corner in the enlarged frame. It is only ever subtracted. Two corners are subtracted before
/// they are enlarged, which keeps the error bound of a short edge small.
template <class Given, class Scale>
struct Enlarged {
  const Given& given;
  const Scale& scale;

  auto operator-(const Enlarged& other) const noexcept { return (given - other.given) * scale; }

  template <class Number>
  auto operator-(const Vector3<Number>& point) const noexcept {
    return given * scale - point;
  }

  template <class Number>
  friend auto operator-(const Vector3<Number>& point, const Enlarged& corner) noexcept {
    return point - corner.given * corner.scale;
  }
};

template <class Position, class Rotation>
struct LiftedPose {
  Position position;
  Rotation rotation;

  /// A point or a line of the world, in the enlarged frame.
  template <class Number>
  auto local(const Vector3<Number>& point) const noexcept {
    return rotation.matrix.turn_back(point - position);
  }

  template <class From, class Dir>
  auto local(const LiftedLine<From, Dir>& line) const noexcept {
    return LiftedLine{local(line.from), rotation.matrix.turn_back(line.dir)};
  }

  template <class Given>
  auto corner(const Given& given) const noexcept {
    return Enlarged<Given, decltype(rotation.scale)>{given, rotation.scale};
  }

  // These three are for values only.

  auto turned(const auto& v) const noexcept { return rotation.matrix.turn(v) / rotation.scale; }

  /// A point as the mesh gives it, in the world.
  auto placed(const auto& given) const noexcept { return turned(given) + position; }

  /// A length or a vector of the enlarged frame, at its true size.
  auto shrunk(const auto& length) const noexcept { return length / rotation.scale; }
};

template <class Position, class Rotation>
LiftedPose(Position, Rotation) -> LiftedPose<Position, Rotation>;

template <class Convert>
inline auto lift(Convert convert, const Pose& pose) noexcept {
  return LiftedPose{lift(convert, pose.position), lift(convert, Turn{pose.rotation})};
}

/// Gives a formula in a point or a line of the world, and some corners, a pose as first argument.
template <class Formula>
constexpr auto posed(Formula formula) noexcept {
  return [formula](const auto& pose, const auto& world, const auto&... corners) {
    return formula(pose.local(world), pose.corner(corners)...);
  };
}

}  // namespace plumbline::detail
