#pragma once

// A solver's margin, and the gap that it takes for contact.

#include <span>
#include <vector>

#include "conform/probe/probe.hpp"

namespace plumbline::conform {

/// What is measured of one switch, for a whole group of operations.
struct Measured {
  double value = 0;
  std::vector<std::string> evidence{};  ///< With a value of 0, why something that shows is not set.
};

/// The operations of one query, such as every `cast.*`, that an engine answers.
struct SolverGroup {
  std::vector<const Operation*> operations;
  Measured margin{};
  Measured tolerance{};
  Measured relative_tolerance{};

  /// `conventions`, with these three.
  oracle::Conventions added_to(oracle::Conventions conventions) const;

  /// The three as settings of one of its operations.
  std::vector<Setting> settings_of(const Operation& operation) const;
};

/// In units. A solver in binary32 that runs to the end has smaller errors than this.
inline constexpr double solver_noise = 128;

/// A tolerance is this many times what is seen of it. The largest error of a sample is only a lower
/// bound, and a solver that stops short in two steps adds their errors.
inline constexpr double tolerance_headroom = 2;

/// Those of the operations that a solver may answer, by query.
std::vector<SolverGroup> solver_groups(std::span<const Operation* const> operations);

/// The least number of so many significant digits that is not below `real`.
double rounded_up(double real, int digits);

/// Finds the gap at which each operation begins to say that two corners meet. It must be the same
/// at two sizes. What doubles with a second polytope is the margin, and the rest is a tolerance.
void measure_margins(std::span<SolverGroup> groups, Engine& engine);

}  // namespace plumbline::conform
