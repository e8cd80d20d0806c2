// Jolt's bare tests, which are in its headers. Each gives t alone, and the largest float for a
// miss.

#include "tools/bench/jolt.hpp"
// clang-format off
#include <Jolt/Geometry/RayAABox.h>
#include <Jolt/Geometry/RaySphere.h>
#include <Jolt/Geometry/RayTriangle.h>
// clang-format on

#include "tools/bench/rays.hpp"

namespace plumbline::bench {

using jolt::vec;

void jolt_triangles(std::span<const Shot<Triangle>> shots, float* times) {
  shoot_all(shots, times, [](const Shot<Triangle>& shot, float& t) {
    t = JPH::RayTriangle(vec(shot.from), vec(shot.dir), vec(shot.shape.a), vec(shot.shape.b),
                         vec(shot.shape.c));
    return t < FLT_MAX;
  });
}

void jolt_spheres(std::span<const Shot<Sphere>> shots, float* times) {
  shoot_all(shots, times, [](const Shot<Sphere>& shot, float& t) {
    t = JPH::RaySphere(vec(shot.from), vec(shot.dir), vec(shot.shape.center), shot.shape.radius);
    return t < FLT_MAX;
  });
}

void jolt_bounds(std::span<const Shot<Bounds>> shots, float* times) {
  shoot_all(shots, times, [](const Shot<Bounds>& shot, float& t) {
    t = JPH::RayAABox(vec(shot.from), JPH::RayInvDirection(vec(shot.dir)), vec(shot.shape.min),
                      vec(shot.shape.max));
    return t < FLT_MAX;
  });
}

}  // namespace plumbline::bench
