// The home of a program that runs where it was built.

#include "build_config.hpp"
#include "conform/runner/installation.hpp"

namespace plumbline::conform {

Home home() { return {PLUMBLINE_CHECKOUT, PLUMBLINE_BUILD_ROOT "/src/adapters"}; }

}  // namespace plumbline::conform
