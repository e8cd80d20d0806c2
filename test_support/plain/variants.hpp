#pragma once

// Honest engines that differ from the plain one as real math libraries do.

#include <string_view>
#include <utility>
#include <vector>

#include "conform/binding/binding.hpp"
#include "conform/judge/profile.hpp"

namespace plumbline::plain {

/// A switch, and one of its words.
using Declared = std::pair<std::string_view, std::string_view>;

/// A profile that sets these switches for every operation.
conform::Profile profile_with(const std::vector<Declared>& declared);

/// One way to answer some of the bounding-volume queries, bound to just those.
struct Variant {
  std::string_view name;
  std::vector<Declared> declared;  ///< All that it needs a profile for.
  bool errs_safely = false;        ///< It is conservative or loose (JUDGE-15, JUDGE-16).
  binding::Engine in_floats{"plain"};
  binding::Engine in_doubles{"plain"};
};

const std::vector<Variant>& variants();

}  // namespace plumbline::plain
