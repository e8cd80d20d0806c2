#pragma once

// The planes of some round solids of radius 1 about Z, with 3 to 10 sides.

#include <vector>

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

struct Facet {
  Point normal;  ///< Outward, and of unit length.
  double d;
};

/// From z = -1 to 1. The sides come first.
std::vector<Facet> prism_facets(int sides);

/// With a middle section of height 1, and `lats` rings on each end.
std::vector<Facet> capsule_facets(int sides, int lats);

}  // namespace plumbline::conform::generate
