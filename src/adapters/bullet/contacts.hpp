#pragma once

// The contact of two bodies, by the algorithm that a collision world has for their shapes.

#include <btBulletCollisionCommon.h>

#include "adapters/bullet/convex.hpp"

namespace plumbline::binding::bullet {

struct Body : btCollisionObject {
  Body(btCollisionShape& shape, const btTransform& pose) {
    setCollisionShape(&shape);
    setWorldTransform(pose);
  }

  Body(btCollisionShape& shape, const Point& center) : Body(shape, placed_at(center)) {}
};

/// Bullet also reports points that are near but apart, by a positive distance.
struct DeepestPoint : btCollisionWorld::ContactResultCallback {
  btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* /*a*/,
                           int /*part*/, int /*index*/, const btCollisionObjectWrapper* /*b*/,
                           int /*part*/, int /*index*/) override {
    const btScalar depth = -point.getDistance();
    const btVector3& normal = point.m_normalWorldOnB;
    if (!(depth < contact.depth)) contact = {true, {normal.x(), normal.y(), normal.z()}, depth};
    return 0;
  }

  Contact contact;
};

inline Contact contact_of(Body a, Body b) {
  static btDefaultCollisionConfiguration configuration;
  static btCollisionDispatcher dispatcher(&configuration);
  static btDbvtBroadphase broadphase;
  static btCollisionWorld world(&dispatcher, &broadphase, &configuration);
  DeepestPoint deepest;
  world.contactPairTest(&a, &b, deepest);
  return deepest.contact;
}

}  // namespace plumbline::binding::bullet
