#pragma once

// Wrong answers that are made of indices, which no change of a real reaches.

#include "conform/generators/random.hpp"
#include "conform/operations/case.hpp"

namespace plumbline::conform::nearby {

/// The library's entry for the one query of `request`, if it overlooked some triangles. Among them
/// is the one that it would have named.
Value entry_without_some_triangles(const Case& request, Random& random);

/// Makes a hit on the mesh of `request` name any triangle, or one that is not there.
void rename_triangle(Value& hit, const Case& request, Random& random);

/// An answer to `hull.build` with a vertex lost, added or exchanged, or with triangles lost, added
/// or turned over.
Value forged_hull(const Case& request, Random& random);

}  // namespace plumbline::conform::nearby
