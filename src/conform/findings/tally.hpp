#pragma once

#include <vector>

#include "conform/findings/summary.hpp"
#include "conform/runner/batch.hpp"

namespace plumbline::conform {

/// Judges a batch on every core, and adds it to `summary`. Returns the judgement of each case.
std::vector<Judgement> tally(const Batch& batch, const Profile& profile, Summary& summary);

}  // namespace plumbline::conform
