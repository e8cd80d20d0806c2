#pragma once

#include "conform/binding/binding.hpp"
#include "test_support/plain/tuning.hpp"

namespace plumbline::plain {

/// Binds the operations on convex shapes. It is compiled for the three engines of engines.hpp.
template <class R, class M>
void bind_solvers(binding::Engine& engine, const Tuning& tuning);

/// Only those operations, in floats, with the mistake that Mutated::chosen names.
binding::Engine tuned_solvers(const Tuning& tuning);

}  // namespace plumbline::plain
