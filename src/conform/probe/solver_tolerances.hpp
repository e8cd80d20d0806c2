#pragma once

// How far short of the answer a solver stops.

#include <functional>
#include <span>

#include "conform/probe/solver_margins.hpp"

namespace plumbline::conform {

/// Asks about near ties at three sizes, and sets each tolerance that their errors crowd up to.
/// Scattered errors are a solver's failures, and set nothing. `choices_of` gives the other
/// conventions of an operation, and may be called on any thread.
void measure_tolerances(std::span<SolverGroup> groups, Engine& engine,
                        const std::function<oracle::Conventions(const Operation&)>& choices_of);

}  // namespace plumbline::conform
