#pragma once

#include <vector>

#include "conform/operations/wire_type.hpp"

namespace plumbline::conform {

/// The case as the camera of each of its frusta sees it: with the eye at the origin, and the view
/// along Z. A matrix is then a bare projection, most of whose numbers are zero. A bounds cannot
/// turn, so only its centre does. `args` are in their MatrixForm.
std::vector<Value> camera_views(const Value& args, const WireType& type);

}  // namespace plumbline::conform
