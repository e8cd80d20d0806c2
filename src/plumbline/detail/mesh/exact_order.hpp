#pragma once

// Which of two triangles is met first, or is nearer, where their rounded answers cannot tell. A
// ray's t and a squared distance are both fractions of polynomials, so this is exact.

#include "plumbline/detail/triangle_nearest.hpp"

namespace plumbline::detail::mesh {

/// An upper bound on a number that has been rounded to `value`, to within a step.
inline double at_most(float value) noexcept { return value * (1 + 0x1p-22) + 0x1p-148; }

/// The same from below. An infinity stands for every value from about 2^128 on.
inline double at_least(float value) noexcept {
  return std::min(double{value}, 0x1p128) * (1 - 0x1p-22) - 0x1p-148;
}

/// The sign of the ray's t at `first`, less that at `second`. It must hit both, after its start.
int compare_times(const Pose& pose, const Ray& ray, const Triangle& first,
                  const Triangle& second) noexcept;

/// The sign of the distance from `point` to `first`, less that to `second`, or less `distance`.
int compare_distances(const Pose& pose, const Vec3& point, const Feature& first,
                      const Feature& second) noexcept;
int compare_distances(const Pose& pose, const Vec3& point, const Feature& first,
                      float distance) noexcept;

}  // namespace plumbline::detail::mesh
