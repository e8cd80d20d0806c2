#pragma once

#include <span>
#include <vector>

#include "conform/probe/probe.hpp"
#include "conform/probe/threshold_search.hpp"

namespace plumbline::conform {

/// Adds what the finished searches of one operation show to its `settings`: a cutoff for each, and
/// any choice that is needed to give those cutoffs their form.
void add_cutoffs(std::span<const ThresholdSearch* const> searches, std::vector<Setting>& settings);

}  // namespace plumbline::conform
