// The binary32 peers. Where one stops short of our answer, such as at a distance along a unit ray,
// the few steps that its user would add are added.

// Our planes are not on 16-byte boundaries, and the functions used here do not need them to be.
#define CGLM_ALL_UNALIGNED
#define GLM_ENABLE_EXPERIMENTAL
#include <BulletCollision/Gimpact/btBoxCollision.h>
#include <BulletCollision/Gimpact/btClipPolygon.h>
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <ImathBoxAlgo.h>
#include <ImathLineAlgo.h>
#include <ImathSphere.h>
#include <LinearMath/btAabbUtil2.h>
#include <cglm/cglm.h>
// This one needs btClipPolygon.h, and does not include it.
#include <BulletCollision/Gimpact/btGeometryOperations.h>

#include <bit>
#include <glm/glm.hpp>
#include <glm/gtx/intersect.hpp>

#include "test_support/plain/aabb.hpp"
#include "test_support/plain/capsule.hpp"
#include "test_support/plain/contact.hpp"
#include "test_support/plain/frustum.hpp"
#include "test_support/plain/segment.hpp"
#include "test_support/plain/sphere.hpp"
#include "test_support/plain/triangle.hpp"
#include "tools/bench/peers.hpp"

namespace plumbline::bench {
namespace {

template <class Vector>
Vec3 back(const Vector& v) {
  return {v[0], v[1], v[2]};
}

}  // namespace

namespace by_glm {

static glm::vec3 vec(const Vec3& v) { return {v.x, v.y, v.z}; }

[[gnu::flatten]] std::optional<Vec3> ray_triangle(const Line& ray, const Triangle& t) {
  glm::vec2 weights;
  float along = 0;
  const bool meets = glm::intersectRayTriangle(vec(ray.from), vec(ray.second), vec(t.a), vec(t.b),
                                               vec(t.c), weights, along);
  if (!meets || along <= 0) return std::nullopt;
  return ray.from + ray.second * along;
}

[[gnu::flatten]] std::optional<Hit> segment_sphere(const Sphere& sphere, const Line& segment) {
  const glm::vec3 span = vec(segment.second - segment.from);
  const float length = glm::length(span);
  const glm::vec3 dir = span * (1 / length);
  float distance = 0;
  const bool meets = glm::intersectRaySphere(vec(segment.from), dir, vec(sphere.center),
                                             sphere.radius * sphere.radius, distance);
  if (!meets || distance > length) return std::nullopt;
  const Vec3 at = segment.from + back(dir) * distance;
  return Hit{at, (at - sphere.center) / sphere.radius};
}

}  // namespace by_glm

namespace by_cglm {

/// cglm takes arrays of floats, which our shapes are. It is not const-correct, and writes to none.
template <class Row = float>
static Row* raw(const auto& shape) {
  return const_cast<Row*>(reinterpret_cast<const Row*>(&shape));
}

using Row3 = float[3];  // NOLINT(modernize-avoid-c-arrays)
using Row4 = float[4];  // NOLINT(modernize-avoid-c-arrays)

[[gnu::flatten]] std::optional<Vec3> ray_triangle(const Line& ray, const Triangle& t) {
  float along = 0;
  if (!glm_ray_triangle(raw(ray.from), raw(ray.second), raw(t.a), raw(t.b), raw(t.c), &along)) {
    return std::nullopt;
  }
  return ray.from + ray.second * along;
}

[[gnu::flatten]] bool sphere_sphere(const Sphere& a, const Sphere& b) {
  return glm_sphere_sphere(raw(a), raw(b));
}

[[gnu::flatten]] bool sphere_box(const Sphere& sphere, const Bounds& box) {
  return glm_aabb_sphere(raw<Row3>(box), raw(sphere));
}

[[gnu::flatten]] bool box_box(const Bounds& a, const Bounds& b) {
  return glm_aabb_aabb(raw<Row3>(a), raw<Row3>(b));
}

[[gnu::flatten]] bool frustum_box(const Frustum& frustum, const Bounds& box) {
  return glm_aabb_frustum(raw<Row3>(box), raw<Row4>(frustum));
}

}  // namespace by_cglm

namespace by_imath {

static Imath::V3f vec(const Vec3& v) { return {v.x, v.y, v.z}; }
static Imath::Box3f box_of(const Bounds& box) { return {vec(box.min), vec(box.max)}; }

/// The constructor would normalize `dir`, which only the sphere needs.
static Imath::Line3f line_of(const Vec3& from, const Vec3& dir) {
  Imath::Line3f line;
  line.pos = vec(from);
  line.dir = vec(dir);
  return line;
}

[[gnu::flatten]] std::optional<Vec3> ray_triangle(const Line& ray, const Triangle& t) {
  Imath::V3f at(0);
  Imath::V3f weights(0);
  bool front = false;
  const Imath::Line3f line = line_of(ray.from, ray.second);
  const bool meets = Imath::intersect(line, vec(t.a), vec(t.b), vec(t.c), at, weights, front);
  if (!meets || line.dir.dot(at - line.pos) <= 0) return std::nullopt;
  return back(at);
}

[[gnu::flatten]] std::optional<Hit> segment_sphere(const Sphere& sphere, const Line& segment) {
  const Vec3 span = segment.second - segment.from;
  const float length = vec(span).length();
  const Imath::Line3f line = line_of(segment.from, span * (1 / length));
  float distance = 0;
  const bool meets = Imath::Sphere3f(vec(sphere.center), sphere.radius).intersectT(line, distance);
  if (!meets || distance > length) return std::nullopt;
  const Vec3 at = back(line(distance));
  return Hit{at, (at - sphere.center) / sphere.radius};
}

[[gnu::flatten]] bool segment_box(const Aabb& box, const Line& segment) {
  const Imath::Line3f line = line_of(segment.from, segment.second - segment.from);
  Imath::V3f entry(0);
  return Imath::intersects(box_of({box.position, box.position + box.size}), line, entry) &&
         (entry - line.pos).length2() <= line.dir.length2();
}

[[gnu::flatten]] bool sphere_box(const Sphere& sphere, const Bounds& box) {
  const Imath::V3f center = vec(sphere.center);
  return (Imath::closestPointInBox(center, box_of(box)) - center).length2() <=
         sphere.radius * sphere.radius;
}

[[gnu::flatten]] bool box_box(const Bounds& a, const Bounds& b) {
  return box_of(a).intersects(box_of(b));
}

}  // namespace by_imath

namespace by_bullet {

static btVector3 vec(const Vec3& v) { return {v.x, v.y, v.z}; }

namespace {

struct TriangleCast final : btTriangleRaycastCallback {
  using btTriangleRaycastCallback::btTriangleRaycastCallback;

