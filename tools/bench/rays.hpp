#pragma once

// One ray against one shape, in a caller's own loop. A peer's test is inlined into it.

#include <cstddef>
#include <optional>
#include <span>

#include "plumbline/plumbline.hpp"

namespace plumbline::bench {

/// `dir` has unit length, as GLM's sphere needs.
template <class Shape>
struct Shot {
  Vec3 from;
  Vec3 dir;
  Shape shape;
};

/// Writes the t of each hit at the index of its shot, and leaves the others alone.
template <class Shape>
using Shoot = void (*)(std::span<const Shot<Shape>>, float* times);

/// `test` takes a shot and a float, which it sets to t if it returns true.
template <class Shape, class Test>
[[gnu::flatten]] void shoot_all(std::span<const Shot<Shape>> shots, float* times, Test test) {
  for (const Shot<Shape>& shot : shots) {
    float t = 0;
    if (test(shot, t)) *times = t;
    ++times;
  }
}

void glm_triangles(std::span<const Shot<Triangle>> shots, float* times);
void glm_spheres(std::span<const Shot<Sphere>> shots, float* times);
void cglm_triangles(std::span<const Shot<Triangle>> shots, float* times);
void imath_spheres(std::span<const Shot<Sphere>> shots, float* times);
void imath_bounds(std::span<const Shot<Bounds>> shots, float* times);
void bullet_bounds(std::span<const Shot<Bounds>> shots, float* times);
void jolt_triangles(std::span<const Shot<Triangle>> shots, float* times);
void jolt_spheres(std::span<const Shot<Sphere>> shots, float* times);
void jolt_bounds(std::span<const Shot<Bounds>> shots, float* times);

}  // namespace plumbline::bench
