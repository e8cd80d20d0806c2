#pragma once

#include <string>
#include <vector>

#include "conform/runner/engine.hpp"

namespace plumbline::conform {

/// Sends a few easy, asymmetric cases of each operation, in one launch, and returns a message for
/// each way in which the adapter looks wrong. An engine that is merely wrong gets none.
std::vector<std::string> doubts_about_adapter(Engine& engine,
                                              const std::vector<const Operation*>& operations,
                                              const Profile& profile);

}  // namespace plumbline::conform
