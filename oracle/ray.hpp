#pragma once

// spec/ray.md

#include <variant>

#include "oracle/cast.hpp"
#include "plumbline/bounds.hpp"
#include "plumbline/frustum.hpp"

namespace plumbline::oracle::ray {

using Target = std::variant<Sphere, Capsule, Box, Triangle, HullPoints, Bounds, Frustum>;
using Answer = cast::Answer;

Ruling<Answer> first_point(const Vec3& from, const Vec3& dir, const Target& shape, float max_t,
                           const Conventions& conventions);
Deviations measure(const Vec3& from, const Vec3& dir, const Target& shape, float max_t,
                   const Claim<Answer>& claim);

/// Of a claimed hit on something else: the residuals for coming after the hit on `shape`. Both
/// answers are hits.
Deviations measure_delay(const Vec3& from, const Vec3& dir, const Target& shape, float max_t,
                         const Claim<Answer>& claim);

/// An answer's error as a share of what the library may have (RAY-5).
double promise(const Vec3& from, const Vec3& dir, const Target& shape, float max_t,
               const Claim<Answer>& claim);

/// The same for its `t` and `position` alone.
double promise_of_place(const Vec3& from, const Vec3& dir, float max_t, const Claim<Answer>& claim);

}  // namespace plumbline::oracle::ray
