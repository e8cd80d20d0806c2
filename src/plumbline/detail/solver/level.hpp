#pragma once

// Shapes that exactly touch across a plane at right angles to a coordinate axis, as a crate does on
// a floor or at a wall. They may be turned about that axis by any angle.
//
// Each vertex's height along the axis is then a sum of a few of the input's floats, and so a
// multiple of the step of their Grid. If that step is over two errors, only one multiple is within
// an error of the height in doubles. So doubles give it exactly.

#include <optional>

#include "plumbline/detail/solver/simplex.hpp"

namespace plumbline::detail::solver {

/// A unit vector along an axis, from `b` toward `a`, along which the shapes have a gap of exactly
/// zero once `a` has moved by t·`motion`. They need not touch. Nothing if none can be shown.
std::optional<Vector> level_normal(const Pair& pair, const Vec3& motion = {}, float t = 0) noexcept;

struct LevelTouch {
  Vector normal;    ///< No other has a gap of zero, but its opposite if both shapes are flat.
  Simplex simplex;  ///< Its points on the two cores are those that touch.
  double t = 0;     ///< When they do, rounded once.
};

/// Nothing unless it shows that the shapes touch there, and would still after a small move along
/// the plane.
std::optional<LevelTouch> level_touch(const Pair& pair) noexcept;

/// The same for shapes that start apart, and first touch by the time `limit`.
std::optional<LevelTouch> level_landing(const Pair& pair, const Vec3& motion, float limit) noexcept;

}  // namespace plumbline::detail::solver
