#pragma once

// The spec's tolerances, limits and domains as suite edition 1 knew them. Its generators aim at
// these copies, so its cases stay the same when the library or the oracle grows. Never change one.

#include <cstddef>
#include <tuple>
#include <vector>

#include "plumbline/aabb.hpp"
#include "plumbline/bounds.hpp"
#include "plumbline/capsule.hpp"
#include "plumbline/plane.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/vec2.hpp"

namespace plumbline::conform::edition_1 {

// spec/tolerances.md has the unit and the reason of each.
inline constexpr float aabb_approx = 1e-6F;
inline constexpr float capsule_approx = 1e-5F;
inline constexpr float clip_band = 1e-5F;
inline constexpr float hull_band = 1e-5F;
inline constexpr float hull_triple = 1e-5F;
inline constexpr float normal_floor = 1e-6F;
inline constexpr float normalize_floor = 1e-12F;
inline constexpr float plane_parallel = 1e-6F;
inline constexpr float point_segment = 1e-20F;
inline constexpr float ray_parallel = 1e-5F;
inline constexpr float short_segment = 1e-5F;
inline constexpr float triangle_start = 1e-5F;
inline constexpr float zoom_floor = 1e-6F;

// CONVEX-17.
inline constexpr int max_builder_sides = 65'536;
inline constexpr int max_builder_sides_times_lats = 1'048'576;

// CONVEX-22.
inline constexpr std::size_t max_mesh_planes = 1'024;

/// In radians: the domain of `transform.from_trs`.
inline constexpr float max_angle = 0x1p20F;

// The domains, for Generator::keeps. Each takes the finite arguments of its operations.

bool is_proper(const Aabb& box);
inline bool is_proper(const Capsule& capsule) { return capsule.radius >= 0; }
inline bool is_proper(const Sphere& sphere) { return sphere.radius >= 0; }
inline bool is_proper(const Bounds& /*box*/) { return true; }
inline bool is_proper(const Vec3& /*point*/) { return true; }

/// No Aabb has a negative size, and no capsule or sphere a negative radius.
inline constexpr auto proper_shapes = [](const auto&... each) { return (is_proper(each) && ...); };

/// The last argument is a radius, and is not negative.
inline constexpr auto proper_radius = [](const auto&... each) {
  return std::get<sizeof...(each) - 1>(std::tie(each...)) >= 0;
};

bool finite_end(const Aabb& box, const Plane& plane);
bool proper_finite_end(const Aabb& box, const Vec3& from, const Vec3& to);
bool bounds_not_empty(const Bounds& box, const Vec3& point);
bool proper_cylinder(const Vec3& from, const Vec3& to, float height, float radius);
bool no_zero_normal(const Vec3& from, const Vec3& to, const std::vector<Plane>& planes);
bool proper_viewport(const Vec2& center, const Vec2& zoom, const Vec2& viewport);
bool moderate_angles(const Vec3& position, const Vec3& rotation, const Vec3& scale);

}  // namespace plumbline::conform::edition_1
