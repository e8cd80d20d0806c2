#pragma once

// Bullet's general solvers on the convex shapes. Margins are zero, so that it answers about the
// shapes that it was given.

#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <LinearMath/btAabbUtil2.h>
#include <btBulletCollisionCommon.h>

#include <memory>
#include <stdexcept>

#include "adapters/cpp/shapes.hpp"

namespace plumbline::binding::bullet {

inline btVector3 vec(const Point& v) {
  return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

inline btTransform placed_at(const Point& origin) {
  return btTransform(btMatrix3x3::getIdentity(), vec(origin));
}

inline btQuaternion turn_of(const Quat& rotation) {
  const auto [x, y, z, w] = unit_quaternion(rotation);
  const btVector3 axis = vec({x, y, z});
  return {axis.x(), axis.y(), axis.z(), static_cast<btScalar>(w)};
}

inline btTransform placed_at(const Point& origin, const Quat& rotation) {
  return btTransform(turn_of(rotation), vec(origin));
}

struct Solid {
  std::unique_ptr<btConvexShape> shape;
  btTransform pose;
};

inline Solid solid_of(const Sphere& sphere) {
  return {std::make_unique<btSphereShape>(sphere.radius), placed_at(sphere.center)};
}

inline Solid solid_of(const Capsule& capsule) {
  const CapsulePose pose(capsule);
  const auto& [x, y, z] = pose.columns;
  return {std::make_unique<btCapsuleShapeZ>(capsule.radius, static_cast<btScalar>(pose.length)),
          btTransform(btMatrix3x3(vec(x), vec(y), vec(z)).transpose(), vec(pose.center))};
}

inline Solid solid_of(const Box& box) {
  auto shape = std::make_unique<btBoxShape>(vec(box.half_size));
  shape->setMargin(0);
  // Taking the default margin off and putting it back has rounded them.
  shape->setImplicitShapeDimensions(vec(box.half_size));
  return {std::move(shape), placed_at(box.center, box.rotation)};
}

inline Solid solid_of(const Triangle& triangle) {
  auto shape = std::make_unique<btTriangleShape>(vec(triangle.a), vec(triangle.b), vec(triangle.c));
  shape->setMargin(0);
  return {std::move(shape), btTransform::getIdentity()};
}

inline Solid solid_of(const HullPoints& hull) {
  auto shape = std::make_unique<btConvexHullShape>();
  shape->setMargin(0);
  for (const Vec3& point : hull.points) shape->addPoint(vec(point), false);
  shape->recalcLocalAabb();
  return {std::move(shape), placed_at(hull.position, hull.rotation)};
}

/// GJK, and EPA if the shapes meet. The distance is then negative.
inline btPointCollector closest_points(const Solid& a, const Solid& b) {
  btVoronoiSimplexSolver simplex;
  btGjkEpaPenetrationDepthSolver epa;
  btGjkPairDetector detector(a.shape.get(), b.shape.get(), &simplex, &epa);
  btGjkPairDetector::ClosestPointInput input;
  input.m_transformA = a.pose;
  input.m_transformB = b.pose;
  btPointCollector found;
  detector.getClosestPoints(input, found, nullptr);
  return found;
}

inline bool meet(const btPointCollector& found) {
  return found.m_hasResult && found.m_distance <= 0;
}

/// Bullet gives only the point on b. This is how its manifolds make the other.
inline Point point_on_a(const btPointCollector& found) {
  return point_of(found.m_pointInWorld) + point_of(found.m_normalOnBInWorld) * found.m_distance;
}

inline DistanceAnswer distance_of(const btPointCollector& found) {
  if (!found.m_hasResult) throw std::runtime_error("btGjkPairDetector gave no result");
  if (meet(found)) return {0.0};
  return {found.m_distance, point_on_a(found), point_of(found.m_pointInWorld)};
}

inline PenetrationAnswer penetration_of(const btPointCollector& found) {
  if (!meet(found)) return {};
  return {true, point_of(found.m_normalOnBInWorld), -found.m_distance, point_on_a(found),
          point_of(found.m_pointInWorld)};
}

inline std::optional<Impact> sweep(const Solid& a, const Solid& b, const Vec3& motion) {
  const btTransform end(a.pose.getBasis(), a.pose.getOrigin() + vec(motion));
  btCollisionWorld::ClosestConvexResultCallback first(a.pose.getOrigin(), end.getOrigin());
  btCollisionObject body;
  btCollisionWorld::objectQuerySingle(a.shape.get(), a.pose, end, &body, b.shape.get(), b.pose,
                                      first, 0);
  if (!first.hasHit()) return std::nullopt;
  return Impact{first.m_closestHitFraction, point_of(first.m_hitPointWorld),
                point_of(first.m_hitNormalWorld)};
}

inline std::optional<Impact> shoot(const Vec3& from, const RaySegment& ray, const Solid& solid) {
  btCollisionWorld::ClosestRayResultCallback first(vec(from), vec(ray.to));
  btCollisionObject body;
  btCollisionWorld::rayTestSingle(placed_at(from), placed_at(ray.to), &body, solid.shape.get(),
                                  solid.pose, first);
  if (!first.hasHit()) return std::nullopt;
  return Impact{first.m_closestHitFraction * ray.last_t, point_of(first.m_hitPointWorld),
                point_of(first.m_hitNormalWorld)};
}

inline std::optional<Impact> shoot_bounds(Vec3 from, Vec3 dir, Bounds bounds, float max_t) {
  const auto& [min, max] = bounds;
  if (min.x > max.x || min.y > max.y || min.z > max.z) {
    throw Declined("a box cannot have a side of negative length");
  }
  const RaySegment ray(from, dir, bounds, max_t);
  btScalar share = 1;
  btVector3 inward;
  if (!btRayAabb(vec(from), vec(ray.to), vec(min), vec(max), share, inward)) return std::nullopt;
  return Impact{share * ray.last_t, std::nullopt, -point_of(inward)};
}

inline Point closest_point(const Vec3& point, const Solid& solid) {
  btGjkEpaSolver2::sResults found;
  const btScalar height =
      btGjkEpaSolver2::SignedDistance(vec(point), 0, solid.shape.get(), solid.pose, found);
  if (height == SIMD_INFINITY) throw std::runtime_error("SignedDistance gave no result");
  return height <= 0 ? Point(point) : point_of(found.witnesses[0]);
}

inline void bind_convex(Engine& engine) {
  AllShapes::each_pair([&engine]<class A, class B>() {
    const char* const gjk = "btGjkPairDetector::getClosestPoints";
    engine.bind_adapted(operation_name<A, B>("overlap"), gjk, [](const A& a, const B& b) {
      return meet(closest_points(solid_of(a), solid_of(b)));
    });
    engine.bind_adapted(operation_name<A, B>("distance"), gjk, [](const A& a, const B& b) {
      return distance_of(closest_points(solid_of(a), solid_of(b)));
    });
    engine.bind_adapted(operation_name<A, B>("penetration"), gjk, [](const A& a, const B& b) {
      return penetration_of(closest_points(solid_of(a), solid_of(b)));
    });
    engine.bind_adapted(operation_name<A, B>("cast"), "btCollisionWorld::objectQuerySingle",
                        [](const A& a, const B& b, Vec3 motion) {
                          return sweep(solid_of(a), solid_of(b), motion);
                        });
  });
  AllShapes::each([&engine]<class Shape>() {
    engine.bind_adapted(operation_name<Shape>("ray"), "btCollisionWorld::rayTestSingle",
                        [](Vec3 from, Vec3 dir, const Shape& shape, float max_t) {
                          return shoot(from, {from, dir, shape, max_t}, solid_of(shape));
                        });
    engine.bind_adapted(
        operation_name<Shape>("closest"), "btGjkEpaSolver2::SignedDistance",
        [](Vec3 point, const Shape& shape) { return closest_point(point, solid_of(shape)); });
  });
  engine.bind_adapted("ray.bounds", "btRayAabb", shoot_bounds);
}

}  // namespace plumbline::binding::bullet
