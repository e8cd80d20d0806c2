#pragma once

// What doubles could not settle about a Pair, settled in exact arithmetic on the stack. Each search
// starts from the simplex that doubles found, and so usually takes a step or two. Each step brings
// it strictly nearer, and there are finitely many simplices, so it always ends.

#include "plumbline/detail/solver/exact_core.hpp"
#include "plumbline/detail/solver/simplex.hpp"

namespace plumbline::detail::solver {

/// The times between which `a` is swept along the motion. Each is below 2^288. One below
/// least_time counts as zero.
struct Sweep {
  double from = 0;
  double to = 0;
};

inline constexpr double least_time = 0x1p-330;

/// The signs are exact, and each number is within a few roundings.
struct ExactGap {
  int sign = 0;  ///< Of the distance between the cores, less the sum of the radii.
  bool cores_meet = false;
  bool is_closing = false;  ///< Whether the motion brings cores that are apart nearer.
  double distance = 0;      ///< Between the cores.
  Vector normal{};          ///< Zero where they meet.
  Simplex simplex;          ///< Its points leave out the motion.
};

class ExactPair {
 public:
  explicit ExactPair(const Pair& pair, const Vec3& motion = {}) noexcept;

  ExactGap gap(Sweep sweep, const Simplex& hint) const noexcept;

  /// For cores that meet: whether no plane lies between them. `normal` is a guess at one that does.
  bool cores_interlock(Sweep sweep, const Vector& normal) const noexcept;

  /// For cores that meet: whether they still would if `a` were moved back a little along
  /// `direction`.
  bool cores_resist(Sweep sweep, const Vec3& direction) const noexcept;

 private:
  class Swept;

  const Pair& pair_;
  ExactCore a_;
  ExactCore b_;
  Vec3 motion_;
};

}  // namespace plumbline::detail::solver
