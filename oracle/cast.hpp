#pragma once

// spec/cast.md

#include <optional>

#include "oracle/shape.hpp"

namespace plumbline::oracle::cast {

struct Impact {
  Distance t;  ///< Of a ray, its sign is a decision (RAY-3).
  std::optional<Point> position{};
  std::optional<Point> normal{};
};

using Answer = std::optional<Impact>;

Ruling<Answer> first_impact(const Shape& a, const Shape& b, const Vec3& motion,
                            const Conventions& conventions);
Deviations measure(const Shape& a, const Shape& b, const Vec3& motion, const Claim<Answer>& claim);

/// Of a claimed hit on something else: the residuals for coming after the hit on `b`. Both answers
/// are hits.
Deviations measure_delay(const Shape& a, const Shape& b, const Vec3& motion,
                         const Claim<Answer>& claim);

/// An answer's error as a share of what the library may have (CAST-5).
double promise(const Shape& a, const Shape& b, const Vec3& motion, const Claim<Answer>& claim);

/// Whether `a` never moves into `b`, though it may touch it (CAST-6).
bool stays_out(const Shape& a, const Shape& b, const Vec3& motion);

}  // namespace plumbline::oracle::cast
