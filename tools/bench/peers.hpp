#pragma once

// The peers' queries. Each is one function in another translation unit, as ours are, with the
// peer's own code inlined into it. One that returns a bool where ours returns more does less work.

#include <span>

#include "tools/bench/works.hpp"

namespace plumbline::bench {

namespace by_glm {
std::optional<Vec3> ray_triangle(const Line& ray, const Triangle& t);
std::optional<Hit> segment_sphere(const Sphere& sphere, const Line& segment);
}  // namespace by_glm

namespace by_cglm {
std::optional<Vec3> ray_triangle(const Line& ray, const Triangle& t);
bool sphere_sphere(const Sphere& a, const Sphere& b);
bool sphere_box(const Sphere& sphere, const Bounds& box);
bool box_box(const Bounds& a, const Bounds& b);
bool frustum_box(const Frustum& frustum, const Bounds& box);
}  // namespace by_cglm

namespace by_imath {
std::optional<Vec3> ray_triangle(const Line& ray, const Triangle& t);
std::optional<Hit> segment_sphere(const Sphere& sphere, const Line& segment);
bool segment_box(const Aabb& box, const Line& segment);
bool sphere_box(const Sphere& sphere, const Bounds& box);
bool box_box(const Bounds& a, const Bounds& b);
}  // namespace by_imath

namespace by_bullet {
std::optional<Vec3> ray_triangle(const Line& ray, const Triangle& t);
bool segment_box(const Aabb& box, const Line& segment);
ClosestPoints segment_segment(const Line& p, const Line& q);
bool capsule_capsule(const Capsule& a, const Capsule& b);
bool box_box(const Bounds& a, const Bounds& b);
}  // namespace by_bullet

namespace by_plain {
std::optional<Vec3> ray_triangle(const Line& ray, const Triangle& t);
std::optional<Vec3> segment_triangle(const Line& segment, const Triangle& t);
bool frustum_sphere(const Frustum& frustum, const Sphere& sphere);
std::optional<Hit> segment_sphere(const Sphere& sphere, const Line& segment);
bool segment_box(const Aabb& box, const Line& segment);
ClosestPoints segment_segment(const Line& p, const Line& q);
bool capsule_capsule(const Capsule& a, const Capsule& b);
Contact sphere_sphere(const Sphere& a, const Sphere& b);
Contact sphere_box(const Sphere& sphere, const Bounds& box);
bool frustum_box(const Frustum& frustum, const Bounds& box);
}  // namespace by_plain

namespace by_cgal {
bool ray_triangle(const Line& ray, const Triangle& t);
bool segment_sphere(const Sphere& sphere, const Line& segment);
bool segment_box(const Aabb& box, const Line& segment);
bool sphere_box(const Sphere& sphere, const Bounds& box);
}  // namespace by_cgal

/// Built with -O3 -march=native, and free to fuse. One loop for all three axes, or one for each.
namespace by_native {
using Positions = std::span<float>;
using Velocities = std::span<const float>;
void one_loop(Positions px, Positions py, Positions pz, Velocities vx, Velocities vy, Velocities vz,
              float dt);
void three_loops(Positions px, Positions py, Positions pz, Velocities vx, Velocities vy,
                 Velocities vz, float dt);
}  // namespace by_native

}  // namespace plumbline::bench
