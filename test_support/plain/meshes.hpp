#pragma once

#include "conform/binding/binding.hpp"

namespace plumbline::plain {

/// Binds the operations on meshes, and `hull.build`. It is compiled for the three engines of
/// engines.hpp.
template <class R, class M>
void bind_meshes(binding::Engine& engine);

}  // namespace plumbline::plain
