#pragma once

#include <vector>

#include "conform/generators/turn.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/wire_type.hpp"

namespace plumbline::conform {

/// Turns a whole case about the origin. Nothing is rounded but its quaternions.
void turn_parts(const Anatomy& parts, const generate::Turn& turn);

/// The same case with fewer rotations: seen from the frame of each turned shape, and with each
/// hull's pose applied to its points. The numbers are rounded to binary32.
std::vector<Value> unturned_views(const Value& args, const WireType& type);

/// The case with one shape turned more simply: not at all, or about one axis by a round angle.
std::vector<Value> simpler_rotations(const Value& args, const WireType& type);

}  // namespace plumbline::conform
