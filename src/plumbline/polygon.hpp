#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "plumbline/plane.hpp"
#include "plumbline/tolerances.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// The limit on the argument of clip_polygon.
inline constexpr std::size_t max_polygon_points = std::size_t{1} << 24;

/// The part of a polygon on the plane's negative side. Vertices there, or within `clip_band` of the
/// plane, are kept unchanged, and an edge from inside to outside is cut. Throws std::length_error
/// past the limit, where the try_ form gives nothing. POLYGON-1 to POLYGON-6.
std::vector<Vec3> clip_polygon(std::span<const Vec3> points, const Plane& plane,
                               const Tolerances& tolerances = {});
std::optional<std::vector<Vec3>> try_clip_polygon(std::span<const Vec3> points, const Plane& plane,
                                                  const Tolerances& tolerances = {});

}  // namespace plumbline
