#pragma once

// When a moving shape first meets another. Casts and rays share it.

#include <algorithm>
#include <optional>

#include "plumbline/cast.hpp"
#include "plumbline/detail/solver/gap.hpp"

namespace plumbline::detail::solver {

/// How narrowly a time must be bracketed.
struct Precision {
  double absolute;
  double relative;

  double at(double t) const noexcept { return std::max(absolute, relative * t); }
};

/// The precision at which `motion` moves a point by half of ACCURACY-7's 2^-40·S.
inline double time_for_accuracy(const Vec3& motion, float scale) noexcept {
  return 0x1p-41 * scale / length_of(widened(motion));
}

struct Impact {
  bool is_at_start = false;  ///< Only for a ray. Then the rest means nothing.
  double early = 0;          ///< The shapes are apart up to this time, and at it.
  double late = 0;           ///< They have met by this one.
  Vector normal{};
  Simplex simplex;  ///< Its points on the two cores are those that meet.
};

/// For shapes that start apart, with their look_for_gap. Nothing if they do not meet by the time
/// `limit`, which may be infinite with OnTouch::hit. `precision` is read only if the motion is not
/// zero.
std::optional<Impact> first_impact(const Pair& pair, const GapEstimate& start, const Vec3& motion,
                                   float limit, Precision precision,
                                   OnTouch on_touch = OnTouch::hit) noexcept;

/// Whether a plane stays between the shapes for twice the time `limit`. If they meet by the limit,
/// its gap is zero then, so it cannot be closing: `a` does not move into `b` (CAST-6). The simplex
/// and the normal are guesses.
bool stays_out(const Pair& pair, const Vec3& motion, double limit, const Simplex& hint,
               const Vector& normal) noexcept;

}  // namespace plumbline::detail::solver
