#pragma once

#include <vector>

#include "conform/operations/anatomy.hpp"
#include "conform/operations/wire_type.hpp"

namespace plumbline::conform {

/// Makes `origin` the origin. Nothing is rounded.
void move_to(const Anatomy& parts, const Point& origin);

/// Whether a vector's length is 1, but for the rounding of its coordinates.
bool is_unit(const Point& v);

/// Nearly the same figure as finite `args`, in other numbers: about several origins, at several
/// scales, and on grids from coarse to fine.
std::vector<Value> reframings(const Value& args, const WireType& type);

}  // namespace plumbline::conform
