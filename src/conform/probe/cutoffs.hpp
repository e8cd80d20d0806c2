#pragma once

#include <span>
#include <vector>

#include "conform/probe/ladder.hpp"
#include "conform/probe/probe.hpp"

namespace plumbline::conform {

/// Adds what the climbed ladders of one operation show to its `settings`: a cutoff for each, and
/// any word that is needed to give those cutoffs their form.
void add_cutoffs(std::span<const Ladder* const> ladders, std::vector<Setting>& settings);

}  // namespace plumbline::conform
