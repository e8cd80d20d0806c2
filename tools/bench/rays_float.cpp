// Each peer's bare test. It gives t alone, where we also give the position and the normal.

#define GLM_ENABLE_EXPERIMENTAL
#include <ImathBoxAlgo.h>
#include <ImathSphere.h>
#include <LinearMath/btAabbUtil2.h>
#include <cglm/cglm.h>

#include <array>
#include <glm/glm.hpp>
#include <glm/gtx/intersect.hpp>

#include "tools/bench/rays.hpp"

namespace plumbline::bench {
namespace {

template <class Vector>
Vector as(const Vec3& v) {
  return {v.x, v.y, v.z};
}

/// The constructor would normalize the direction again.
Imath::Line3f line_of(const auto& shot) {
  Imath::Line3f line;
  line.pos = as<Imath::V3f>(shot.from);
  line.dir = as<Imath::V3f>(shot.dir);
  return line;
}

}  // namespace

void glm_triangles(std::span<const Shot<Triangle>> shots, float* times) {
  shoot_all(shots, times, [](const Shot<Triangle>& shot, float& t) {
    const auto vec = as<glm::vec3>;
    glm::vec2 weights;
    return glm::intersectRayTriangle(vec(shot.from), vec(shot.dir), vec(shot.shape.a),
                                     vec(shot.shape.b), vec(shot.shape.c), weights, t) &&
           t >= 0;
  });
}

void glm_spheres(std::span<const Shot<Sphere>> shots, float* times) {
  shoot_all(shots, times, [](const Shot<Sphere>& shot, float& t) {
    const auto vec = as<glm::vec3>;
    return glm::intersectRaySphere(vec(shot.from), vec(shot.dir), vec(shot.shape.center),
                                   shot.shape.radius * shot.shape.radius, t);
  });
}

void cglm_triangles(std::span<const Shot<Triangle>> shots, float* times) {
  shoot_all(shots, times, [](const Shot<Triangle>& shot, float& t) {
    // cglm is not const-correct, and writes to none of these.
    const auto raw = [](const Vec3& v) { return const_cast<float*>(&v.x); };
    return glm_ray_triangle(raw(shot.from), raw(shot.dir), raw(shot.shape.a), raw(shot.shape.b),
                            raw(shot.shape.c), &t);
  });
}

void imath_spheres(std::span<const Shot<Sphere>> shots, float* times) {
  shoot_all(shots, times, [](const Shot<Sphere>& shot, float& t) {
    return Imath::Sphere3f(as<Imath::V3f>(shot.shape.center), shot.shape.radius)
        .intersectT(line_of(shot), t);
  });
}

void imath_bounds(std::span<const Shot<Bounds>> shots, float* times) {
  shoot_all(shots, times, [](const Shot<Bounds>& shot, float& t) {
    const Imath::Line3f line = line_of(shot);
    const Imath::Box3f box(as<Imath::V3f>(shot.shape.min), as<Imath::V3f>(shot.shape.max));
    Imath::V3f entry(0);
    if (!Imath::intersects(box, line, entry)) return false;
    t = (entry - line.pos).dot(line.dir);
    return true;
  });
}

void bullet_bounds(std::span<const Shot<Bounds>> shots, float* times) {
  shoot_all(shots, times, [](const Shot<Bounds>& shot, float& t) {
    const btVector3 inverse(1 / shot.dir.x, 1 / shot.dir.y, 1 / shot.dir.z);
    const std::array<unsigned, 3> signs{inverse.x() < 0, inverse.y() < 0, inverse.z() < 0};
    const std::array bounds{as<btVector3>(shot.shape.min), as<btVector3>(shot.shape.max)};
    return btRayAabb2(as<btVector3>(shot.from), inverse, signs.data(), bounds.data(), t, 0,
                      BT_LARGE_FLOAT);
  });
}

}  // namespace plumbline::bench
