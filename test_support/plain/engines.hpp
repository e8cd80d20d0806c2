#pragma once

#include "conform/binding/binding.hpp"

namespace plumbline::plain {

// The plain engine, bound to every operation.

const binding::Engine& in_floats();
const binding::Engine& in_doubles();

/// In floats, with the mistake that Mutated::chosen names.
const binding::Engine& mutable_floats();

}  // namespace plumbline::plain
