#pragma once

#include "conform/findings/summary.hpp"
#include "conform/runner/engine.hpp"

namespace plumbline::conform {

/// Replaces the example of each finding by a simpler one that shows the same fault, as plainly, in
/// the live engine. Nothing else in `run` changes. Unless the engine crashes or hangs on the way,
/// what an example becomes depends on that example alone.
void shrink_examples(Summary& run, Engine& engine, const Profile& profile);

}  // namespace plumbline::conform
