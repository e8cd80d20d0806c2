#pragma once

#include <optional>
#include <string>
#include <tuple>

#include "conform/generators/draw.hpp"
#include "plumbline/aabb.hpp"

namespace plumbline::conform::generate {

// A degenerate case of these may have negative sizes.
std::tuple<Aabb> signed_aabb(Draw& draw);
std::tuple<Aabb, Vec3> signed_aabb_and_point(Draw& draw);
std::tuple<Aabb, Aabb> two_signed_aabbs(Draw& draw);
std::tuple<Aabb, Aabb> two_similar_aabbs(Draw& draw);
std::tuple<Aabb, int> aabb_and_corner_index(Draw& draw);
std::tuple<Aabb, float> aabb_and_growth(Draw& draw);
std::tuple<Aabb, Plane> aabb_and_plane(Draw& draw);
std::tuple<Aabb, std::optional<std::string>> aabb_and_format(Draw& draw);

// A degenerate case of these may also have NaN or an infinity.
std::tuple<Aabb> finite_or_not_aabb(Draw& draw);
std::tuple<Aabb, Aabb> two_similar_aabbs_finite_or_not(Draw& draw);

/// Sizes that are often negative, whatever the style.
std::tuple<Aabb> inside_out_aabb(Draw& draw);

std::tuple<Aabb, Vec3> aabb_and_point(Draw& draw);
std::tuple<Aabb, Vec3> aabb_and_direction(Draw& draw);
std::tuple<Aabb, Aabb> two_aabbs(Draw& draw);
std::tuple<Aabb, Vec3, Vec3> segment_at_aabb(Draw& draw);

}  // namespace plumbline::conform::generate
