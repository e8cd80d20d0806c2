#pragma once

#include "conform/binding/binding.hpp"

namespace plumbline::plain {

/// Binds the bounding-volume operations. It is compiled for the three engines of engines.hpp.
template <class R, class M>
void bind_bounding(binding::Engine& engine);

}  // namespace plumbline::plain
