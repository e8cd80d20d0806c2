#pragma once

// The `large` family: any operation's ordinary case, scaled up by what its numbers mean.

#include "conform/generators/random.hpp"
#include "conform/operations/wire_type.hpp"

namespace plumbline::conform {

/// Whether a change of scale changes arguments of this type.
bool has_size(const WireType& type);

/// Scales a case about the origin, so that its largest coordinate, length or distance of a plane
/// from the origin is from 2^14 to 10^7. Its angles and ratios stay, and with them its condition.
/// False, with nothing changed, for a case that has no size to scale.
bool enlarge(Value& args, const WireType& type, Random& random);

}  // namespace plumbline::conform
