#pragma once

// spec/side.md

#include <variant>

#include "oracle/ruling.hpp"
#include "plumbline/side.hpp"

namespace plumbline::oracle::side {

/// In the order of the operations' numbers.
using Subject = std::variant<Sphere, Bounds, Box, Triangle, Frustum>;

/// A bool says whether the shape meets the plane (SIDE-3).
using Answer = std::variant<PlaneSide, bool>;

Ruling<Answer> of_plane(const Plane& plane, const Subject& shape, const Conventions& conventions);
Deviations measure(const Plane& plane, const Subject& shape, const Claim<Answer>& claim);

/// Zero if all that the answer says is right, as a word or as a bool, and else unbounded.
double promise(const Claim<Answer>& claim);

}  // namespace plumbline::oracle::side