  btScalar reportHit(const btVector3& /*normal*/, btScalar t, int /*part*/,
                     int /*index*/) override {
    return t;
  }
};

}  // namespace

/// Bullet casts segments alone, so this one outruns every triangle. The test is in its library.
std::optional<Vec3> ray_triangle(const Line& ray, const Triangle& t) {
  const Vec3 span = ray.second * 64;
  std::array corners{vec(t.a), vec(t.b), vec(t.c)};
  TriangleCast cast(vec(ray.from), vec(ray.from + span));
  cast.processTriangle(corners.data(), 0, 0);
  if (cast.m_hitFraction >= 1) return std::nullopt;
  return ray.from + span * cast.m_hitFraction;
}

[[gnu::flatten]] bool segment_box(const Aabb& box, const Line& segment) {
  const Vec3 span = segment.second - segment.from;
  const btVector3 inverse(1 / span.x, 1 / span.y, 1 / span.z);
  const std::array<unsigned, 3> signs{inverse.x() < 0, inverse.y() < 0, inverse.z() < 0};
  const std::array bounds{vec(box.position), vec(box.position + box.size)};
  btScalar entry = 0;
  return btRayAabb2(vec(segment.from), inverse, signs.data(), bounds.data(), entry, 0, 1);
}

[[gnu::flatten]] ClosestPoints segment_segment(const Line& p, const Line& q) {
  btVector3 on_p = vec(p.from);
  btVector3 on_q = vec(q.from);
  bt_segment_collision(vec(p.from), vec(p.second), vec(q.from), vec(q.second), on_p, on_q);
  return {back(on_p), back(on_q)};
}

[[gnu::flatten]] bool capsule_capsule(const Capsule& a, const Capsule& b) {
  const auto [p, q] = segment_segment({a.a, a.b}, {b.a, b.b});
  return vec(p - q).length2() <= (a.radius + b.radius) * (a.radius + b.radius);
}

[[gnu::flatten]] bool box_box(const Bounds& a, const Bounds& b) {
  return TestAabbAgainstAabb2(vec(a.min), vec(a.max), vec(b.min), vec(b.max));
}

}  // namespace by_bullet

namespace by_plain {

static plain::Vec<float> vec(const Vec3& v) { return {v.x, v.y, v.z}; }
static plain::Sphere<float> ball(const Sphere& s) { return {vec(s.center), s.radius}; }
static plain::Bounds<float> box_of(const Bounds& box) { return {vec(box.min), vec(box.max)}; }

[[gnu::flatten]] std::optional<Vec3> ray_triangle(const Line& ray, const Triangle& t) {
  const auto hit =
      plain::triangle::ray_intersects(vec(ray.from), vec(ray.second), vec(t.a), vec(t.b), vec(t.c));
  if (!hit) return std::nullopt;
  return back(*hit);
}

[[gnu::flatten]] std::optional<Vec3> segment_triangle(const Line& segment, const Triangle& t) {
  const auto hit = plain::triangle::segment_intersects(vec(segment.from), vec(segment.second),
                                                       vec(t.a), vec(t.b), vec(t.c));
  if (!hit) return std::nullopt;
  return back(*hit);
}

/// For unit normals. It has no early exit, which would be taken at random.
[[gnu::flatten]] bool frustum_sphere(const Frustum& frustum, const Sphere& sphere) {
  bool is_within = true;
  for (const auto& [normal, w] : frustum.planes) {
    is_within &= dot(vec(normal), vec(sphere.center)) + w >= -sphere.radius;
  }
  return is_within;
}

[[gnu::flatten]] std::optional<Hit> segment_sphere(const Sphere& sphere, const Line& segment) {
  const auto hit = plain::sphere::segment_intersects(vec(segment.from), vec(segment.second),
                                                     vec(sphere.center), sphere.radius);
  if (!hit) return std::nullopt;
  return Hit{back(hit->position), back(hit->normal)};
}

[[gnu::flatten]] bool segment_box(const Aabb& box, const Line& segment) {
  return plain::aabb::intersects_segment<float>({vec(box.position), vec(box.size)},
                                                vec(segment.from), vec(segment.second));
}

[[gnu::flatten]] ClosestPoints segment_segment(const Line& p, const Line& q) {
  const auto [on_p, on_q] =
      plain::segment::closest_points(vec(p.from), vec(p.second), vec(q.from), vec(q.second));
  return {back(on_p), back(on_q)};
}

[[gnu::flatten]] bool capsule_capsule(const Capsule& a, const Capsule& b) {
  return plain::capsule::intersects_capsule<float>({vec(a.a), vec(a.b), a.radius},
                                                   {vec(b.a), vec(b.b), b.radius});
}

[[gnu::flatten]] Contact sphere_sphere(const Sphere& a, const Sphere& b) {
  const auto [hit, normal, depth] = plain::contact::sphere_vs_sphere(ball(a), ball(b));
  return {hit, back(normal), depth};
}

[[gnu::flatten]] Contact sphere_box(const Sphere& sphere, const Bounds& box) {
  const auto [hit, normal, depth] = plain::contact::sphere_vs_box(ball(sphere), box_of(box));
  return {hit, back(normal), depth};
}

[[gnu::flatten]] bool frustum_box(const Frustum& frustum, const Bounds& box) {
  return plain::frustum::intersects(std::bit_cast<plain::frustum::Frustum<float>>(frustum),
                                    box_of(box));
}

}  // namespace by_plain

}  // namespace plumbline::bench
