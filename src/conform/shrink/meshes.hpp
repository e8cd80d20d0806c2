#pragma once

#include <vector>

#include "conform/findings/summary.hpp"

namespace plumbline::conform {

/// The arguments of an example on a mesh, cut down to the query at fault, and to fewer triangles:
/// those nearest the answers, or all but one, or what is left once vertices are merged. Merging
/// keeps a closed mesh closed. Nothing for any other example.
std::vector<Value> smaller_meshes(const Example& example);

}  // namespace plumbline::conform
