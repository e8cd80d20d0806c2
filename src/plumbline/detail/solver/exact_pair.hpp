#pragma once

// What doubles could not settle about a Pair, settled in exact arithmetic on the stack. Each search
// starts from the simplex that doubles found, and so usually takes a step or two. Each step brings
// it strictly nearer, and there are finitely many simplices, so it always ends.
//
// On a coarse grid it runs on machine integers, and otherwise on long ones.

#include <optional>

#include "plumbline/detail/solver/core.hpp"
#include "plumbline/detail/solver/exact_numbers.hpp"
#include "plumbline/detail/solver/simplex.hpp"

namespace plumbline::detail::solver {

/// The times between which `a` is swept along the motion. See least_time for their range.
struct Sweep {
  double from = 0;
  double to = 0;
};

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

  /// Whether machine integers will do, with no sweep.
  bool is_on_grid() const noexcept { return grid_for({}).has_value(); }

  ExactGap gap(Sweep sweep, const Simplex& hint) const noexcept;

  /// The same with no sweep. Where cores with no radius meet, it also tries for a plane between
  /// them, whose normal is about `normal`. If it finds one, that is the gap's normal.
  ExactGap gap_with_plane(const Simplex& hint, const Vector& normal) const noexcept;

  /// For cores that meet: whether they still would if `a` were moved back a little along the
  /// motion.
  bool cores_resist(Sweep sweep, const Simplex& hint) const noexcept;

  /// For cores that meet: whether no plane lies between them. `normal` is a guess at one that does.
  bool cores_interlock(Sweep sweep, const Vector& normal) const noexcept;

 private:
  template <class Numbers>
  class Swept;

  std::optional<GridNumbers> grid_for(Sweep sweep) const noexcept;

  /// Returns `search(swept)`, on the quickest numbers that are exact.
  auto run(Sweep sweep, auto search) const noexcept;

  const Pair& pair_;
  Core a_;
  Core b_;
  Vec3 motion_;
  double step_;          ///< Each length of the two shapes is a multiple of it.
  double denominators_;  ///< Their product, in GridNumbers.
};

}  // namespace plumbline::detail::solver
