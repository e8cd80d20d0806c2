#pragma once

#include <cstddef>
#include <span>

#include "plumbline/vec3.hpp"

namespace plumbline::detail {

/// The most passes that look for the farthest point. A million points on a sphere take about 20.
inline constexpr std::size_t most_farthest_points = 32;

/// The centre of the smallest sphere around one or more finite points, within ACCURACY-7. The
/// expected time is linear for any `passes` up to the default, and only tests give another.
Vec3 smallest_sphere_center(std::span<const Vec3> points,
                            std::size_t passes = most_farthest_points) noexcept;

}  // namespace plumbline::detail
