#pragma once

// spec/classify.md

#include <variant>

#include "oracle/ruling.hpp"
#include "plumbline/classify.hpp"

namespace plumbline::oracle::classify {

// In the order of the operations' numbers.

using Volume = std::variant<Sphere, Bounds, Box, Frustum>;
using Subject = std::variant<Sphere, Bounds, Box, Frustum, Vec3, Triangle>;

/// A bool says whether the shapes meet (CLASSIFY-4).
using Answer = std::variant<Containment, bool>;

Ruling<Answer> containment(const Volume& a, const Subject& b, const Conventions& conventions);
Deviations measure(const Volume& a, const Subject& b, const Claim<Answer>& claim);

/// Zero if all that the answer says is right, as a word or as a bool, and else unbounded.
double promise(const Claim<Answer>& claim);

}  // namespace plumbline::oracle::classify
