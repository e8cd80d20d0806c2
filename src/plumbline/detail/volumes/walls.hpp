#pragma once

// The planes that bound a volume. A wall's positive side, where n·p - d >= 0, is the inside. Each
// kind lifts to a normal and a d that are polynomials in the inputs, so none is ever rounded.

#include <algorithm>
#include <array>

#include "plumbline/box.hpp"
#include "plumbline/detail/turn.hpp"
#include "plumbline/frustum.hpp"
#include "plumbline/triangle.hpp"

namespace plumbline::detail {

template <class Normal, class Offset>
struct LiftedWall {
  Normal normal;
  Offset d;
};

template <class Normal, class Offset>
LiftedWall(Normal, Offset) -> LiftedWall<Normal, Offset>;

/// A plane that is turned and then moved, as a box's face is.
struct PosedWall {
  Plane local;
  Vec3 position{};
  Quat rotation{};
};

template <class Convert>
inline auto lift(Convert convert, const PosedWall& wall) noexcept {
  const auto local = lift(convert, wall.local);
  const auto turn = lift(convert, Turn{wall.rotation});
  const auto normal = turn.matrix.turn(local.normal);
  return LiftedWall{normal, local.d * turn.scale + dot(normal, lift(convert, wall.position))};
}

/// A plane in skew coordinates, where (0, 0, 0) stands for `origin`, and X, Y and Z for the `tips`.
/// The default changes nothing. The four points may be in one plane, or equal.
struct SkewWall {
  Plane global;
  Vec3 origin{};
  std::array<Vec3, 3> tips{Vec3::right, Vec3::up, Vec3::back};
};

template <class Convert>
inline auto lift(Convert convert, const SkewWall& wall) noexcept {
  const auto plane = lift(convert, wall.global);
  const auto origin = lift(convert, wall.origin);
  const auto rise = [&](const Vec3& tip) { return dot(plane.normal, lift(convert, tip) - origin); };
  return LiftedWall{Vector3{rise(wall.tips[0]), rise(wall.tips[1]), rise(wall.tips[2])},
                    plane.d - dot(plane.normal, origin)};
}

inline Plane wall_of(const HalfSpace& half) noexcept { return {half.normal, -half.w}; }

inline std::array<Plane, 6> walls_of(const Frustum& frustum) noexcept {
  std::array<Plane, 6> walls;
  std::transform(frustum.planes.begin(), frustum.planes.end(), walls.begin(), wall_of);
  return walls;
}

/// The three at min, whose normals are X, Y and Z, and then the three at max.
inline std::array<Plane, 6> walls_of(const Bounds& bounds) noexcept {
  const auto& [min, max] = bounds;
  return {{{Vec3::right, min.x},
           {Vec3::up, min.y},
           {Vec3::back, min.z},
           {Vec3::left, -max.x},
           {Vec3::down, -max.y},
           {Vec3::forward, -max.z}}};
}

/// In the order of a bounds' walls.
inline std::array<PosedWall, 6> walls_of(const Box& box) noexcept {
  const std::array<Plane, 6> local = walls_of(Bounds{-box.half_size, box.half_size});
  std::array<PosedWall, 6> walls;
  std::transform(local.begin(), local.end(), walls.begin(), [&](const Plane& face) {
    return PosedWall{face, box.center, box.rotation};
  });
  return walls;
}

}  // namespace plumbline::detail
