#pragma once

#include <string>

#include "cli/options.hpp"
#include "conform/findings/summary.hpp"

namespace plumbline::cli {

/// A command for a POSIX shell that shows one example of this `check` or `judge` in full.
std::string replay_command(const Options& options, const conform::Example& example);

}  // namespace plumbline::cli
